//! A board as it was given, before its shape is settled.

use crate::error::{Result, refusal};
use crate::puzzle::{Board, Shape};

/// Unchecked numbers, with their width if the way they were written shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub numbers: Vec<u32>,
    pub cols: Option<usize>,
}

impl Draft {
    /// A single row is a flat list, since no board is one row high.
    pub fn from_rows(rows: &[Vec<u32>]) -> Result<Self> {
        let Some(first) = rows.first() else { return Err(refusal!(BadBoard, "the board is empty")) };
        if let Some(odd) = rows.iter().position(|row| row.len() != first.len()) {
            let (row, found, expected) = (odd + 1, rows[odd].len(), first.len());
            return Err(refusal!(BadBoard, "row {row} has {found} tiles, but row 1 has {expected}"));
        }
        Ok(Self { numbers: rows.concat(), cols: (rows.len() > 1).then_some(first.len()) })
    }

    /// Checks the tiles. A flat list is `cols` wide if that is given, else square.
    pub fn settle(&self, cols: Option<usize>) -> Result<Board> {
        let shape = match self.cols {
            Some(own) => Shape::new(self.numbers.len() / own.max(1), own)?,
            None => Shape::of_flat(self.numbers.len(), cols)?,
        };
        Board::new(shape, &self.numbers)
    }
}
