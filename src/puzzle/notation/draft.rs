//! A board as it was given, before its shape is settled.

use crate::error::{Result, refusal};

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
        if let Some(odd) = Self::odd_row(rows) {
            let (row, found, usual) = (odd + 1, rows[odd].len(), Self::usual_width(rows));
            let (length, advice) = if found < usual { ("shorter", "; write 0 for the blank") } else { ("longer", "") };
            return Err(refusal!(
                BadBoard,
                "row {row} is {length} than the others, with {found} tiles, not {usual}{advice}"
            ));
        }
        Ok(Self { numbers: rows.concat(), cols: (rows.len() > 1).then_some(first.len()) })
    }

    /// The first row that is not as long as most.
    pub(super) fn odd_row(rows: &[Vec<u32>]) -> Option<usize> {
        let usual = Self::usual_width(rows);
        rows.iter().position(|row| row.len() != usual)
    }

    fn usual_width(rows: &[Vec<u32>]) -> usize {
        let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied().unwrap_or(0)
    }
}
