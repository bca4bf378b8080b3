//! Heuristics that are a sum over the tiles of a cost that depends only on where that tile is.

use super::{Estimate, Heuristic, ONE_MOVE, Slide};
use crate::puzzle::{Board, Shape, Tile};

pub struct PerTile {
    cells: usize,
    /// By tile, then cell. The largest, 62 moves, still fits.
    costs: Vec<u16>,
}

impl PerTile {
    /// What a table takes on this shape: 4 MB on the largest.
    pub fn bytes(shape: Shape) -> usize {
        shape.cells().pow(2) * size_of::<Estimate>()
    }

    pub fn misplaced(goal: &Board) -> Self {
        Self::new(goal, |rows, cols| Estimate::from(rows + cols > 0) * ONE_MOVE)
    }

    pub fn manhattan(goal: &Board) -> Self {
        Self::new(goal, |rows, cols| (rows + cols) * ONE_MOVE)
    }

    /// Straight-line distance, floored to thousandths for each tile.
    pub fn euclidean(goal: &Board) -> Self {
        Self::new(goal, |rows, cols| ((rows * rows + cols * cols) * ONE_MOVE * ONE_MOVE).isqrt())
    }

    /// `cost` takes how many rows and columns a tile is from home.
    fn new(goal: &Board, cost: fn(u32, u32) -> Estimate) -> Self {
        let shape = goal.shape();
        let places: Vec<(usize, usize)> = (0..shape.cells()).map(|cell| shape.locate(cell)).collect();
        let by_offset: Vec<u16> = places.iter().map(|&(rows, cols)| cost(rows as u32, cols as u32) as u16).collect();
        let mut costs = vec![0; shape.cells()];
        for &home in &goal.positions()[1..] {
            let (home_row, home_col) = places[home];
            let offset = |&(row, col): &(usize, usize)| row.abs_diff(home_row) * shape.cols() + col.abs_diff(home_col);
            costs.extend(places.iter().map(|place| by_offset[offset(place)]));
        }
        Self { cells: shape.cells(), costs }
    }

    #[inline]
    pub fn cost(&self, tile: Tile, cell: usize) -> Estimate {
        Estimate::from(self.costs[usize::from(tile) * self.cells + cell])
    }
}

impl Heuristic for PerTile {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        tiles.iter().enumerate().map(|(cell, &tile)| self.cost(tile, cell)).sum()
    }

    #[inline]
    fn update(&self, before: Estimate, _tiles: &[Tile], slide: Slide) -> Estimate {
        before + self.cost(slide.tile, slide.to) - self.cost(slide.tile, slide.from)
    }
}
