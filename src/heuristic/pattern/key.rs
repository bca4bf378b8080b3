//! Which set of one-bit tables serves a goal, and what its file is called.

use super::partition::Tier;
use super::symmetry::Symmetry;
use crate::puzzle::{Board, Metric, Shape};

/// Begins every file's name. Raise the version when the partition or the layout of a file changes.
pub const FILE_PREFIX: &str = "tables-v1-";

/// Names a set of bit tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub shape: Shape,
    pub blank: usize,
    pub tier: Tier,
    pub metric: Metric,
}

impl Key {
    pub fn new(goal: &Board, tier: Tier) -> Self {
        Self { shape: goal.shape(), blank: Symmetry::all(goal)[0].goal_blank(), tier, metric: Metric::Moves }
    }

    /// Whether there are such tables. Those of pushes have no quick tier, and none above 16 cells.
    pub fn exists(self) -> bool {
        self.tier.suits(self.shape)
            && (self.metric == Metric::Moves || (self.tier != Tier::Quick && Tier::Standard.suits(self.shape)))
    }

    pub fn name(self) -> String {
        let metric = if self.metric == Metric::Pushes { "-pushes" } else { "" };
        format!("{FILE_PREFIX}{}-blank{}{metric}", self.shape, self.blank)
    }

    pub fn of_large(name: &str) -> Option<Self> {
        let kinds = [(4, 0), (4, 1), (4, 5), (5, 0), (5, 1), (5, 2), (5, 6), (5, 7), (5, 12)];
        let key = |(side, blank), metric| {
            Some(Self { shape: Shape::new(side, side).ok()?, blank, tier: Tier::Large, metric })
        };
        let keys = kinds.into_iter().flat_map(|kind| [key(kind, Metric::Moves), key(kind, Metric::Pushes)]).flatten();
        keys.filter(|key| key.exists()).find(|key| key.name() == name)
    }
}
