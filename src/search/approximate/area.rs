//! The rectangle of a board that is still to be solved. It shrinks a line at a time and always keeps the goal's blank.

use std::ops::Range;

use crate::puzzle::{Board, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    board: Shape,
}

/// One edge of an area, with the cells named as if it were the top.
pub struct Side {
    pub length: usize,
    corner: usize,
    inwards: isize,
    along: isize,
}

impl Side {
    pub fn cell(&self, depth: usize, place: usize) -> usize {
        self.corner.wrapping_add_signed(depth as isize * self.inwards + place as isize * self.along)
    }
}

impl Area {
    pub fn whole(board: Shape) -> Self {
        Self { rows: 0..board.rows(), cols: 0..board.cols(), board }
    }

    pub fn size(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// Its cells on the whole board, row by row.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.rows.clone().flat_map(move |row| self.cols.clone().map(move |col| row * self.board.cols() + col))
    }

    /// Takes off a short side, the one further from the goal's blank. A 2×2 has none to give.
    pub fn peel(&mut self, goal: &Board) -> Option<Side> {
        if self.size() == 4 {
            return None;
        }
        let ((blank_row, blank_col), width) = (self.board.locate(goal.blank()), self.board.cols());
        let (lines, blank, stride, across, along) = if self.rows.len() >= self.cols.len() {
            (&mut self.rows, blank_row, width, &self.cols, 1)
        } else {
            (&mut self.cols, blank_col, 1, &self.rows, width)
        };
        let takes_first = blank - lines.start >= lines.end - 1 - blank;
        let (line, sign) = if takes_first { (lines.next()?, 1) } else { (lines.next_back()?, -1) };
        let corner = line * stride + across.start * along;
        Some(Side { length: across.len(), corner, inwards: sign * stride as isize, along: along as isize })
    }
}
