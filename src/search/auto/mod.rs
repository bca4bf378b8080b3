//! `auto`: it holds a path from its first step, and divides its effort between shortening that path with ever wider
//! beams and proving that nothing is shorter.
//!
//! The beams help the proof too: a path that is already shortest spares it its last pass, which costs several times as
//! much as all the others.

mod batched_idastar;
mod beams;
mod passes;
mod prover;

use super::approximate::Construction;
use super::{Engine, Findings, Limit, Limits, Observer, Progress, Stats};
use crate::heuristic::pattern::{TableStore, Tier};
use crate::puzzle::Board;
use beams::{Beams, DEADLINE, Setting};
pub use passes::{Forecast, Share, ShareReport, ShareSearcher};
use prover::Prover;

/// The nodes between decisions. It is fixed, so that how the caller slices the work cannot change them.
const QUANTUM: u64 = 4096;
/// A search that is paced by its node limit takes to the clock if, from this far into the time limit, its nodes are
/// not on course to run out by the `DEADLINE`. The clock would otherwise cut off its last and widest beam.
const CLOCK_REVIEW: f64 = 0.25;

/// What the work is planned by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    /// The nearer of the time and node limits, with whatever tables earlier searches have left.
    Clock,
    /// The node limit alone, so that the search repeats.
    Nodes,
}

// How much the prover may do, in nodes: a head start, plus a multiple of the beams' work.

/// Past this share of the limit the prover waits for two beams, so that a short limit does not end on the
/// constructive path.
const BEAMS_DUE: f64 = 0.1;
/// These come before the large tables are built, in case the search is stopped meanwhile.
const INSURANCE_BEAMS: u32 = 3;
/// It proves a board that is only lightly shuffled, with no beam at all.
const HEAD_START: u64 = 100_000;
/// Up to 16 cells, it proves most boards with none.
const SMALL_HEAD_START: u64 = 2_000_000;
/// With tables. It doubles with each beam that could be no wider, since more of those seldom find more.
const TABLES_RATIO: u64 = 16;
/// Without, a proof is within reach only when the path is this close to the lower bound.
const PROVABLE_GAP: usize = 10;
const NEAR_RATIO: u64 = 2;
/// A proof that is out of reach gets this fraction of the beams' work, which still raises the bound.
const FAR_DIVISOR: u64 = 64;
/// Other cores may prove far faster than one can run beams. The beams are never owed more than this for it.
const MOST_OWED: i64 = 10_000_000;

pub struct AutoSearch {
    stats: Stats,
    beams: Beams,
    prover: Prover,
    /// The share of the time limit that has gone, or 0 while the search is paced by nodes.
    time_spent: f64,
    pacing: Pacing,
    start: Board,
    goal: Board,
    limits: Limits,
    /// The nodes that the prover may generate before it waits for the beams.
    allowance: i64,
    /// The nodes that had been generated when the time limit began.
    earlier_work: u64,
}

impl AutoSearch {
    pub fn new(start: &Board, goal: &Board, limits: Limits, store: TableStore, ceiling: Tier, pacing: Pacing) -> Self {
        Self {
            stats: Stats::default(),
            beams: Beams::new(Construction::new(start, goal).finish()),
            prover: Prover::new(start.clone(), goal.clone(), store, ceiling, pacing),
            time_spent: 0.0,
            pacing,
            start: start.clone(),
            goal: goal.clone(),
            limits,
            allowance: if Tier::Quick.suits(goal.shape()) { SMALL_HEAD_START } else { HEAD_START } as i64,
            earlier_work: 0,
        }
    }

    fn is_proven(&self) -> bool {
        self.beams.path.len() == self.prover.lower_bound as usize
    }

    fn nodes_spent(&self) -> f64 {
        self.stats.generated as f64 / self.limits.generated as f64
    }

    /// The share that has gone of the limit that paces the search.
    fn spent(&self) -> f64 {
        self.time_spent.max(self.nodes_spent())
    }

    pub fn forecast(&self) -> Option<Forecast> {
        self.prover.forecast(self.beams.path.len())
    }

    /// Whether the proof deserves most of the effort.
    fn is_proving(&self) -> bool {
        let (done, spent) = ((self.stats.generated - self.earlier_work) as f64, self.spent());
        let is_in_time = |forecast: Forecast| forecast.in_all * spent <= done * (1.0 - spent);
        let is_in_reach = self.prover.is_earning() || self.forecast().is_none_or(is_in_time);
        self.prover.counts_on_tables() && (is_in_reach || self.beams.widest_made > 0)
    }

