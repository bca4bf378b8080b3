//! Marks a student's answer.

mod judge;
mod repeats;
mod replay;
mod verdict;

pub use verdict::{AnswerForm, Verdict};

use crate::error::Result;
use crate::memory::room_for;
use crate::puzzle::Direction;
use crate::puzzle::notation::{BoardInput, GoalInput};
use crate::solve::{Options, Request, Run, SearchAlgorithm};

/// The most memory that reading an answer has been seen to take, for each byte of it.
const BYTES_PER_BYTE_READ: usize = 20;

/// Reads an answer, which may be a program's whole output, and says whether it is right. Letters take the reading that
/// reaches the goal, else the one that stays legal longer, else the one that ends nearer the goal, else the blank's.
/// [`Options::notation`] forbids all readings but one; the other options limit the searches for the shortest path,
/// which share one allowance of time and nodes.
///
/// ```
/// let verdict = tilestar::check_answer("413726058", "blank-last", "D2LU2L", &Default::default())?;
/// assert_eq!((verdict.reaches_goal, verdict.notation), (true, tilestar::Notation::Tile));
/// # Ok::<(), tilestar::Error>(())
/// ```
///
/// # Errors
/// When a board or an option is not valid, or it cannot be told what the text means.
pub fn check_answer(
    start: impl Into<BoardInput>,
    goal: impl Into<GoalInput>,
    moves: &str,
    options: &Options,
) -> Result<Verdict> {
    Marking::new(start, goal, moves, options)?.finish()
}

/// What can be said without a long search, and the legal moves.
pub(super) fn read_answer(request: &Request, text: &str) -> Result<(Verdict, Vec<Direction>)> {
    room_for(text.len().saturating_mul(BYTES_PER_BYTE_READ))?;
    judge::judge(request, text)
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
    /// When a board or an option is not valid, or it cannot be told what the text means.
    pub fn new(
        start: impl Into<BoardInput>,
        goal: impl Into<GoalInput>,
        moves: &str,
        options: &Options,
    ) -> Result<Self> {
        Self::of(Request::with_algorithm(start, goal, SearchAlgorithm::Auto, None, options)?, moves)
    }

    pub(crate) fn of(request: Request, moves: &str) -> Result<Self> {
        let (verdict, path) = read_answer(&request, moves)?;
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
            (self.verdict.lower_bound, self.verdict.known_length) = (result.lower_bound, result.length);
        }
        if moves == 0 && self.verdict.reaches_goal && self.verdict.length == result.lower_bound {
            // Meeting the bound is a proof, even if the search has found no path as short.
            (self.verdict.shortest, self.search) = (Some(result.lower_bound), None);
        } else if has_ended {
            let distance = result.length.filter(|_| result.optimal);
            let remainder = run.remainder();
            self.search = distance.and_then(|distance| self.narrow(moves, distance, remainder));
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
    fn narrow(&mut self, moves: usize, distance: usize, remainder: Request) -> Option<(usize, Run)> {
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
        Some((middle, Run::new(Request { start, ..remainder })))
    }
}
