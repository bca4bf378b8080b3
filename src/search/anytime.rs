//! `auto`: it holds a path from its first step, and works towards a proven shortest one.

use super::constructive::Construction;
use super::optimal::OptimalSearch;
use super::{Limit, Limits, Progress, Stats};
use crate::heuristic::pattern::Tier;
use crate::puzzle::{Board, Direction};

pub struct AnytimeSearch {
    pub stats: Stats,
    /// The best so far.
    pub path: Vec<Direction>,
    pub prover: OptimalSearch,
    limits: Limits,
}

impl AnytimeSearch {
    pub fn new(start: &Board, goal: &Board, limits: Limits, ceiling: Tier) -> Self {
        Self {
            stats: Stats::default(),
            path: Construction::new(start, goal).finish(),
            prover: OptimalSearch::new(start.clone(), goal.clone(), ceiling),
            limits,
        }
    }

    pub fn advance(&mut self, budget: u64) -> Progress {
        let allowed = self.limits.generated.saturating_sub(self.stats.generated);
        if allowed == 0 {
            return Progress::Stopped(Limit::Nodes);
        }
        if let Some(path) = self.prover.advance(budget.min(allowed), &mut self.stats) {
            self.path = path;
        }
        if self.path.len() == self.prover.lower_bound as usize { Progress::Solved } else { Progress::Paused }
    }
}
