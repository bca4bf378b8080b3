//! What can be said of a request before it is run.

use super::algorithm::Promise;
use super::heuristic::{BuiltinHeuristic, ChosenHeuristic};
use super::{Options, Request, SearchAlgorithm};
use crate::puzzle::{Board, Mending};
use crate::search::{Conventions, Duplicates};

/// What is known of a path's length before the search runs.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Guarantee {
    /// A path that is found is a shortest one.
    Shortest,
    /// At most `factor` times the shortest.
    Within {
        /// alpha / (2 − alpha)
        factor: f64,
    },
    /// Shortest if that can be proven in time, else the best found.
    BestEffort,
    /// No guarantee, because of the argument or option named.
    None {
        /// Its name in JavaScript and in links.
        because: &'static str,
    },
}

/// How a request will be run, for a page to show before it is.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub start: Board,
    pub goal: Board,
    /// The start's Manhattan distance from the goal.
    pub distance: usize,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Algorithm"))]
    pub algo: SearchAlgorithm,
    /// The built-in heuristic that guides the search, if one does.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "HeuristicName | null"))]
    pub heuristic: Option<BuiltinHeuristic>,
    pub alpha: f64,
    pub conventions: Conventions,
    pub time_limit_ms: f64,
    pub max_memory_mb: f64,
    pub guarantee: Guarantee,
    /// Whether a convention gives up a guarantee that the search would otherwise have.
    pub forfeited: bool,
    /// The arguments and options that make a difference to this algorithm.
    pub applies: Vec<&'static str>,
    /// Present when the board is unsolvable.
    pub mending: Option<Mending>,
}

impl Request {
    pub(crate) fn full_plan(&self) -> Plan {
        let (traits, shape, guarantee) = (self.traits(), self.goal.shape(), self.guarantee());
        let options = Options::DECLARATIONS.iter().filter(|option| (option.applies)(traits, shape));
        Plan {
            start: self.start.clone(),
            goal: self.goal.clone(),
            distance: self.start.manhattan_distance(&self.goal),
            algo: self.algorithm,
            heuristic: if let Some(ChosenHeuristic::Builtin(name)) = self.heuristic() { Some(name) } else { None },
            alpha: self.alpha,
            conventions: self.conventions(),
            time_limit_ms: self.time_limit_ms(),
            max_memory_mb: self.max_memory_mb(),
            guarantee,
            forfeited: self.forfeiting_convention().is_some_and(|because| guarantee == Guarantee::None { because }),
            applies: options.map(|option| option.name).chain(traits.is_weighted().then_some("alpha")).collect(),
            mending: self.start.mending(&self.goal),
        }
    }

    fn guarantee(&self) -> Guarantee {
        match self.traits().promise {
            Promise::Shortest => Guarantee::Shortest,
            Promise::BestEffort => Guarantee::BestEffort,
            Promise::Nothing => Guarantee::None { because: "algo" },
            Promise::DependsOnSettings => self.guarantee_of_settings(),
        }
    }

    fn guarantee_of_settings(&self) -> Guarantee {
        if self.weights().is_greedy() {
            Guarantee::None { because: "alpha" }
        } else if self.heuristic().is_some_and(|heuristic| !heuristic.is_admissible()) {
            Guarantee::None { because: "heuristic" }
        } else if let Some(because) = self.forfeiting_convention() {
            Guarantee::None { because }
        } else if self.weights().is_inflated() {
            Guarantee::Within { factor: self.alpha / (2.0 - self.alpha) }
        } else {
            Guarantee::Shortest
        }
    }

    fn forfeiting_convention(&self) -> Option<&'static str> {
        let keeps_first = self.conventions().duplicates == Duplicates::KeepFirst;
        keeps_first.then_some("duplicates").or((self.bound_step() > 0.0).then_some("boundStep"))
    }
}
