//! A proven shortest path, spending on tables only what the board turns out to deserve.
//!
//! It begins with no tables, and moves up a tier once it has searched for about as long as that tier takes to build.
//! Each tier carries on from the bound that the one before has proven.

use super::Pacing;
use super::batched_idastar::{BatchedIdaStar, ROOM};
use crate::heuristic::pattern::{Key, Supply, TableStore, Tier};
use crate::heuristic::{Estimator, LinearConflict};
use crate::puzzle::{Board, MoveCosts, MoveOrder};
use crate::search::{
    Bounds, Conventions, DeepeningSearch, Duplicates, Engine, Findings, GoalTest, Limits, Observer, Problem, Progress,
    Stats, TableUse, TieBreak, Weights,
};

/// In generated nodes. No 3×3 board needs as many as the first.
const BEFORE_QUICK: u64 = 100_000;
const BEFORE_STANDARD: u64 = 4_000_000;
const BEFORE_LARGE: u64 = 10_000_000;

enum Stage {
    /// With the tables that it uses, if any.
    Searching(Option<Tier>, Box<dyn Engine>),
    /// With the fraction built.
    Waiting(Tier, f64),
}

pub struct Prover {
    start: Board,
    goal: Board,
    store: TableStore,
    stage: Stage,
    /// The best tier that may be built. Above 16 cells there is none.
    ceiling: Option<Tier>,
    refused: Option<Tier>,
    /// Over all stages.
    stats: Stats,
    lower_bound: u32,
}

impl Prover {
    pub fn new(start: Board, goal: Board, store: TableStore, ceiling: Tier, pacing: Pacing) -> Self {
        let ceiling = Tier::highest(goal.shape()).min(Some(ceiling));
        let is_ready = |&tier: &Tier| store.finished(Key::new(&goal, tier)).is_some();
        let first = ceiling.filter(|_| start != goal).and_then(|ceiling| match pacing {
            Pacing::Clock => [Tier::Large, Tier::Standard, Tier::Quick].into_iter().find(is_ready),
            // A search that is to repeat cannot depend on what is in the store.
            Pacing::Nodes => Some(ceiling.min(Tier::Standard)),
        });
        let stage = match first {
            Some(tier) => Stage::Waiting(tier, f64::from(is_ready(&tier))),
            None => Self::without_tables(&start, &goal),
        };
        let lower_bound = start.manhattan_distance(&goal) as u32;
        Self { start, goal, store, stage, ceiling, refused: None, stats: Stats::default(), lower_bound }
    }

    /// The most nodes by which `advance` may pass its budget.
    pub fn overrun(&self) -> u64 {
        if matches!(self.stage, Stage::Searching(Some(_), _)) { ROOM as u64 } else { 0 }
    }

    fn without_tables(start: &Board, goal: &Board) -> Stage {
        let problem = Problem {
            start: start.clone(),
            goal: goal.clone(),
            costs: MoveCosts::UNIT,
            heuristic: Estimator::LinearConflict(LinearConflict::new(goal)),
            weights: Weights::from_alpha(1.0),
            conventions: Conventions {
                move_order: MoveOrder::LRUD,
                tie_break: TieBreak::LowH,
                duplicates: Duplicates::SkipParent,
                goal_test: GoalTest::OnRemoval,
            },
            limits: Limits::NONE,
        };
        Stage::Searching(None, Box::new(DeepeningSearch::new(problem, Bounds::default())))
    }

    fn await_tables(&mut self, tier: Tier, budget: u64) {
        self.stage = match self.store.bit_tables(Key::new(&self.goal, tier), budget) {
            Supply::Building(fraction) => Stage::Waiting(tier, fraction),
            Supply::Ready(tables) => {
                let search = BatchedIdaStar::new(tables, &self.start, &self.goal, self.lower_bound);
                Stage::Searching(Some(tier), Box::new(search))
            }
            Supply::Refused => {
                self.refused = Some(tier);
                self.ceiling = [Tier::Standard, Tier::Quick].into_iter().find(|&lower| lower < tier);
                let without_tables = || Self::without_tables(&self.start, &self.goal);
                self.ceiling.map_or_else(without_tables, |lower| Stage::Waiting(lower, 0.0))
            }
        };
    }
}

impl Engine for Prover {
    fn advance(&mut self, budget: u64, _: Option<&mut dyn Observer>) -> Progress {
        let (tier, search) = match &mut self.stage {
            Stage::Searching(tier, search) => (*tier, search),
            &mut Stage::Waiting(tier, _) => {
                self.await_tables(tier, budget);
                return Progress::Paused;
            }
        };
        let spent_before = search.findings().stats.generated;
        let progress = search.advance_within(budget, &mut self.stats);
        let Findings { lower_bound, stats, .. } = search.findings();
        self.lower_bound = self.lower_bound.max(lower_bound);
        let deserved = match tier {
            None => (spent_before > BEFORE_QUICK).then_some(Tier::Quick),
            Some(Tier::Quick) => {
                (self.store.spend_on_quick(stats.generated - spent_before) > BEFORE_STANDARD).then_some(Tier::Standard)
            }
            Some(Tier::Standard) => (spent_before > BEFORE_LARGE).then_some(Tier::Large),
            Some(Tier::Large) => None,
        };
        if let Some(tier) = deserved.filter(|&tier| progress != Progress::Solved && Some(tier) <= self.ceiling) {
            self.stage = Stage::Waiting(tier, 0.0);
            if tier == Tier::Standard {
                self.store.reset_spent_on_quick();
            }
        }
        progress
    }

    fn findings(&self) -> Findings<'_> {
        let (path, in_use, awaited) = match self.stage {
            Stage::Searching(tier, ref search) => (search.findings().path, tier, None),
            Stage::Waiting(tier, fraction) => (None, None, Some((tier, fraction))),
        };
        let has_outgrown = matches!(&self.stage, Stage::Searching(Some(Tier::Standard), search) if search.findings().stats.generated > BEFORE_LARGE);
        let wants_large = has_outgrown && self.refused.is_none() && self.ceiling < Tier::highest(self.goal.shape());
        let tables = TableUse { in_use, awaited, refused: self.refused, wants_large };
        Findings { path, lower_bound: self.lower_bound, proves_bounds: true, tables, ..Findings::of(&self.stats) }
    }
}
