//! What callers see: requests, results, and the run that picks an engine and watches the clock.

mod audit;
mod catalogue;
mod check;
mod clock;
mod engine;
mod exact_depth;
mod input;
mod options;
mod parse;
mod reasons;
mod request;
mod result;
mod run;
mod trace;

pub use audit::{Audit, Counterexample, Spread, audit_heuristic};
pub use catalogue::{Algorithm, HeuristicName, Preset, Tables};
pub use check::{Marking, Notation, Verdict, check_answer};
pub use exact_depth::ExactDepth;
pub use input::{BoardInput, GoalInput};
pub use options::{HeuristicChoice, OptionValue, Options};
pub use parse::{Entry, ParseOptions, parse_boards, parse_entries};
pub use request::{Guarantee, Plan, Request};
pub use result::{Building, SolveResult, Status, StepCost};
pub use run::Run;
pub use trace::{Expansion, NodeFate, Trace, TraceNode, TracePass, trace};

use crate::error::Result;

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
