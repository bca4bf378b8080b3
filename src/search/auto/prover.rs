//! A proven shortest path, spending on tables only what the board turns out to deserve.
//!
//! It begins with no tables, and moves up a tier once it has searched for about as long as that tier takes to build.
//! Each tier carries on from the bound that the one before has proven.

use std::cell::Cell;

use super::batched_idastar::BatchedIdaStar;
use crate::heuristic::pattern::{self, BIT_TABLE_CELLS, Key, Supply, Tier};
use crate::heuristic::{Estimator, LinearConflict};
use crate::puzzle::{Board, Direction, MoveOrder};
use crate::search::{
    Conventions, DeepeningSearch, Duplicates, GoalTest, Limits, Problem, Progress, Silent, Stats, TieBreak, Weights,
};

/// In generated nodes. No 3×3 board needs as many as the first.
const BEFORE_QUICK: u64 = 100_000;
const BEFORE_STANDARD: u64 = 4_000_000;
const BEFORE_LARGE: u64 = 10_000_000;

thread_local! {
    /// The nodes spent on quick tables over all calls: many middling boards deserve better ones as one hard board does.
    static SPENT_ON_QUICK: Cell<u64> = const { Cell::new(0) };
}

enum Stage {
    WithoutTables(Box<DeepeningSearch>),
    /// With the fraction built.
    Waiting(Tier, f64),
    WithTables(Tier, Box<BatchedIdaStar>),
}

pub struct Prover {
    start: Board,
    goal: Board,
    stage: Stage,
    /// The best tier that may be built. Above 16 cells there is none.
    ceiling: Option<Tier>,
    /// Nodes generated in the present stage.
    spent: u64,
    /// No solution is shorter.
    pub lower_bound: u32,
    pub refused: Option<Tier>,
}

impl Prover {
    pub fn new(start: Board, goal: Board, ceiling: Tier) -> Self {
        let shape = goal.shape();
        let fitting = if (shape.rows(), shape.cols()) == (4, 4) { Tier::Large } else { Tier::Standard };
        let ceiling = (shape.cells() <= BIT_TABLE_CELLS).then_some(ceiling.min(fitting));
        let is_ready = |&tier: &Tier| ceiling.is_some() && start != goal && pattern::is_ready(Key::new(&goal, tier));
        let stage = match [Tier::Large, Tier::Standard, Tier::Quick].into_iter().find(is_ready) {
            Some(tier) => Stage::Waiting(tier, 1.0),
            None => Self::without_tables(&start, &goal),
        };
        Self {
            lower_bound: start.manhattan_distance(&goal) as u32,
            start,
            goal,
            stage,
            ceiling,
            spent: 0,
            refused: None,
        }
    }

    fn without_tables(start: &Board, goal: &Board) -> Stage {
        let problem = Problem {
            start: start.clone(),
            goal: goal.clone(),
            heuristic: Estimator::LinearConflict(LinearConflict::new(goal)),
            weights: Weights::from_alpha(1.0),
            conventions: Conventions {
                move_order: MoveOrder::LRUD,
                tie_break: TieBreak::LowH,
                duplicates: Duplicates::SkipParent,
                goal_test: GoalTest::OnRemoval,
            },
            limits: Limits { generated: u64::MAX, memory_bytes: usize::MAX, depth: u32::MAX },
        };
        Stage::WithoutTables(Box::new(DeepeningSearch::new(problem, 0)))
    }

    /// The tables being waited for, and the fraction built.
    pub fn building(&self) -> Option<(Key, f64)> {
        if let Stage::Waiting(tier, fraction) = self.stage {
            Some((Key::new(&self.goal, tier), fraction))
        } else {
            None
        }
    }

    pub fn tier(&self) -> Option<Tier> {
        if let Stage::WithTables(tier, _) = self.stage { Some(tier) } else { None }
    }

    /// Works for about `budget` nodes, adding to `stats`, and gives the path once it is found.
    pub fn advance(&mut self, budget: u64, stats: &mut Stats) -> Option<Vec<Direction>> {
        let before = stats.generated;
        let (path, next) = match &mut self.stage {
            Stage::Waiting(tier, _) => {
                let tier = *tier;
                self.await_tables(tier, budget);
                return None;
            }
            Stage::WithoutTables(search) => {
                let earlier = search.stats.clone();
                let solved = search.advance(budget, &mut Silent) == Progress::Solved;
                stats.absorb(&search.stats, &earlier);
                self.lower_bound = self.lower_bound.max(search.lower_bound());
                (search.path.take().filter(|_| solved), (self.spent > BEFORE_QUICK).then_some(Tier::Quick))
            }
            Stage::WithTables(tier, search) => {
                let path = search.advance(budget, stats);
                self.lower_bound = search.bound;
                let next = if *tier == Tier::Quick {
                    SPENT_ON_QUICK.set(SPENT_ON_QUICK.get() + stats.generated - before);
                    (SPENT_ON_QUICK.get() > BEFORE_STANDARD).then_some(Tier::Standard)
                } else {
                    (*tier == Tier::Standard && self.spent > BEFORE_LARGE).then_some(Tier::Large)
                };
                (path, next)
            }
        };
        self.spent += stats.generated - before;
        if let Some(tier) = next.filter(|&tier| path.is_none() && Some(tier) <= self.ceiling) {
            (self.stage, self.spent) = (Stage::Waiting(tier, 0.0), 0);
            if tier == Tier::Standard {
                SPENT_ON_QUICK.set(0);
            }
        }
        path
    }

    fn await_tables(&mut self, tier: Tier, budget: u64) {
        self.stage = match pattern::supply(Key::new(&self.goal, tier), budget) {
            Supply::Building(fraction) => Stage::Waiting(tier, fraction),
            Supply::Ready(tables) => Stage::WithTables(
                tier,
                Box::new(BatchedIdaStar::new(tables, &self.start, &self.goal, self.lower_bound)),
            ),
            Supply::Refused => {
                self.refused = Some(tier);
                self.ceiling = [Tier::Standard, Tier::Quick].into_iter().find(|&lower| lower < tier);
                self.ceiling
                    .map_or_else(|| Self::without_tables(&self.start, &self.goal), |lower| Stage::Waiting(lower, 0.0))
            }
        };
    }
}
