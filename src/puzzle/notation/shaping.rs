//! The one rule for a flat board's shape: from `rows` or `cols`, else from the other board, else square.

use strum::VariantNames;

use super::{BoardInput, Draft, GoalInput};
use crate::error::{Refusal, Result, refusal};
use crate::names::unknown;
use crate::puzzle::{Board, MAX_CELLS, MAX_SIDE, NamedGoal, Shape};

/// Settles the shape of flat boards that are not square.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ParseOptions {
    /// The height.
    pub rows: Option<usize>,
    /// The width.
    pub cols: Option<usize>,
}

impl ParseOptions {
    /// The options for reading starts that are meant for `goal`, which lends its shape unless these give one.
    ///
    /// # Errors
    /// When the goal is not a board of any shape that these allow.
    pub fn for_goal(self, goal: &GoalInput) -> Result<Self> {
        let GoalInput::Board(goal) = goal else { return Ok(self) };
        let goal = goal_draft(goal.clone())?;
        let is_given = self.rows.or(self.cols).is_some();
        // A flat goal will take its shape from each start, so any shape serves to check its tiles.
        let any_width = Shape::fitting(goal.numbers.len()).next().map(Shape::cols);
        let shape = goal.settle(if is_given { self } else { Self::wide(any_width) }).map_err(Refusal::of_goal)?.shape();
        // A square is the default anyway, and a start of another size is better reported as a mismatch.
        Ok(if is_given { self } else { Self::wide(goal.cols.filter(|_| shape.rows() != shape.cols())) })
    }

    fn wide(cols: Option<usize>) -> Self {
        Self { rows: None, cols }
    }
}

/// The shape of a flat list of `cells` tiles: `cols` wide if that is given, else square.
fn flat_shape(cells: usize, cols: Option<usize>) -> Result<Shape> {
    if cells > MAX_CELLS {
        return Err(refusal!(TooLarge, "{cells} tiles are too many; the largest board is {MAX_SIDE}x{MAX_SIDE}"));
    }
    if let Some(cols) = cols {
        if cols == 0 || !cells.is_multiple_of(cols) {
            return Err(refusal!(BadBoard, "{cells} tiles do not fill rows of {cols}"));
        }
        return Shape::new(cells / cols, cols);
    }
    if cells < 4 {
        return Err(refusal!(BadBoard, "a board needs at least 4 cells (2x2), and this has {cells}"));
    }
    if cells.isqrt().pow(2) == cells {
        return Shape::new(cells.isqrt(), cells.isqrt());
    }
    let candidates: Vec<String> = Shape::fitting(cells).map(|shape| shape.to_string()).collect();
    Err(if candidates.is_empty() {
        refusal!(BadBoard, "{cells} tiles fill no board; a tile may be missing or extra")
    } else {
        refusal!(BadBoard, "{cells} tiles could be {}; give rows or cols", candidates.join(" or "))
    })
}

impl Draft {
    /// Checks the tiles. Written rows win over the options.
    pub fn settle(&self, ParseOptions { rows, cols }: ParseOptions) -> Result<Board> {
        let cells = self.numbers.len();
        if let Some(own) = self.cols {
            return Board::new(Shape::new(cells / own.max(1), own)?, &self.numbers);
        }
        if rows.is_some_and(|rows| !cells.is_multiple_of(rows) || cols.is_some_and(|cols| cols * rows != cells)) {
            return Err(refusal!(BadBoard, "{cells} tiles do not fit the rows and cols given"));
        }
        let cols = cols.or(rows.map(|rows| cells / rows));
        if cols.is_none_or(|cols| cols == 3) && cells == 8 && !self.numbers.contains(&0) {
            return Err(refusal!(
                BadBoard,
                "there are 8 tiles and no blank; a spreadsheet may have dropped a leading 0 (for 2x4 or 4x2, give cols)"
            ));
        }
        Board::new(flat_shape(cells, cols)?, &self.numbers)
    }
}

fn goal_draft(goal: BoardInput) -> std::result::Result<Draft, Refusal> {
    match goal {
        BoardInput::Text(text) if !text.contains(|letter: char| letter.is_ascii_digit()) => {
            let error = unknown("goal", &text, &[NamedGoal::VARIANTS, &["or a board"]].concat());
            Err(Refusal { error, argument: Some("goal") })
        }
        board => board.draft().map_err(Refusal::of_goal),
    }
}

/// Reads a start and a goal, which may need each other to settle their shape.
pub(crate) fn settle_boards(
    start: BoardInput,
    goal: GoalInput,
    cols: Option<usize>,
) -> std::result::Result<(Board, Board), Refusal> {
    let start = start.draft().map_err(Refusal::of_start)?;
    let goal = match goal {
        GoalInput::Named(name) => {
            let start = start.settle(ParseOptions::wide(cols)).map_err(Refusal::of_start)?;
            let goal = name.board(start.shape());
            return Ok((start, goal));
        }
        GoalInput::Board(board) => goal_draft(board)?,
    };
    // A board of another size has no width to lend, and is better reported as a mismatch.
    let same_size = start.numbers.len() == goal.numbers.len();
    let shape = ParseOptions::wide(cols.or(start.cols.or(goal.cols).filter(|_| same_size)));
    let (start, goal) =
        (start.settle(shape).map_err(Refusal::of_start)?, goal.settle(shape).map_err(Refusal::of_goal)?);
    if start.shape() != goal.shape() {
        return Err(refusal!(BadBoard, "the start is {} but the goal is {}", start.shape(), goal.shape()).into());
    }
    Ok((start, goal))
}
