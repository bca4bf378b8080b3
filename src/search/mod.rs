//! The search engines. Each is a value that can pause: `advance` does a bounded amount of work and returns.
//!
//! Nothing here reads a clock, so the same request always takes the same steps.

mod approximate;
mod auto;
mod conventions;
mod deepening;
mod graph;
pub mod observer;
mod stats;
mod successors;
mod weights;

pub use approximate::BeamSearch;
pub use auto::AutoSearch;
pub use conventions::{Conventions, Duplicates, GoalTest, Limits, TieBreak};
pub use deepening::DeepeningSearch;
pub use graph::{Discipline, GraphSearch};
pub use observer::{Observer, Silent};
pub use stats::{Iteration, Stats};
pub use weights::{Priority, Weights};

use crate::heuristic::Estimator;
use crate::puzzle::Board;

/// Why `advance` returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The budget is spent; call again.
    Paused,
    Solved,
    Stopped(Limit),
}

/// What can end a search early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Nodes,
    Memory,
    Depth,
    Time,
}

/// Everything that settles which steps a textbook engine takes.
pub struct Problem {
    pub start: Board,
    pub goal: Board,
    pub heuristic: Estimator,
    pub weights: Weights,
    pub conventions: Conventions,
    pub limits: Limits,
}

#[cfg(test)]
mod tests;
