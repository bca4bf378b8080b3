//! Marks a student's moves.

use crate::error::Result;
use crate::names::named_enum;
use crate::puzzle::notation::{BoardInput, GoalInput, WrittenMoves, read_moves};
use crate::puzzle::{Board, Direction};
use crate::solve::{Options, Request, Run, SearchAlgorithm};

named_enum! {
    /// What the moves name.
    pub enum Notation {
        /// The way the blank goes.
        Blank,
        /// The way the tile goes.
        Tile,
        /// The tiles that move.
        Numbers,
    }
}

/// Where an answer's moves lead, and how they compare with the shortest.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// Whether every move is legal and the last one makes the goal.
    pub reaches_goal: bool,
    /// The moves written, legal or not.
    pub length: usize,
    /// How the moves were read.
    pub notation: Notation,
    /// Counted from 1.
    pub first_illegal_move: Option<usize>,
    /// That move as it was read: U, D, L or R in the text's own notation, or a tile's number.
    pub illegal_move: Option<String>,
    /// The optimal length, if it could be proven within the limits.
    pub shortest: Option<usize>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    /// The first move, counted from 1, that lies on no shortest path.
    pub first_wasted_move: Option<usize>,
    /// The legal moves, as the blank's directions.
    pub moves: String,
}

/// Makes moves for as long as they are legal, and gives the blank's path and where it ends.
fn follow<T>(
    start: &Board,
    moves: &[T],
    direction: impl Fn(&Board, &T) -> Option<Direction>,
) -> (Vec<Direction>, Board) {
    let mut board = start.clone();
    let play = |written| direction(&board, written).filter(|&direction| board.slide(direction).is_some());
    (moves.iter().map_while(play).collect(), board)
}

fn towards(board: &Board, tile: usize) -> Option<Direction> {
    let holds_it = |cell: usize| usize::from(board.tiles()[cell]) == tile;
    Direction::ALL
        .into_iter()
        .find(|&direction| board.shape().neighbour(board.blank(), direction).is_some_and(holds_it))
}

/// What can be said without a search, and the legal moves.
fn replay(Request { start, goal, .. }: &Request, moves: &str) -> Result<(Verdict, Vec<Direction>)> {
    let written = read_moves(moves, start.tiles().len())?;
    let (length, notation, (path, end)) = match &written {
        WrittenMoves::Tiles(tiles) => {
            (tiles.len(), Notation::Numbers, follow(start, tiles, |board, &tile| towards(board, tile)))
        }
        WrittenMoves::Directions(written) => {
            let of_blank = follow(start, written, |_, &direction| Some(direction));
            let of_tile = follow(start, written, |_, direction| Some(direction.opposite()));
            let merit =
                |(path, end): &(Vec<Direction>, Board)| (path.len() == written.len() && end == goal, path.len());
            if merit(&of_tile) > merit(&of_blank) {
                (written.len(), Notation::Tile, of_tile)
            } else {
                (written.len(), Notation::Blank, of_blank)
            }
        }
    };
    let is_legal = path.len() == length;
    let verdict = Verdict {
        reaches_goal: is_legal && end == *goal,
        length,
        notation,
        first_illegal_move: (!is_legal).then_some(path.len() + 1),
        illegal_move: match written {
            WrittenMoves::Tiles(tiles) => tiles.get(path.len()).map(usize::to_string),
            WrittenMoves::Directions(written) => {
                written.get(path.len()).map(|&direction| Direction::spell(&[direction]))
            }
        },
        shortest: None,
        lower_bound: 0,
        first_wasted_move: None,
        moves: Direction::spell(&path),
    };
    Ok((verdict, path))
}

/// Reads moves in any notation and says where they lead. Letters take the reading that reaches the goal, else the one
/// that stays legal longer, else the blank's. `options` limit the searches for the shortest path.
///
/// ```
/// let verdict = tilestar::check_answer("413726058", "blank-last", "D2LU2L", &Default::default())?;
/// assert_eq!((verdict.reaches_goal, verdict.notation), (true, tilestar::Notation::Tile));
/// # Ok::<(), tilestar::Error>(())
/// ```
///
/// # Errors
/// When a board or an option is not valid, or the text is not moves.
pub fn check_answer(
    start: impl Into<BoardInput>,
    goal: impl Into<GoalInput>,
    moves: &str,
    options: &Options,
) -> Result<Verdict> {
    Marking::new(start, goal, moves, options)?.finish()
}

/// [`check_answer`] in slices. Where the moves lead is known at once; how they compare with the shortest takes searches.
pub struct Marking {
    request: Request,
    path: Vec<Direction>,
    verdict: Verdict,
    /// A search from the board after this many moves, until no more are needed.
    search: Option<(usize, Run)>,
    /// This many moves are known to keep to a shortest path.
    sound: usize,
    /// No more than this many do.
    doubtful: usize,
}

impl Marking {
    /// Takes the arguments of [`check_answer`].
    ///
    /// # Errors
    /// When a board or an option is not valid, or the text is not moves.
    pub fn new(
        start: impl Into<BoardInput>,
        goal: impl Into<GoalInput>,
        moves: &str,
        options: &Options,
    ) -> Result<Self> {
        let request = Request::with_algorithm(start, goal, SearchAlgorithm::Auto, None, options)?;
        let (verdict, path) = replay(&request, moves)?;
        let search = Some((0, Run::new(request.clone())));
        Ok(Self { request, doubtful: path.len(), path, verdict, search, sound: 0 })
    }

    /// Works for up to about `slice_ms`, and returns whether the verdict is complete.
    ///
    /// # Errors
    /// When a search fails.
    pub fn advance(&mut self, slice_ms: f64) -> Result<bool> {
        let Some((moves, run)) = &mut self.search else { return Ok(true) };
        let (moves, has_ended, result) = (*moves, run.advance(slice_ms)?, run.result());
        if moves == 0 {
            self.verdict.lower_bound = result.lower_bound;
        }
        if moves == 0 && self.verdict.reaches_goal && self.verdict.length == result.lower_bound {
            // Meeting the bound is a proof, even if the search has found no path as short.
            (self.verdict.shortest, self.search) = (Some(result.lower_bound), None);
        } else if has_ended {
            let distance = result.length.filter(|_| result.optimal);
            self.search = distance.and_then(|distance| self.narrow(moves, distance));
        }
        Ok(self.search.is_none())
    }

    /// Runs to the end.
    ///
    /// # Errors
    /// When a search fails.
    pub fn finish(mut self) -> Result<Verdict> {
        while !self.advance(f64::INFINITY)? {}
        Ok(self.verdict)
    }

    /// The verdict so far.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Takes in the distance after `moves`, and gives the next search. Lost ground is never regained, so the moves that
    /// keep to a shortest path come first and can be found by halving.
    fn narrow(&mut self, moves: usize, distance: usize) -> Option<(usize, Run)> {
        let shortest = *self.verdict.shortest.get_or_insert(distance);
        if moves + distance == shortest {
            (self.sound, self.doubtful) = (moves, self.doubtful.min(shortest));
        } else {
            self.doubtful = moves - 1;
        }
        if self.sound == self.doubtful {
            self.verdict.first_wasted_move = (self.sound < self.path.len()).then_some(self.sound + 1);
            return None;
        }
        let middle = (self.sound + self.doubtful).div_ceil(2);
        let start = self.request.start.after(&self.path[..middle])?;
        Some((middle, Run::new(Request { start, ..self.request.clone() })))
    }
}
