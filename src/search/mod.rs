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
mod local;
pub mod observer;
mod problem;
mod progress;
mod recursive;
mod stats;
mod subproblem;
mod successors;
mod weights;

pub use approximate::BeamSearch;
#[cfg(not(target_arch = "wasm32"))]
pub use approximate::fit_beam_weights;
pub use auto::{AutoSearch, Crossings, Pacing, SubproblemSearcher};
pub use conventions::{Conventions, Duplicates, GoalTest, TieBreak};
pub use deepening::{Bounds, DeepeningSearch};
pub use engine::{Engine, Findings, Forecast, TableUse};
pub use graph::{BidirectionalSearch, Discipline, GraphSearch};
pub use limits::Limits;
pub use local::LocalSearch;
pub use observer::{Observer, Trial};
pub use problem::Problem;
pub use progress::{Limit, Progress};
pub use recursive::RecursiveSearch;
pub use stats::{Iteration, Stats};
pub use subproblem::{Subproblem, SubproblemReport};
pub use weights::{Priority, Weights};

#[cfg(test)]
mod tests;
