//! The heuristics that a caller chooses from, and how each is made.

use crate::heuristic::pattern::{PatternDatabase, Supply, TableStore};
use crate::heuristic::{Custom, Estimator, HeuristicFunction, LinearConflict, PerTile};
use crate::names::named_enum;
use crate::puzzle::Board;

named_enum! {
    /// Rust reaches one that `HeuristicName` lacks by name, through `Options::set`.
    #[derive(Default)]
    #[cfg_attr(target_arch = "wasm32", tsify(rename = "HeuristicName"))]
    pub enum BuiltinHeuristic {
        #[default]
        Manhattan,
        Misplaced,
        Euclidean,
        LinearConflict,
        PatternDatabase,
    }
}

/// A built-in heuristic or the caller's own.
#[derive(Clone)]
pub enum ChosenHeuristic {
    Builtin(BuiltinHeuristic),
    Function(HeuristicFunction),
}

impl ChosenHeuristic {
    /// Whether it is known never to overestimate. A new heuristic does not compile until it has said.
    pub fn is_admissible(&self) -> bool {
        use BuiltinHeuristic::{Euclidean, LinearConflict, Manhattan, Misplaced, PatternDatabase};
        match self {
            Self::Builtin(Manhattan | Misplaced | Euclidean | LinearConflict | PatternDatabase) => true,
            Self::Function(_) => false,
        }
    }

    /// Gives the heuristic for a goal, after doing up to `budget` of work on any tables that it needs.
    pub fn supply(self, goal: &Board, store: &TableStore, max_bytes: usize, budget: u64) -> Supply<Estimator> {
        Supply::Ready(match self {
            Self::Function(function) => Estimator::Custom(Custom::new(function, goal.shape())),
            Self::Builtin(BuiltinHeuristic::Manhattan) => Estimator::PerTile(PerTile::manhattan(goal)),
            Self::Builtin(BuiltinHeuristic::Misplaced) => Estimator::PerTile(PerTile::misplaced(goal)),
            Self::Builtin(BuiltinHeuristic::Euclidean) => Estimator::PerTile(PerTile::euclidean(goal)),
            Self::Builtin(BuiltinHeuristic::LinearConflict) => Estimator::LinearConflict(LinearConflict::new(goal)),
            Self::Builtin(BuiltinHeuristic::PatternDatabase) => {
                return PatternDatabase::supply(store, goal, max_bytes, budget).map(Estimator::Pattern);
            }
        })
    }
}