    fn should_prove(&self) -> bool {
        if self.beams.are_given_up() {
            true
        } else if self.beams.attempts_made < 2 && self.spent() > BEAMS_DUE {
            false
        } else if matches!(self.prover.findings().tables.awaited, Some((Tier::Large, ..1.0))) {
            self.beams.attempts_made >= INSURANCE_BEAMS
        } else {
            self.allowance >= 0
        }
    }

    fn improve(&mut self) {
        let (is_proving, before) = (self.is_proving(), self.stats.generated);
        let setting =
            Setting { start: &self.start, goal: &self.goal, limits: self.limits, is_proving, spent: self.spent() };
        self.beams.advance(QUANTUM, &setting, &mut self.stats);
        let work = self.stats.generated - before;
        self.allowance += if is_proving {
            (work * TABLES_RATIO) << self.beams.widest_made.min(8)
        } else if self.beams.path.len() <= self.prover.lower_bound as usize + PROVABLE_GAP
            && !self.prover.counts_on_tables()
        {
            work * NEAR_RATIO
        } else {
            work / FAR_DIVISOR
        } as i64;
    }

    fn prove(&mut self, budget: u64) {
        let (earlier, awaited) = (self.prover.stats.clone(), self.prover.findings().tables.awaited);
        self.prover.advance(budget, self.beams.path.len());
        self.stats.absorb(&self.prover.stats, &earlier);
        // Building tables is work too, but how much of it is left depends on the searches that came before. The large
        // ones are outside the time limit.
        if self.pacing == Pacing::Clock && awaited.is_some_and(|(tier, _)| tier != Tier::Large) {
            self.allowance -= budget as i64;
        }
        self.count_proving(self.prover.stats.generated - earlier.generated);
    }

    fn count_proving(&mut self, nodes: u64) {
        self.allowance = (self.allowance - nodes as i64).max(-MOST_OWED);
        // What it was granted while a proof seemed in reach lapses once it no longer does.
        if self.allowance > HEAD_START as i64 && self.prover.counts_on_tables() && !self.is_proving() {
            self.allowance = 0;
        }
        if let Some(path) = self.prover.findings().path.filter(|path| path.len() < self.beams.path.len()) {
            self.beams.path = path.to_vec();
        }
    }

    /// A share of the proof for another thread or worker. A search that counts its nodes keeps them to itself.
    pub fn lend(&mut self) -> Option<Share> {
        if self.limits.generated == u64::MAX && !self.is_proven() {
            self.prover.lend(self.beams.path.len())
        } else {
            None
        }
    }

    pub fn settle(&mut self, report: &ShareReport) {
        self.prover.settle(report);
        self.stats.add_work(report.expanded, report.generated);
        self.stats.enqueued += report.enqueued;
        self.count_proving(report.generated);
    }
}

impl Engine for AutoSearch {
    fn advance(&mut self, budget: u64, _: Option<&mut dyn Observer>) -> Progress {
        if !self.is_proven() {
            self.prover.take_up_tables();
        }
        let mut done = 0;
        while !self.is_proven() {
            if done >= budget {
                return Progress::Paused;
            }
            let before = self.stats.generated;
            let nodes_left = self.limits.generated - before;
            let proof_budget = QUANTUM.min(nodes_left.saturating_sub(self.prover.overrun()));
            if proof_budget > 0 && self.should_prove() {
                self.prove(proof_budget);
            } else if nodes_left > 0 && !self.beams.are_given_up() {
                self.improve();
            } else {
                return Progress::Stopped(Limit::Nodes);
            }
            done += QUANTUM.max(self.stats.generated - before);
        }
        Progress::Solved
    }

    fn findings(&self) -> Findings<'_> {
        Findings { path: Some(&self.beams.path), stats: &self.stats, ..self.prover.findings() }
    }

    fn set_time_spent(&mut self, share: f64) {
        if share > CLOCK_REVIEW && share > DEADLINE * self.nodes_spent() {
            self.pacing = Pacing::Clock;
        }
        if self.pacing == Pacing::Clock {
            self.time_spent = share;
        }
    }

    fn restart_clock(&mut self, ratio: f64) {
        self.beams.restart_clock(ratio, self.time_spent);
        (self.time_spent, self.earlier_work) = (0.0, self.stats.generated);
    }

    fn as_auto(&self) -> Option<&AutoSearch> {
        Some(self)
    }

    fn as_auto_mut(&mut self) -> Option<&mut AutoSearch> {
        Some(self)
    }
}

#[cfg(test)]
mod tests;
