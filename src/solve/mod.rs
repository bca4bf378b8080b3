//! What callers see: requests, results, and the run that picks an engine and watches the clock.

mod algorithm;
mod clock;
pub(crate) mod engine;
mod messages;
mod options;
mod request;
mod result;
mod run;

pub use algorithm::{Algorithm, HeuristicName, Preset, Tables};
pub use options::{HeuristicChoice, OptionValue, Options};
pub use request::{Guarantee, Plan, Request};
pub use result::{Building, SolveResult, Status, StepCost};
pub use run::Run;

use crate::error::Result;
use crate::puzzle::notation::{BoardInput, GoalInput};

/// Finds a way from `start` to `goal`. `None` asks for the default algorithm or alpha.
///
/// An unsolvable board or a limit is a result, with its reason and the counts so far.
///
/// ```
/// use tilestar::{Options, Status, solve};
///
/// let result = solve("812043765", "blank-last", None, None, &Options::default())?;
/// assert_eq!(result.status, Status::Unsolvable);
/// # Ok::<(), tilestar::Error>(())
/// ```
///
/// # Errors
/// When a board, a name or an option is not valid, or a caller's heuristic fails.
pub fn solve(
    start: impl Into<BoardInput>,
    goal: impl Into<GoalInput>,
    algo: impl Into<Option<Algorithm>>,
    alpha: impl Into<Option<f64>>,
    options: &Options,
) -> Result<SolveResult> {
    Run::new(Request::new(start, goal, algo, alpha, options)?).finish()
}
