//! The trait that every search implements.

use super::{Observer, Progress, Stats, Subproblem, SubproblemReport};
use crate::heuristic::Estimator;
use crate::heuristic::pattern::Tier;
use crate::puzzle::Direction;

/// A search that can pause.
pub trait Engine {
    /// Does about `budget` nodes of work. Only the textbook engines have steps to show an observer. The graph and
    /// deepening engines compile their loops a second time for when there is none, so that watching costs nothing then.
    fn advance(&mut self, budget: u64, observer: Option<&mut dyn Observer>) -> Progress;

    fn findings(&self) -> Findings<'_>;

    /// Tells an engine that plans its work what fraction of the time limit has gone.
    fn set_time_spent(&mut self, _fraction: f64) {}

    /// Tells such an engine that a new time limit begins now, which is `ratio` times as long as the last.
    fn restart_clock(&mut self, _ratio: f64) {}

    /// The work that it has done, in the units of its forecast.
    fn work(&self) -> u64 {
        self.findings().stats.generated
    }

    /// The work that is left to prove the path in hand, if the engine can tell.
    fn forecast(&self) -> Option<Forecast> {
        None
    }

    /// A part of its proof for another thread to search, if it has one to spare.
    fn assign(&mut self) -> Option<Subproblem> {
        None
    }

    /// Takes in what the search of an assigned subproblem has found.
    fn report(&mut self, _report: &SubproblemReport) {}

    /// Advances as a part of a larger search, whose counts are `totals`.
    fn advance_within(&mut self, budget: u64, totals: &mut Stats) -> Progress {
        let earlier = self.findings().stats.clone();
        let progress = self.advance(budget, None);
        totals.absorb(self.findings().stats, &earlier);
        progress
    }
}

/// What an engine knows so far.
pub struct Findings<'a> {
    pub stats: &'a Stats,
    /// The best that it holds.
    pub path: Option<&'a [Direction]>,
    /// The moves to the local minimum that it has stopped on.
    pub dead_end: Option<&'a [Direction]>,
    /// No solution costs less, by the costs that the engine was given.
    pub lower_bound: u32,
    /// False under the settings that are defined to prove nothing.
    pub proves_bounds: bool,
    /// A textbook search's heuristic.
    pub heuristic: Option<&'a Estimator>,
    pub tables: TableUse,
}

impl<'a> Findings<'a> {
    /// No path and no claim, for an engine to add what it knows to.
    pub fn of(stats: &'a Stats) -> Self {
        Self {
            stats,
            path: None,
            dead_end: None,
            lower_bound: 0,
            proves_bounds: false,
            heuristic: None,
            tables: TableUse::default(),
        }
    }
}

/// The work that is left, in a proof's generated nodes.
#[derive(Clone, Copy)]
pub struct Forecast {
    /// Of the present pass, what is done.
    pub fraction: f64,
    pub in_pass: f64,
    /// To prove the path in hand.
    pub in_all: f64,
}

/// How a search stands with its pattern databases.
#[derive(Clone, Copy, Default)]
pub struct TableUse {
    pub in_use: Option<Tier>,
    /// With the fraction built.
    pub awaited: Option<(Tier, f64)>,
    /// There was not the memory for these.
    pub refused: Option<Tier>,
    /// The search has gone on for long enough to earn the large tables, but may not build them.
    pub wants_large: bool,
}
