//! Estimates of the moves that remain. The built-in ones never count the blank and never overestimate.

mod custom;
mod linear_conflict;
pub mod pattern;
mod per_tile;

pub use custom::{Custom, HeuristicFunction};
pub use linear_conflict::LinearConflict;
pub use per_tile::{Measure, PerTile, WithBlank};

use crate::error::Error;
use crate::puzzle::Tile;

/// Thousandths of a move. Whole numbers keep ties the same on every machine.
pub type Estimate = u32;
pub const ONE_MOVE: Estimate = 1000;

pub fn in_moves(estimate: Estimate) -> f64 {
    f64::from(estimate) / f64::from(ONE_MOVE)
}

/// One tile going from its cell into the blank's.
#[derive(Clone, Copy)]
pub struct Slide {
    pub tile: Tile,
    pub from: usize,
    pub to: usize,
}

pub trait Heuristic {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate;

    /// The estimate after `slide`, given the tiles and the estimate before it.
    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate;
}

/// A heuristic chosen at run time.
pub enum Estimator {
    Zero,
    PerTile(PerTile),
    WithBlank(WithBlank),
    LinearConflict(LinearConflict),
    Pattern(pattern::PatternDatabase),
    Custom(Custom),
}

impl Estimator {
    /// Whether it is known never to overestimate.
    pub fn is_admissible(&self) -> bool {
        match self {
            Self::Zero | Self::PerTile(_) | Self::LinearConflict(_) | Self::Pattern(_) => true,
            Self::WithBlank(_) | Self::Custom(_) => false,
        }
    }

    /// Whether one move is known to change it by at most one. Pattern databases make no such promise, so that they
    /// are free to improve.
    pub fn is_consistent(&self) -> bool {
        match self {
            Self::Zero | Self::PerTile(_) | Self::LinearConflict(_) => true,
            Self::WithBlank(_) | Self::Pattern(_) | Self::Custom(_) => false,
        }
    }

    /// What went wrong in a caller's function, if anything has.
    pub fn failure(&self) -> Option<&Error> {
        if let Self::Custom(custom) = self { custom.failure() } else { None }
    }
}

impl Heuristic for Estimator {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        match self {
            Self::Zero => 0,
            Self::PerTile(heuristic) => heuristic.evaluate(tiles),
            Self::LinearConflict(heuristic) => heuristic.evaluate(tiles),
            Self::WithBlank(heuristic) => heuristic.evaluate(tiles),
            Self::Pattern(heuristic) => heuristic.evaluate(tiles),
            Self::Custom(heuristic) => heuristic.evaluate(tiles),
        }
    }

    #[inline]
    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        match self {
            Self::Zero => 0,
            Self::PerTile(heuristic) => heuristic.update(before, tiles, slide),
            Self::LinearConflict(heuristic) => heuristic.update(before, tiles, slide),
            Self::WithBlank(heuristic) => heuristic.update(before, tiles, slide),
            Self::Pattern(heuristic) => heuristic.update(before, tiles, slide),
            Self::Custom(heuristic) => heuristic.update(before, tiles, slide),
        }
    }
}

#[cfg(test)]
mod tests;
