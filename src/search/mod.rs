//! The search engines. Each is a value that can pause: `advance` does a bounded amount of work and returns.
//!
//! Nothing here reads a clock, so the same request always takes the same steps.
//!
//! In the hot loops, an index such as `cell % MAX_CELLS` never wraps: the cell is always smaller. The array has a
//! length that is a power of two, so the `%` costs one AND and lets the compiler drop the bounds check, without `unsafe`.

mod approximate;
mod auto;
mod conventions;
mod deepening;
mod engine;
mod graph;
mod limits;
pub mod observer;
mod problem;
mod stats;
mod successors;
mod weights;

pub use approximate::BeamSearch;
pub use auto::{AutoSearch, Pacing};
pub use conventions::{Conventions, Duplicates, GoalTest, TieBreak};
pub use deepening::DeepeningSearch;
pub use engine::{Engine, Findings, Progress, TableUse};
pub use graph::{Discipline, GraphSearch};
pub use limits::{Limit, Limits};
pub use observer::Observer;
pub use problem::Problem;
pub use stats::{Iteration, Stats};
pub use weights::{Priority, Weights};

#[cfg(test)]
mod tests;
