//! What a textbook engine is asked to do.

use super::{Conventions, Limits, Weights};
use crate::heuristic::{Estimate, Estimator, Heuristic, Slide};
use crate::puzzle::{Board, Direction, MoveCosts};

/// Everything that settles which steps a textbook engine takes.
pub struct Problem {
    pub start: Board,
    pub goal: Board,
    pub costs: MoveCosts,
    pub heuristic: Estimator,
    pub weights: Weights,
    pub conventions: Conventions,
    pub limits: Limits,
}

impl Problem {
    /// The cost of a move and the estimate after it, if it is legal.
    pub fn child(&self, board: &Board, estimate: Estimate, direction: Direction) -> Option<(u32, Estimate)> {
        let slide = Slide::on(board, direction)?;
        Some((self.costs.of(slide.tile, direction), self.heuristic.update(estimate, board.tiles(), slide)))
    }

    /// Of a path from the start.
    pub fn cost_of(&self, path: &[Direction]) -> u32 {
        if self.costs.is_unit() {
            return path.len() as u32;
        }
        self.costs.along(&self.start, path).fold(0, u32::saturating_add)
    }
}
