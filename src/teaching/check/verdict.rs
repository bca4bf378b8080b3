//! What is said of an answer.

use crate::names::named_enum;
use crate::puzzle::notation::IgnoredLine;
use crate::puzzle::notation::answer::Notation;

named_enum! {
    /// What an answer was found to consist of.
    #[non_exhaustive]
    pub enum AnswerForm {
        /// Letters, words or arrows.
        Directions,
        /// The numbers of the tiles that move.
        Tiles,
        /// Each move's tile and direction.
        Pairs,
        /// The board after each move.
        Boards,
        /// The claim that there is no solution.
        Unsolvable,
        /// No moves at all.
        Empty,
    }
}

/// Whether an answer is right, how it was read, and how it compares with the shortest.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// Whether every move is legal and the last one makes the goal.
    pub reaches_goal: bool,
    /// The moves written, legal or not.
    pub length: usize,
    /// How the moves were read. Boards give the blank's directions.
    pub notation: Notation,
    /// Counted from 1.
    pub first_illegal_move: Option<usize>,
    /// That move as it was read: U, D, L or R in the text's own notation, a tile's number, both as in `5D`, or a board.
    pub illegal_move: Option<String>,
    /// The optimal length, if it could be proven within the limits.
    pub shortest: Option<usize>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    /// The first move, counted from 1, that lies on no shortest path.
    pub first_wasted_move: Option<usize>,
    /// The legal moves, as the blank's directions.
    pub moves: String,
    /// The moves reach the goal, or the text says that the board is unsolvable and it is.
    pub correct: bool,
    /// What the text was found to consist of.
    pub form: AnswerForm,
    /// The first 200 moves as they were read, parted by spaces, and then `…` if there are more.
    pub read: String,
    /// The length that the text gives for itself. It need not equal `length`, and has no bearing on `correct`.
    pub stated_length: Option<usize>,
    /// The text that was passed over, on the first 100 lines that have any.
    pub ignored: Vec<IgnoredLine>,
    /// How many lines have any.
    pub ignored_count: usize,
    /// The length of the best path that the search found, proven or not.
    #[serde(skip)]
    pub(crate) known_length: Option<usize>,
}

impl Verdict {
    /// Whether the answer is correct and no path is shorter, or `None` if the limits left that open.
    pub fn is_shortest(&self) -> Option<bool> {
        if !self.reaches_goal {
            Some(self.correct)
        } else if self.known_length.is_some_and(|known| known < self.length) {
            Some(false)
        } else {
            self.shortest.map(|shortest| shortest == self.length)
        }
    }
}
