//! The forms in which a start and a goal arrive, and how they settle each other's shape.

use strum::VariantNames;

use crate::error::{Result, refusal};
use crate::names::unknown;
use crate::puzzle::notation::{Draft, read_board};
use crate::puzzle::{Board, NamedGoal};

/// A board as text, a flat list or rows. Use `.into()` on a `&str`, a list of numbers or a [`Board`].
#[derive(Clone, Debug)]
pub enum BoardInput {
    Text(String),
    Flat(Vec<u32>),
    Rows(Vec<Vec<u32>>),
}

/// A goal's name, or a board. Text may be either.
#[derive(Clone, Debug)]
pub enum GoalInput {
    Named(NamedGoal),
    Board(BoardInput),
}

impl From<&str> for BoardInput {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Vec<u32>> for BoardInput {
    fn from(numbers: Vec<u32>) -> Self {
        Self::Flat(numbers)
    }
}

impl From<&Board> for BoardInput {
    fn from(board: &Board) -> Self {
        let row = |tiles: &[u16]| tiles.iter().map(|&tile| tile.into()).collect();
        Self::Rows(board.tiles().chunks(board.shape().cols()).map(row).collect())
    }
}

impl From<NamedGoal> for GoalInput {
    fn from(name: NamedGoal) -> Self {
        Self::Named(name)
    }
}

impl<T: Into<BoardInput>> From<T> for GoalInput {
    fn from(board: T) -> Self {
        let board = board.into();
        let name = if let BoardInput::Text(text) = &board { text.trim().parse().ok() } else { None };
        name.map_or(Self::Board(board), Self::Named)
    }
}

impl BoardInput {
    fn draft(self) -> Result<Draft> {
        match self {
            Self::Text(text) => read_board(&text),
            Self::Flat(numbers) => Ok(Draft { numbers, cols: None }),
            Self::Rows(rows) => Draft::from_rows(&rows),
        }
    }

    fn goal_draft(self) -> Result<Draft> {
        match self {
            Self::Text(text) if !text.contains(|letter: char| letter.is_ascii_digit()) => {
                Err(unknown("goal", &text, &[NamedGoal::VARIANTS, &["or a board"]].concat()))
            }
            board => board.draft().map_err(|error| error.within("goal")),
        }
    }
}

/// A flat board takes its shape from `cols`, else from the other board, else is square.
pub(crate) fn settle_boards(start: BoardInput, goal: GoalInput, cols: Option<usize>) -> Result<(Board, Board)> {
    let start = start.draft()?;
    let goal = match goal {
        GoalInput::Named(name) => {
            let start = start.settle(cols)?;
            let goal = name.board(start.shape());
            return Ok((start, goal));
        }
        GoalInput::Board(board) => board.goal_draft()?,
    };
    // A board of another size has no width to lend, and is better reported as a mismatch.
    let same_size = start.numbers.len() == goal.numbers.len();
    let cols = cols.or(start.cols.or(goal.cols).filter(|_| same_size));
    let (start, goal) = (start.settle(cols)?, goal.settle(cols).map_err(|error| error.within("goal"))?);
    if start.shape() != goal.shape() {
        return Err(refusal!(BadBoard, "the start is {} but the goal is {}", start.shape(), goal.shape()));
    }
    Ok((start, goal))
}
