//! Raises the lower bound by IDA\*, until it meets the path in hand or a shorter path turns up.
//!
//! Better pattern databases make the search faster but take longer to build, and how hard a board is cannot be told in
//! advance. So it begins with linear conflict and no tables, and moves up a tier once it has searched for about as long
//! as that tier takes to build. Building then never costs much more than the searching that has been done already.

use super::batch;
use super::passes::Passes;
use super::pushes::{self, CrossingSearch, Crossings, PushPasses};
use crate::heuristic::pattern::{Key, Supply, TableStore, Tier};
use crate::heuristic::{Estimator, LinearConflict};
use crate::puzzle::{Board, Direction, Metric, MoveCosts, MoveOrder};
use crate::search::{
    Bounds, Conventions, DeepeningSearch, Duplicates, Engine, Findings, Forecast, GoalTest, Limits, Problem, Stats,
    Subproblem, SubproblemReport, TableUse, TieBreak, Weights,
};

/// In generated nodes. No 3×3 board needs as many as the first, after which a 5×5 goes straight to the large tables.
const BEFORE_TABLES: u64 = 100_000;
const BEFORE_STANDARD: u64 = 4_000_000;
const BEFORE_LARGE: u64 = 10_000_000;

/// What the work is planned by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// The nearer of the time and node limits, with whatever tables earlier searches have left.
    Clock,
    /// The node limit alone, so that the search repeats.
    Nodes,
}

/// The passes of IDA\* with one set of tables.
pub trait TablePasses {
    /// `to_beat` is the length of the path in hand.
    fn advance(&mut self, budget: u64, to_beat: usize);
    fn stats(&self) -> &Stats;
    /// That of the present pass.
    fn bound(&self) -> u32;
    fn path(&self) -> Option<&[Direction]>;
    /// The work that is left to prove a path of this length.
    fn forecast(&self, length: usize) -> Option<Forecast>;

    fn assign(&mut self, _to_beat: usize) -> Option<Subproblem> {
        None
    }

    fn report(&mut self, _report: &SubproblemReport) {}
}

enum Stage {
    Plain(Box<dyn Engine>),
    /// With the fraction built.
    Waiting(Tier, f64),
    WithTables(Tier, Box<dyn TablePasses>),
}

pub struct Prover {
    start: Board,
    goal: Board,
    metric: Metric,
    store: TableStore,
    /// Names the goal's tables of any tier, if it has some.
    key: Option<Key>,
    stage: Stage,
    /// The best tier that may be built.
    ceiling: Option<Tier>,
    refused: Option<Tier>,
    pacing: Pacing,
    /// Over all stages.
    pub stats: Stats,
    pub lower_bound: u32,
}

impl Prover {
    pub fn new(start: Board, goal: Board, metric: Metric, store: TableStore, ceiling: Tier, pacing: Pacing) -> Self {
        let has_tables = start != goal && Tier::ALL.iter().any(|tier| tier.suits(goal.shape()));
        let mut prover = Self {
            key: has_tables.then(|| Key { metric, ..Key::new(&goal, ceiling) }),
            metric,
            stage: Stage::Waiting(ceiling, 0.0),
            ceiling: Some(ceiling),
            refused: None,
            pacing,
            stats: Stats::default(),
            lower_bound: match metric {
                Metric::Moves => start.manhattan_distance(&goal) as u32,
                Metric::Pushes => Crossings::new(&start, &goal).bound(),
            },
            start,
            goal,
            store,
        };
        prover.stage = match pacing {
            Pacing::Clock => prover.best_ready().map(|tier| Stage::Waiting(tier, 1.0)),
            // A search that is to repeat cannot depend on what is in the store.
            Pacing::Nodes => prover.best_up_to(Some(Tier::Standard)).map(|tier| Stage::Waiting(tier, 0.0)),
        }
        .unwrap_or_else(|| prover.without_tables());
        prover
    }

    fn best_up_to(&self, ceiling: Option<Tier>) -> Option<Tier> {
        Tier::ALL.into_iter().rfind(|&tier| Some(tier) <= ceiling && self.exists(tier))
    }

    fn exists(&self, tier: Tier) -> bool {
        self.key.is_some_and(|key| Key { tier, ..key }.exists())
    }

    /// The best tables in the store, if they are better than those in use.
    fn best_ready(&self) -> Option<Tier> {
        let (key, in_use) = (self.key?, self.tier());
        Tier::ALL.into_iter().rfind(|&tier| Some(tier) > in_use && self.store.has(Key { tier, ..key }))
    }

    fn tier(&self) -> Option<Tier> {
        if let Stage::WithTables(tier, ..) = self.stage { Some(tier) } else { None }
    }

    /// Whether it has, or is about to have, tables to prove with.
    pub fn expects_tables(&self) -> bool {
        !matches!(self.stage, Stage::Plain(_)) || self.best_up_to(self.ceiling).is_some()
    }

    /// Whether it has tables, and more work would bring better ones or the advice to allow them. A forecast says little
    /// until then.
    pub fn may_upgrade(&self) -> bool {
        self.tier().is_some() && self.tier() < self.best_up_to(Some(Tier::Large)) && self.tier_due().is_none()
    }

    /// The most nodes by which `advance` may pass its budget.
    pub fn overrun(&self) -> u64 {
        if self.tier().is_some() { batch::ROOM.max(pushes::ROOM) as u64 } else { 0 }
    }

