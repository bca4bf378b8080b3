//! Estimates of the cost that remains, which is the moves unless they are `Weighted`.

mod custom;
mod gaschnig;
mod linear_conflict;
mod nilsson;
pub mod pattern;
mod per_tile;
mod walking_distance;
mod weighted;

pub use custom::{Custom, HeuristicFunction};
pub use gaschnig::Gaschnig;
pub use linear_conflict::LinearConflict;
pub use nilsson::Nilsson;
pub use per_tile::{Measure, PerTile, WithBlank};
pub use walking_distance::WalkingDistance;
use weighted::Weighted;

use crate::error::Error;
use crate::puzzle::{Board, Direction, MoveCosts, Tile};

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

impl Slide {
    /// The slide that moves the blank this way, if it can.
    pub fn on(board: &Board, direction: Direction) -> Option<Self> {
        let from = board.shape().neighbour(board.blank(), direction)?;
        Some(Self { tile: board.tiles()[from], from, to: board.blank() })
    }

    fn applied_to(self, tiles: &[Tile]) -> Vec<Tile> {
        let mut after = tiles.to_vec();
        after.swap(self.from, self.to);
        after
    }
}

pub trait Heuristic {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate;

    /// The estimate after `slide`, given the tiles and the estimate before it.
    fn update(&self, _before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        self.evaluate(&slide.applied_to(tiles))
    }
}

/// A heuristic chosen at run time. With a plain tag, a hot loop need not decode it from a field's spare values.
#[repr(u8)]
pub enum Estimator {
    Zero,
    PerTile(PerTile),
    WithBlank(WithBlank),
    LinearConflict(LinearConflict),
    Pattern(pattern::PatternDatabase),
    Gaschnig(Gaschnig),
    WalkingDistance(Box<WalkingDistance>),
    Nilsson(Nilsson),
    Weighted(Weighted),
    Custom(Custom),
}

impl Estimator {
    /// The same for moves of these costs. `measure` says which of a tile's moves it knows that the tile must make.
    pub fn weighted(self, measure: Measure, goal: &Board, costs: &MoveCosts) -> Self {
        if costs.is_unit() { self } else { Self::Weighted(Weighted::new(self, measure, goal, costs)) }
    }

    /// The heuristic before any weighting by costs.
    pub fn unweighted(&self) -> &Self {
        if let Self::Weighted(weighted) = self { &weighted.moves } else { self }
    }

    /// Whether it is known never to overestimate.
    pub fn is_admissible(&self) -> bool {
        self.is_consistent() || matches!(self.unweighted(), Self::Pattern(_))
    }

    /// Whether one move is known to lower it by no more than that move's cost. Pattern databases make no such promise,
    /// so that they are free to improve.
    pub fn is_consistent(&self) -> bool {
        match self {
            Self::Zero | Self::PerTile(_) | Self::LinearConflict(_) | Self::Gaschnig(_) | Self::WalkingDistance(_) => {
                true
            }
            Self::WithBlank(_) | Self::Nilsson(_) | Self::Pattern(_) | Self::Custom(_) => false,
            Self::Weighted(weighted) => weighted.moves.is_consistent(),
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
            Self::Gaschnig(heuristic) => heuristic.evaluate(tiles),
            Self::WalkingDistance(heuristic) => heuristic.evaluate(tiles),
            Self::Nilsson(heuristic) => heuristic.evaluate(tiles),
            Self::Weighted(heuristic) => heuristic.evaluate(tiles),
            Self::Custom(heuristic) => heuristic.evaluate(tiles),
        }
    }

    #[expect(clippy::inline_always, reason = "as a call, it slows iterative deepening in wasm by a third")]
    #[inline(always)]
    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        match self {
            Self::Zero => 0,
            Self::PerTile(heuristic) => heuristic.update(before, tiles, slide),
            Self::LinearConflict(heuristic) => heuristic.update(before, tiles, slide),
            Self::Pattern(heuristic) => heuristic.update(before, tiles, slide),
            _ => self.update_apart(before, tiles, slide),
        }
    }
}

impl Estimator {
    /// `update` as a call. Each hot loop holds a copy of that, which has only the quickest heuristics in it.
    #[inline(never)]
    fn update_apart(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        match self {
            Self::Zero => 0,
            Self::PerTile(heuristic) => heuristic.update(before, tiles, slide),
            Self::LinearConflict(heuristic) => heuristic.update(before, tiles, slide),
            Self::Pattern(heuristic) => heuristic.update(before, tiles, slide),
            Self::WithBlank(heuristic) => heuristic.update(before, tiles, slide),
            Self::WalkingDistance(heuristic) => heuristic.update(before, tiles, slide),
            Self::Weighted(heuristic) => heuristic.update(before, tiles, slide),
            Self::Gaschnig(_) | Self::Nilsson(_) | Self::Custom(_) => self.evaluate(&slide.applied_to(tiles)),
        }
    }
}

#[cfg(test)]
mod tests;
