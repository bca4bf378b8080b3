//! Marks a student's moves.

use super::{Algorithm, BoardInput, GoalInput, Options, Request, solve};
use crate::error::Result;
use crate::names::named_enum;
use crate::puzzle::notation::{WrittenMoves, read_moves};
use crate::puzzle::{Board, Direction};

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

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// Whether every move is legal and the last one makes the goal.
    pub reaches_goal: bool,
    /// The moves written, legal or not.
    pub length: usize,
    pub notation: Notation,
    /// Counted from 1.
    pub first_illegal_move: Option<usize>,
    /// The optimal length, if it could be proven within the limits.
    pub shortest: Option<usize>,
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
    let Request { start, goal, .. } = &Request::new(start, goal, Algorithm::Auto, None, options)?;
    let (length, notation, (path, end)) = match read_moves(moves, start.tiles().len())? {
        WrittenMoves::Tiles(tiles) => {
            (tiles.len(), Notation::Numbers, follow(start, &tiles, |board, &tile| towards(board, tile)))
        }
        WrittenMoves::Directions(written) => {
            let of_blank = follow(start, &written, |_, &direction| Some(direction));
            let of_tile = follow(start, &written, |_, direction| Some(direction.opposite()));
            let merit =
                |(path, end): &(Vec<Direction>, Board)| (path.len() == written.len() && end == goal, path.len());
            if merit(&of_tile) > merit(&of_blank) {
                (written.len(), Notation::Tile, of_tile)
            } else {
                (written.len(), Notation::Blank, of_blank)
            }
        }
    };
    let distance = |moves: usize| {
        let result = solve(&start.after(&path[..moves])?, goal, Algorithm::Auto, None, options).ok()?;
        result.length.filter(|_| result.optimal)
    };
    let (shortest, is_legal) = (distance(0), path.len() == length);
    // Lost ground is never regained, so the moves that keep to a shortest path come first and can be found by halving.
    let first_wasted_move = shortest.and_then(|shortest| {
        let (mut sound, mut doubtful) = (0, path.len().min(shortest));
        while sound < doubtful {
            let middle = (sound + doubtful).div_ceil(2);
            if middle + distance(middle)? == shortest { sound = middle } else { doubtful = middle - 1 }
        }
        (sound < path.len()).then_some(sound + 1)
    });
    Ok(Verdict {
        reaches_goal: is_legal && end == *goal,
        length,
        notation,
        first_illegal_move: (!is_legal).then_some(path.len() + 1),
        shortest,
        first_wasted_move,
        moves: Direction::spell(&path),
    })
}
