//! The released types that name an algorithm or a heuristic, and the calls that take them.
//!
//! A program may match these exhaustively, so they can never gain a variant or a field. The rest of the crate uses
//! their open twins, and they convert by name, so a new algorithm or heuristic needs no change here.

use std::rc::Rc;

use crate::error::Result;
use crate::heuristic::HeuristicFunction;
use crate::names::{choose, named_enum};
use crate::puzzle::notation::{BoardInput, GoalInput};
use crate::puzzle::{Board, Mending, Tile};
use crate::search::Conventions;
use crate::solve::heuristic::ChosenHeuristic;
use crate::solve::{Guarantee, Options, Request, Run, SearchAlgorithm, SolveResult, plan};

named_enum! {
    rust_only
    /// The algorithms of the first release. [`SearchAlgorithm`] has these and any later ones.
    pub enum Algorithm {
        /// The best that Tilestar has for the board.
        Auto,
        /// A\*, weighted by alpha.
        Astar,
        /// Iterative deepening A\*, weighted by alpha.
        Idastar,
        /// Breadth-first.
        Bfs,
        /// Depth-first.
        Dfs,
        /// Iterative deepening.
        Ids,
        /// Uniform cost.
        Ucs,
        /// Greedy best-first.
        Greedy,
        /// Keeps only the best few boards at each depth.
        Beam,
    }
}

named_enum! {
    rust_only
    /// The built-in heuristics of the first release. [`Options::set`] takes these and any later ones by name.
    pub enum HeuristicName {
        /// The sum of the tiles' distances from home, along rows and columns.
        Manhattan,
        /// The tiles that are not at home.
        Misplaced,
        /// The sum of the tiles' distances from home, in a straight line.
        Euclidean,
        /// Manhattan distance, plus 2 for each tile that must leave its line to let others pass.
        LinearConflict,
        /// Additive pattern databases, built on the spot.
        PatternDatabase,
    }
}

/// The variant of the same name in another enum.
fn twin<T: Copy + strum::VariantArray + strum::VariantNames>(variant: &dyn ToString) -> Option<T> {
    choose("variant", &variant.to_string()).ok()
}

impl Algorithm {
    /// Looks an algorithm up by its name in JavaScript and in links.
    ///
    /// # Errors
    /// When the name is unknown; the message lists the valid ones.
    pub fn from_name(name: &str) -> Result<Self> {
        choose("algo", name)
    }
}

impl From<Algorithm> for SearchAlgorithm {
    fn from(algorithm: Algorithm) -> Self {
        twin(&algorithm).expect("every released algorithm is kept")
    }
}

/// A built-in heuristic or the caller's own.
#[derive(Clone)]
pub enum HeuristicChoice {
    /// A built-in one.
    Named(HeuristicName),
    /// Takes the tiles row by row, with 0 for the blank, and returns the estimated moves or what went wrong.
    Function(HeuristicFunction),
}

impl HeuristicChoice {
    /// A heuristic from a function of the tiles, row by row with 0 for the blank.
    pub fn function(estimate: impl Fn(&[Tile]) -> f64 + 'static) -> Self {
        Self::Function(Rc::new(move |tiles| Ok(estimate(tiles))))
    }
}

impl From<HeuristicName> for HeuristicChoice {
    fn from(name: HeuristicName) -> Self {
        Self::Named(name)
    }
}

impl Options {
    /// Programs read the public field after `set`, so it holds every choice that it can.
    pub(crate) fn choose_heuristic(&mut self, chosen: ChosenHeuristic) {
        (self.heuristic, self.later_heuristic) = match chosen {
            ChosenHeuristic::Function(function) => (Some(HeuristicChoice::Function(function)), None),
            ChosenHeuristic::Builtin(name) => match twin(&name) {
                Some(released) => (Some(HeuristicChoice::Named(released)), None),
                None => (None, Some(name)),
            },
        };
    }

    pub(crate) fn chosen_heuristic(&self) -> Option<ChosenHeuristic> {
        match &self.heuristic {
            Some(HeuristicChoice::Function(function)) => Some(ChosenHeuristic::Function(function.clone())),
            Some(HeuristicChoice::Named(name)) => twin(name).map(ChosenHeuristic::Builtin),
            None => self.later_heuristic.map(ChosenHeuristic::Builtin),
        }
    }
}

/// How a request will be run, for a page to show before it is.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// With its shape settled.
    pub start: Board,
    /// As a board, even if it was named.
    pub goal: Board,
    /// The start's Manhattan distance from the goal.
    pub distance: usize,
    /// One that this enum lacks reads as `Auto`; [`Request::algorithm`] names them all.
    pub algo: Algorithm,
    /// Rounded to thousandths.
    pub alpha: f64,
    /// Those in force, after the preset and the defaults.
    pub conventions: Conventions,
    /// The limit in force.
    pub time_limit_ms: f64,
    /// The limit in force.
    pub max_memory_mb: f64,
    /// What is known of the path's length.
    pub guarantee: Guarantee,
    /// The arguments and options that make a difference to this algorithm.
    pub applies: Vec<&'static str>,
    /// Present when the board is unsolvable.
    pub mending: Option<Mending>,
}

impl Request {
    /// Takes the arguments of [`solve`].
    ///
    /// # Errors
    /// When a board, a name or an option is not valid.
    pub fn new(
        start: impl Into<BoardInput>,
        goal: impl Into<GoalInput>,
        algo: impl Into<Option<Algorithm>>,
        alpha: impl Into<Option<f64>>,
        options: &Options,
    ) -> Result<Self> {
        Self::with_algorithm(start, goal, algo.into().map(SearchAlgorithm::from), alpha, options)
    }

    /// Says how the request would be run, without searching.
    pub fn plan(&self) -> Plan {
        let plan::Plan {
            start,
            goal,
            distance,
            algo,
            alpha,
            conventions,
            time_limit_ms,
            max_memory_mb,
            guarantee,
            applies,
            mending,
            ..
        } = self.full_plan();
        let algo = twin(&algo).unwrap_or(Algorithm::Auto);
        Plan {
            start,
            goal,
            distance,
            algo,
            alpha,
            conventions,
            time_limit_ms,
            max_memory_mb,
            guarantee,
            applies,
            mending,
        }
    }
}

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