    fn without_tables(&self) -> Stage {
        if self.metric == Metric::Pushes {
            return Stage::Plain(Box::new(CrossingSearch::new(&self.start, &self.goal)));
        }
        let problem = Problem {
            start: self.start.clone(),
            goal: self.goal.clone(),
            costs: MoveCosts::UNIT,
            heuristic: Estimator::LinearConflict(LinearConflict::new(&self.goal)),
            weights: Weights::from_alpha(1.0),
            conventions: Conventions {
                move_order: MoveOrder::LRUD,
                tie_break: TieBreak::LowH,
                duplicates: Duplicates::SkipParent,
                goal_test: GoalTest::OnRemoval,
            },
            limits: Limits::NONE,
        };
        Stage::Plain(Box::new(DeepeningSearch::new(problem, Bounds::default())))
    }

    fn passes(&self, key: Key, budget: u64) -> Supply<Box<dyn TablePasses>> {
        let Self { start, goal, store, .. } = self;
        match key.metric {
            Metric::Moves => {
                store.bit_tables(key, budget).map(|tables| Box::new(Passes::new(&tables, key.tier, start, goal)) as _)
            }
            Metric::Pushes => store
                .push_tables(key, budget)
                .map(|tables| Box::new(PushPasses::new(tables, start, goal, self.lower_bound)) as _),
        }
    }

    fn await_tables(&mut self, tier: Tier, budget: u64) {
        self.stage = match self.key.map_or(Supply::Refused, |key| self.passes(Key { tier, ..key }, budget)) {
            Supply::Building(fraction) => Stage::Waiting(tier, fraction),
            Supply::Ready(passes) => Stage::WithTables(tier, passes),
            Supply::Refused => {
                self.refused = Some(tier);
                self.ceiling = self.best_up_to(Tier::ALL.into_iter().rfind(|&lower| lower < tier));
                self.ceiling.map_or_else(|| self.without_tables(), |lower| Stage::Waiting(lower, 0.0))
            }
        };
    }

    /// The next tier, once the search has cost about as much as building it would, whether or not it may be built.
    fn tier_due(&self) -> Option<Tier> {
        match &self.stage {
            Stage::Plain(search) if search.findings().stats.generated > BEFORE_TABLES => {
                Tier::ALL.into_iter().find(|&tier| self.exists(tier))
            }
            Stage::WithTables(Tier::Quick, ..) if self.store.spend_on_quick(0) > BEFORE_STANDARD => {
                Some(Tier::Standard)
            }
            Stage::WithTables(Tier::Standard, passes) if passes.stats().generated > BEFORE_LARGE => {
                Some(Tier::Large).filter(|&tier| self.exists(tier))
            }
            _ => None,
        }
    }

    /// `to_beat` is the length of the path in hand.
    pub fn advance(&mut self, budget: u64, to_beat: usize) {
        match &mut self.stage {
            &mut Stage::Waiting(tier, _) => return self.await_tables(tier, budget),
            Stage::Plain(search) => drop(search.advance_within(budget, &mut self.stats)),
            Stage::WithTables(tier, passes) => {
                let earlier = passes.stats().clone();
                passes.advance(budget, to_beat);
                self.stats.absorb(passes.stats(), &earlier);
                if *tier == Tier::Quick {
                    self.store.spend_on_quick(passes.stats().generated - earlier.generated);
                }
            }
        }
        self.raise_bound();
        if let Some(tier) = self.tier_due().filter(|&tier| {
            Some(tier) <= self.ceiling && self.findings().path.is_none_or(|path| self.metric.of(path) >= to_beat)
        }) {
            self.stage = Stage::Waiting(tier, 0.0);
            if tier == Tier::Standard {
                self.store.reset_spent_on_quick();
            }
        }
    }

    /// Moves to better tables that another search or a cache has put in the store.
    pub fn take_up_tables(&mut self) {
        if self.pacing == Pacing::Clock
            && !matches!(self.stage, Stage::Waiting(..))
            && let Some(tier) = self.best_ready()
        {
            self.await_tables(tier, 0);
        }
    }

    fn raise_bound(&mut self) {
        self.lower_bound = self.lower_bound.max(match &self.stage {
            Stage::Plain(search) => search.findings().lower_bound,
            Stage::Waiting(..) => 0,
            Stage::WithTables(.., passes) => passes.bound(),
        });
    }

    pub fn assign(&mut self, to_beat: usize) -> Option<Subproblem> {
        if let Stage::WithTables(.., passes) = &mut self.stage { passes.assign(to_beat) } else { None }
    }

    pub fn report(&mut self, report: &SubproblemReport) {
        if let Stage::WithTables(.., passes) = &mut self.stage {
            passes.report(report);
        }
        self.raise_bound();
    }

    pub fn forecast(&self, length: usize) -> Option<Forecast> {
        let Stage::WithTables(.., passes) = &self.stage else { return None };
        // While it goes over the passes that other tables have made, it cannot say when the bound will next rise.
        passes.forecast(length).filter(|_| passes.bound() == self.lower_bound)
    }

    pub fn findings(&self) -> Findings<'_> {
        let (path, awaited) = match &self.stage {
            Stage::Plain(search) => (search.findings().path, None),
            &Stage::Waiting(tier, fraction) => (None, Some((tier, fraction))),
            Stage::WithTables(.., passes) => (passes.path(), None),
        };
        let wants_large = self.refused.is_none() && self.tier_due() == Some(Tier::Large);
        let tables = TableUse { in_use: self.tier(), awaited, refused: self.refused, wants_large };
        Findings { path, lower_bound: self.lower_bound, proves_bounds: true, tables, ..Findings::of(&self.stats) }
    }
}
