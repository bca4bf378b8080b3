//! Sizes that stand above a board: `3`, `2 4`, `2x4`, or the number of its tiles.

use super::labels::value_of;
use super::strings::{before, has, is_digit, is_one_of, skip};
use crate::error::{Error, refusal};
use crate::puzzle::notation::Draft;
use crate::puzzle::{MAX_CELLS, MAX_SIDE};

#[derive(Clone, Copy)]
pub struct Size {
    pub line: usize,
    first: usize,
    second: Option<usize>,
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = skip(text, &is_digit);
    Some((text[..text.len() - rest.len()].parse::<u32>().ok()? as usize, rest))
}

impl Size {
    /// A line that holds one number or two, and nothing else but a comment.
    pub fn read(text: &str, line: usize) -> Option<Self> {
        let (first, rest) = leading_number(skip(before(text, "#"), &char::is_whitespace))?;
        let after_gap = |text| skip(text, &|letter| letter.is_whitespace() || is_one_of(letter, ",;xX"));
        let (second, rest) = leading_number(after_gap(rest)).unwrap_or((0, rest));
        // A number that no side can be is an option.
        let second = (2..=MAX_SIDE).contains(&second).then_some(second);
        (first <= MAX_CELLS && after_gap(rest).is_empty() && !has(rest, char::is_alphabetic)).then_some(Self {
            line,
            first,
            second,
        })
    }

    /// Whether it describes this board.
    pub fn fits(self, draft: &Draft) -> bool {
        let cells = draft.numbers.len();
        match self.second {
            Some(cols) => self.first * cols == cells && draft.cols.is_none_or(|own| [self.first, cols].contains(&own)),
            None => [self.first.pow(2), self.first, self.first + 1].contains(&cells),
        }
    }

    /// The rows and columns, if it gives both.
    pub fn sides(self) -> Option<(usize, usize)> {
        self.second.map(|cols| (self.first, cols))
    }

    /// Two lines that each hold a side.
    pub fn with(self, next: Self) -> Self {
        Self { second: self.second.or(Some(next.first).filter(|&side| side >= 2)), ..self }
    }

    /// The objection of a size that does not fit. A lone number may as well count the boards or choose an algorithm, so
    /// it has one only if it is near the board's side, and nothing suggests that it is something else.
    pub fn objection(self, draft: &Draft, may_be_count: bool) -> Option<Error> {
        let cells = draft.numbers.len();
        let is_near = self.first >= 2 && (self.first.abs_diff(cells.isqrt()) <= 1 || draft.cols == Some(self.first));
        let is_size = self.second.is_some() && (2..=MAX_SIDE).contains(&self.first);
        (is_size || (is_near && !may_be_count)).then(|| {
            refusal!(BadBoard, "the size given on line {} does not fit the {cells} tiles that follow", self.line)
        })
    }
}

/// The width in `"cols": 3` or `width = 3`.
pub fn named_width(text: &str) -> Option<usize> {
    let number = |key| Some(leading_number(value_of(text, key)?)?.0);
    ["cols", "columns", "width"].into_iter().find_map(number).filter(|width| (2..=MAX_SIDE).contains(width))
}
