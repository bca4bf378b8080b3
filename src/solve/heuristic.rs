//! The heuristics that a caller chooses from, and how each is made.

use crate::heuristic::pattern::{PatternDatabase, Supply, TableStore};
use crate::heuristic::{Custom, Estimator, HeuristicFunction, LinearConflict, Measure, PerTile, WithBlank};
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

impl BuiltinHeuristic {
    pub fn needs_tables(self) -> bool {
        self == Self::PatternDatabase
    }

    /// What it takes for each tile, if it is a sum over them.
    fn measure(self) -> Option<Measure> {
        match self {
            Self::Manhattan => Some(Measure::Manhattan),
            Self::Misplaced => Some(Measure::Misplaced),
            Self::Euclidean => Some(Measure::Euclidean),
            Self::LinearConflict | Self::PatternDatabase => None,
        }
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

    /// What it measures, for a sentence such as "… is 11".
    pub fn in_words(&self) -> &'static str {
        match self {
            Self::Builtin(BuiltinHeuristic::Manhattan) => "Manhattan distance",
            Self::Builtin(BuiltinHeuristic::Misplaced) => "the number of misplaced tiles",
            Self::Builtin(BuiltinHeuristic::Euclidean) => "Euclidean distance",
            Self::Builtin(BuiltinHeuristic::LinearConflict) => "Manhattan distance with linear conflict",
            Self::Builtin(BuiltinHeuristic::PatternDatabase) => "Tilestar’s pattern database",
            Self::Function(_) => "the given heuristic",
        }
    }

    /// The same with the blank counted as a tile, if it is a sum over the tiles.
    pub fn counting_blank(&self, goal: &Board) -> Option<Estimator> {
        let Self::Builtin(name) = self else { return None };
        Some(Estimator::WithBlank(WithBlank::new(goal, name.measure()?)))
    }

    /// Gives the heuristic for a goal, after doing up to `budget` of work on any tables that it needs.
    pub fn supply(self, goal: &Board, store: &TableStore, max_bytes: usize, budget: u64) -> Supply<Estimator> {
        Supply::Ready(match self {
            Self::Function(function) => Estimator::Custom(Custom::new(function, goal.shape())),
            Self::Builtin(BuiltinHeuristic::Manhattan) => Estimator::PerTile(PerTile::manhattan(goal)),
            Self::Builtin(BuiltinHeuristic::Misplaced) => Estimator::PerTile(PerTile::new(goal, Measure::Misplaced)),
            Self::Builtin(BuiltinHeuristic::Euclidean) => Estimator::PerTile(PerTile::new(goal, Measure::Euclidean)),
            Self::Builtin(BuiltinHeuristic::LinearConflict) => Estimator::LinearConflict(LinearConflict::new(goal)),
            Self::Builtin(BuiltinHeuristic::PatternDatabase) => {
                return PatternDatabase::supply(store, goal, max_bytes, budget).map(Estimator::Pattern);
            }
        })
    }
}
