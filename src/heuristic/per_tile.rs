//! Heuristics that are a sum over the tiles of a cost that depends only on where that tile is.

use super::{Estimate, Heuristic, ONE_MOVE, Slide};
use crate::puzzle::{BLANK, Board, Shape, Tile};

/// How far a tile is from home.
#[derive(Clone, Copy)]
pub enum Measure {
    Misplaced,
    Manhattan,
    /// Floored to thousandths for each tile.
    Euclidean,
    /// 1 if it is out of its row, and 1 if it is out of its column.
    RowColumn,
}

impl Measure {
    pub(super) fn of(self, (rows, cols): (usize, usize)) -> Estimate {
        let (rows, cols) = (rows as u32, cols as u32);
        match self {
            Self::Misplaced => Estimate::from(rows + cols > 0) * ONE_MOVE,
            Self::Manhattan => (rows + cols) * ONE_MOVE,
            Self::RowColumn => (Estimate::from(rows > 0) + Estimate::from(cols > 0)) * ONE_MOVE,
            Self::Euclidean => ((rows * rows + cols * cols) * ONE_MOVE * ONE_MOVE).isqrt(),
        }
    }
}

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

    pub fn manhattan(goal: &Board) -> Self {
        Self::new(goal, Measure::Manhattan)
    }

    pub fn new(goal: &Board, measure: Measure) -> Self {
        let shape = goal.shape();
        let places: Vec<(usize, usize)> = (0..shape.cells()).map(|cell| shape.locate(cell)).collect();
        let by_offset: Vec<u16> = places.iter().map(|&offset| measure.of(offset) as u16).collect();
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

/// The same with the blank counted as a tile, which overestimates. It is apart so that the usual sum pays nothing for it.
pub struct WithBlank(pub PerTile);

impl WithBlank {
    pub fn new(goal: &Board, measure: Measure) -> Self {
        let (mut table, shape) = (PerTile::new(goal, measure), goal.shape());
        for cell in 0..shape.cells() {
            table.costs[cell] = measure.of(shape.offset(cell, goal.blank())) as u16;
        }
        Self(table)
    }
}

impl Heuristic for WithBlank {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        self.0.evaluate(tiles)
    }

    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        self.0.update(before, tiles, slide) + self.0.cost(BLANK, slide.from) - self.0.cost(BLANK, slide.to)
    }
}
