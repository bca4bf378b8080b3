//! The heuristics that a caller chooses from, and how each is made.

use crate::error::{Result, refusal};
use crate::heuristic::pattern::{PatternDatabase, Supply, TableStore};
use crate::heuristic::{
    Custom, Estimator, Gaschnig, HeuristicFunction, LinearConflict, Measure, Nilsson, PerTile, WalkingDistance,
    WithBlank,
};
use crate::names::named_enum;
use crate::puzzle::{Board, MoveCosts};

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
        RowColumn,
        Gaschnig,
        WalkingDistance,
        Nilsson,
    }
}

/// What a heuristic is.
pub struct HeuristicTraits {
    /// What it measures, for a sentence such as "… is 11".
    pub in_words: &'static str,
    /// What it takes for each tile, or takes at least.
    pub measure: Measure,
    /// Whether it is no more than the sum of those, and so can count the blank.
    pub is_per_tile: bool,
    pub is_admissible: bool,
}

impl BuiltinHeuristic {
    /// There is no catch-all arm, so a new heuristic does not compile until it has said whether it overestimates.
    pub fn traits(self) -> HeuristicTraits {
        let (in_words, measure, is_per_tile, is_admissible) = match self {
            Self::Manhattan => ("Manhattan distance", Measure::Manhattan, true, true),
            Self::Misplaced => ("the number of misplaced tiles", Measure::Misplaced, true, true),
            Self::Euclidean => ("Euclidean distance", Measure::Euclidean, true, true),
            Self::RowColumn => ("the number out of row and out of column", Measure::RowColumn, true, true),
            Self::LinearConflict => ("Manhattan distance with linear conflict", Measure::Manhattan, false, true),
            Self::PatternDatabase => ("Tilestar’s pattern database", Measure::Manhattan, false, true),
            Self::Gaschnig => ("Gaschnig’s heuristic", Measure::Misplaced, false, true),
            Self::WalkingDistance => ("walking distance", Measure::Manhattan, false, true),
            Self::Nilsson => ("Nilsson’s sequence score", Measure::Manhattan, false, false),
        };
        HeuristicTraits { in_words, measure, is_per_tile, is_admissible }
    }

    pub fn needs_tables(self) -> bool {
        self == Self::PatternDatabase
    }

    /// Whether it is defined for this goal.
    pub fn check(self, goal: &Board) -> Result<()> {
        match self {
            Self::WalkingDistance if !WalkingDistance::suits(goal.shape()) => {
                Err(refusal!(BadOption, "the heuristic walking-distance needs sides of up to 4"))
            }
            Self::Nilsson if !Nilsson::suits(goal) => Err(refusal!(
                BadOption,
                "the heuristic nilsson needs a 3x3 goal with the blank in the centre, such as snail"
            )),
            _ => Ok(()),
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
    /// Whether it is known never to overestimate, if it leaves the blank out.
    pub fn is_admissible(&self) -> bool {
        matches!(self, Self::Builtin(name) if name.traits().is_admissible)
    }

    pub fn can_count_blank(&self) -> bool {
        matches!(self, Self::Builtin(name) if name.traits().is_per_tile)
    }

    pub fn in_words(&self) -> &'static str {
        if let Self::Builtin(name) = self { name.traits().in_words } else { "the given heuristic" }
    }
}

/// A heuristic with all that settles its values.
#[derive(Clone)]
pub struct Estimation {
    pub heuristic: ChosenHeuristic,
    /// Only where the heuristic can.
    pub counts_blank: bool,
    /// A caller's function is taken to allow for them itself.
    pub costs: MoveCosts,
}

impl Estimation {
    /// Gives the heuristic for a goal that it suits, after doing up to `budget` of work on any tables that it needs.
    pub fn supply(&self, goal: &Board, store: &TableStore, max_bytes: usize, budget: u64) -> Supply<Estimator> {
        use BuiltinHeuristic as Name;
        let name = match &self.heuristic {
            ChosenHeuristic::Builtin(name) => *name,
            ChosenHeuristic::Function(function) => {
                return Supply::Ready(Estimator::Custom(Custom::new(function.clone(), goal.shape())));
            }
        };
        let measure = name.traits().measure;
        let weigh = |moves: Estimator| moves.weighted(measure, goal, &self.costs);
        Supply::Ready(weigh(match name {
            _ if self.counts_blank => Estimator::WithBlank(WithBlank::new(goal, measure)),
            Name::Manhattan | Name::Misplaced | Name::Euclidean | Name::RowColumn => {
                Estimator::PerTile(PerTile::new(goal, measure))
            }
            Name::LinearConflict => Estimator::LinearConflict(LinearConflict::new(goal)),
            Name::Gaschnig => Estimator::Gaschnig(Gaschnig::new(goal)),
            Name::WalkingDistance => Estimator::WalkingDistance(Box::new(WalkingDistance::new(goal))),
            Name::Nilsson => Estimator::Nilsson(Nilsson::new(goal)),
            Name::PatternDatabase => {
                return PatternDatabase::supply(store, goal, max_bytes, budget).map(Estimator::Pattern).map(weigh);
            }
        }))
    }
}
