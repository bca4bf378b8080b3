//! A grid that may be a board, with a window on each cell's number.

use super::marks::within_factor;
use crate::picture::grid::{Grid, Point, Quad};
use crate::puzzle::Shape;

/// A window's side as a multiple of a digit's size, which leaves room for two digits and for straying.
const WINDOW_SIZES: f32 = 1.8;
/// In cells. A larger window would show the neighbours' numbers.
const WIDEST_WINDOW: f32 = 1.05;

#[derive(Clone)]
pub struct Sheet {
    pub grid: Grid,
    /// In pixels.
    pub digit_size: f32,
    /// The windows' width and height, in cells.
    window: Point,
    /// From each cell's centre to its window's, in cells.
    offsets: Vec<Point>,
}

impl Sheet {
    /// `side` is in pixels.
    pub fn centred(grid: Grid, side: f32) -> Self {
        let window = grid.cell_size().map(|cell| (side / cell).min(WIDEST_WINDOW));
        Self { grid, digit_size: side / WINDOW_SIZES, window, offsets: vec![Point::zeros(); grid.shape.cells()] }
    }

    /// A window goes only halfway to its mark, which may be one digit of two.
    pub fn round_marks(grid: Grid, digit_size: f32, offsets: &[Option<Point>]) -> Self {
        let offsets = offsets.iter().map(|offset| offset.unwrap_or_default() / 2.0).collect();
        Self { offsets, ..Self::centred(grid, WINDOW_SIZES * digit_size) }
    }

    pub fn window(&self, cell: usize, zoom: f32) -> Quad {
        let size = self.window / zoom;
        self.grid.part(self.grid.place(cell).add_scalar(0.5) + self.offsets[cell] - size / 2.0, size)
    }

    /// Upright, if its numbers were turned clockwise by a quarter.
    pub fn turned(&self) -> Self {
        let (grid, cols) = (self.grid.turned(), self.grid.shape.cols());
        let offset = |cell| {
            let (row, col) = grid.shape.locate(cell);
            let before = self.offsets[col * cols + cols - 1 - row];
            Point::new(before.y, -before.x)
        };
        Self { grid, window: self.window.yx(), offsets: (0..self.offsets.len()).map(offset).collect(), ..*self }
    }

    /// Whether the two are in much the same place, with cells of much the same size.
    pub fn overlaps(&self, other: &Self) -> bool {
        within_factor(1.5, self.grid.cell_size().mean(), other.grid.cell_size().mean())
            && self.grid.quad.contains(other.grid.quad.centre())
    }

    /// With lines added at each side, or left out if the count is negative. It also gives the cell here that each was.
    pub fn widened(&self, [top, bottom, left, right]: [isize; 4]) -> Option<(Self, Vec<Option<usize>>)> {
        let (rows, cols) = (self.grid.shape.rows(), self.grid.shape.cols());
        let shape = Shape::new(rows.checked_add_signed(top + bottom)?, cols.checked_add_signed(left + right)?).ok()?;
        let before = |(row, col): (usize, usize)| {
            let (row, col) = (row.checked_add_signed(-top)?, col.checked_add_signed(-left)?);
            (row < rows && col < cols).then_some(row * cols + col)
        };
        let cells: Vec<_> = (0..shape.cells()).map(|cell| before(shape.locate(cell))).collect();
        let quad =
            self.grid.part(Point::new(-left as f32, -top as f32), Point::new(shape.cols() as f32, shape.rows() as f32));
        let offsets = cells.iter().map(|cell| cell.map_or(Point::zeros(), |cell| self.offsets[cell])).collect();
        Some((Self { grid: Grid { quad, shape }, offsets, ..*self }, cells))
    }
}
