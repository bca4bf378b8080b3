//! The formula for f, in whole numbers.

use crate::heuristic::{Estimate, ONE_MOVE};

/// f, in millionths of a move.
pub type Priority = u64;

const UNIT_WEIGHT: u64 = 1000;

/// The factors of g and h in f, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights {
    cost: u64,
    estimate: u64,
}

impl Weights {
    /// f = g
    pub const COST_ONLY: Self = Self { cost: UNIT_WEIGHT, estimate: 0 };
    /// f = h
    pub const ESTIMATE_ONLY: Self = Self { cost: 0, estimate: UNIT_WEIGHT };
    /// The priority that one move stands for.
    pub const MOVE: Priority = UNIT_WEIGHT * ONE_MOVE as u64;

    /// f = (2 − alpha)·g + alpha·h, for alpha from 0 to 2.
    pub fn from_alpha(alpha: f64) -> Self {
        let estimate = (alpha * UNIT_WEIGHT as f64).round() as u64;
        Self { cost: 2 * UNIT_WEIGHT - estimate, estimate }
    }

    /// f = g + weight·h
    pub fn from_weight(weight: f64) -> Self {
        Self { cost: UNIT_WEIGHT, estimate: (weight * UNIT_WEIGHT as f64).round() as u64 }
    }

    /// How many times more h weighs than g.
    pub fn ratio(self) -> f64 {
        self.estimate as f64 / self.cost as f64
    }

    #[inline]
    pub fn priority(self, g: u32, estimate: Estimate) -> Priority {
        self.cost * u64::from(ONE_MOVE) * u64::from(g) + self.estimate * u64::from(estimate)
    }

    /// The estimate that gave a priority, unless it had no weight.
    #[inline]
    pub fn estimate_in(self, priority: Priority, g: u32) -> Option<Estimate> {
        (priority - self.priority(g, 0)).checked_div(self.estimate).map(|estimate| estimate as Estimate)
    }

    pub fn in_moves(priority: Priority) -> f64 {
        priority as f64 / Self::MOVE as f64
    }

    pub fn is_greedy(self) -> bool {
        self.cost == 0
    }

    /// Whether h weighs more than g, which gives up the shortest path for speed.
    pub fn is_inflated(self) -> bool {
        self.estimate > self.cost
    }

    /// The least cost of a solution that has a node of at least this priority on it.
    ///
    /// With an admissible h, no node on a path that costs n has an f above n times the larger weight.
    pub fn cost_implied_by(self, priority: Priority) -> u32 {
        priority.div_ceil(self.cost.max(self.estimate) * u64::from(ONE_MOVE)) as u32
    }
}
