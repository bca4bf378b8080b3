//! The grid. Cells are numbered row by row from 0.

use std::fmt;

use super::Direction;
use crate::error::{Result, refusal};

pub const MAX_SIDE: usize = 32;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The height and width of a board, each from 2 to 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: usize,
    cols: usize,
}

impl Shape {
    /// # Errors
    /// When a side is below 2 or above 32.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows > MAX_SIDE || cols > MAX_SIDE {
            Err(refusal!(TooLarge, "a {rows}x{cols} board is too large; each side can be at most {MAX_SIDE}"))
        } else if rows < 2 || cols < 2 {
            Err(refusal!(BadBoard, "a {rows}x{cols} board is too small; each side must be at least 2"))
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// Every shape with this many cells.
    pub(crate) fn fitting(cells: usize) -> impl Iterator<Item = Self> {
        let shapes = (2..=MAX_SIDE).map(move |rows| Self { rows, cols: cells / rows });
        shapes.filter(move |shape| shape.cells() == cells && (2..=MAX_SIDE).contains(&shape.cols))
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The tiles and the blank together.
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The row and column of a cell.
    pub(crate) fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// The cell one step away, unless that is off the board.
    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, col) = self.locate(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.cols),
            Direction::Down => (row + 1 < self.rows).then(|| cell + self.cols),
            Direction::Left => (col > 0).then(|| cell - 1),
            Direction::Right => (col + 1 < self.cols).then(|| cell + 1),
        }
    }

    /// The cells one step away.
    pub(crate) fn around(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// The way from a cell to its neighbour.
    pub(crate) fn direction(self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    /// How many rows and how many columns apart two cells are.
    pub(crate) fn offset(self, from: usize, to: usize) -> (usize, usize) {
        let (from, to) = (self.locate(from), self.locate(to));
        (from.0.abs_diff(to.0), from.1.abs_diff(to.1))
    }

    /// The Manhattan distance between two cells.
    pub(crate) fn distance(self, from: usize, to: usize) -> usize {
        let (rows, cols) = self.offset(from, to);
        rows + cols
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.rows, self.cols)
    }
}
