//! `auto`: an anytime search that holds a path from its first step, and works on it from both sides.
//!
//! - The *beams* lower the upper bound. The first path is built row by row, as a person would, and ever wider beam
//!   searches replace it with shorter ones.
//! - The *prover* raises the lower bound, by IDA\*. The search ends when the two bounds meet.
//!
//! A path's length is its moves or its pushes, as the `Metric` says. Each has its own beam and its own IDA\*.
//!
//! The beams help the proof too: a path that is already shortest spares IDA\* its last pass, which costs several times
//! as much as all the others.
//!
//! This file divides the work between the two, which take turns of a few thousand nodes. The prover has an *allowance*
//! of nodes, and takes every turn until it has used that up. Each node that the beams then generate adds to the
//! allowance: many nodes while a proof seems within reach, and a small part of one otherwise. So an easy board is proven
//! with no beam at all, and a board that cannot be proven in time spends nearly all of it on a shorter path, with
//! its last beams paced to arrive just before the limit.

mod batch;
mod batched_idastar;
mod beams;
mod passes;
mod prover;
mod pushes;

use super::approximate::Construction;
use super::{Engine, Findings, Forecast, Limit, Limits, Observer, Progress, Stats, Subproblem, SubproblemReport};
use crate::heuristic::pattern::{TableStore, Tier};
use crate::puzzle::{Board, Metric};
use beams::{Beams, DEADLINE, Setting};
pub use passes::SubproblemSearcher;
pub use prover::Pacing;
use prover::Prover;
pub use pushes::Crossings;

/// The nodes in one turn. It is fixed, so that how the caller slices the work cannot change them.
const QUANTUM: u64 = 4096;
/// A search that is paced by its node limit changes to the clock if, from this fraction of the time limit on, its nodes
/// are not on course to run out by the `DEADLINE`. The clock would otherwise cut off its last and widest beam.
const CLOCK_REVIEW: f64 = 0.25;
/// Past this fraction of the limit the prover waits until `DUE_BEAMS` have run, so that a short limit does not end on
/// the first path.
const BEAMS_DUE: f64 = 0.1;
const DUE_BEAMS: u32 = 4;
/// This many beams run before the large tables are built, in case the search is stopped meanwhile.
const BEAMS_BEFORE_BUILDING: u32 = 6;

/// A beam's node takes about as long as this many of a proof's.
const BEAM_NODE_WORK: u64 = 3;
/// The prover's first allowance, which is enough for a board that is only lightly shuffled.
const HEAD_START: u64 = 100_000;
/// The same up to 16 cells, where it is enough for most boards.
const SMALL_HEAD_START: u64 = 2_000_000;
/// The prover's nodes for each of the beams', while it has tables and a proof is within reach. This doubles with each
/// round of beams that could be no wider, since more of those seldom find a shorter path.
const TABLES_RATIO: u64 = 16;
/// The same in the pass that would prove the path in hand. A shorter path could spare only the rest of that pass, where
/// before it might have spared a whole one that is eight times the size.
const LAST_PASS_RATIO: u64 = 256;
/// The same for pushes, whose tables take most of a second to build, and whose beams come nearer the fewest.
const PUSH_TABLES_RATIO: u64 = 4;
/// Without tables, a proof is within reach only when the path is this close to the lower bound.
const PROVABLE_GAP: usize = 10;
/// The prover's nodes for each of the beams' in that case.
const NEAR_RATIO: u64 = 4;
/// The beams' nodes for each of the prover's when a proof is out of reach. Even this little raises the lower bound.
const FAR_DIVISOR: u64 = 32;
/// Other threads' proving counts against the allowance too, and they may prove far faster than this one can run beams.
/// The allowance goes no further below zero than this, or the prover would never get another turn.
const MAX_DEFICIT: i64 = 10_000_000;

pub struct AutoSearch {
    stats: Stats,
    beams: Beams,
    prover: Prover,
    /// The fraction of the time limit that has gone, or 0 while the search is paced by nodes.
    time_spent: f64,
    pacing: Pacing,
    start: Board,
    goal: Board,
    limits: Limits,
    /// The nodes that the prover may generate before it waits for the beams.
    allowance: i64,
    beam_nodes: u64,
    /// The work that had been done when the time limit began.
    earlier_work: u64,
}

impl AutoSearch {
    pub fn new(
        start: &Board,
        goal: &Board,
        metric: Metric,
        limits: Limits,
        store: TableStore,
        ceiling: Tier,
        pacing: Pacing,
    ) -> Self {
        Self {
            stats: Stats::default(),
            beams: Beams::new(Construction::new(start, goal).finish(), metric),
            prover: Prover::new(start.clone(), goal.clone(), metric, store, ceiling, pacing),
            time_spent: 0.0,
            pacing,
            start: start.clone(),
            goal: goal.clone(),
            limits,
            allowance: if Tier::Quick.suits(goal.shape()) { SMALL_HEAD_START } else { HEAD_START } as i64,
            beam_nodes: 0,
            earlier_work: 0,
        }
    }

    fn is_proven(&self) -> bool {
        self.beams.length == self.prover.lower_bound as usize
    }

    fn nodes_spent(&self) -> f64 {
        self.stats.generated as f64 / self.limits.generated as f64
    }

    /// The fraction that has gone of the limit that paces the search.
    fn spent(&self) -> f64 {
        self.time_spent.max(self.nodes_spent())
    }

    /// Whether the proof should have most of the work: it is forecast to end within the limit, or wider beams cannot be had.
    fn is_proving(&self) -> bool {
        let spent = self.spent();
        // A node limit counts every node alike, and the clock counts a beam's as more.
        let done = if self.time_spent < spent { self.stats.generated } else { self.work() - self.earlier_work };
        let is_in_time = |forecast: Forecast| forecast.in_all * spent <= done as f64 * (1.0 - spent);
        let is_in_reach = self.prover.may_upgrade() || self.forecast().is_none_or(is_in_time);
        self.prover.expects_tables() && (is_in_reach || self.beams.widest_made > 0)
    }

    /// Whether the next turn is the prover's.
    fn should_prove(&self) -> bool {
        if self.beams.are_given_up() {
            true
        } else if self.spent() > BEAMS_DUE && self.beams.attempts_made < DUE_BEAMS {
            false
        } else if matches!(self.prover.findings().tables.awaited, Some((Tier::Large, ..1.0))) {
            self.beams.attempts_made >= BEAMS_BEFORE_BUILDING
        } else {
            self.allowance >= 0
        }
    }

    fn improve(&mut self) {
        let (is_proving, before) = (self.is_proving(), self.stats.generated);
        let setting =
            Setting { start: &self.start, goal: &self.goal, limits: self.limits, is_proving, spent: self.spent() };
        self.beams.advance(QUANTUM, &setting, &mut self.stats);
        self.beam_nodes += self.stats.generated - before;
        self.allowance += self.allowance_for(self.stats.generated - before, is_proving) as i64;
    }

    /// The nodes that the prover gains when the beams have generated this many.
    fn allowance_for(&self, beam_nodes: u64, is_proving: bool) -> u64 {
        let gap = self.beams.length - self.prover.lower_bound as usize;
        if is_proving {
            let ratio = match self.beams.metric {
                Metric::Pushes => PUSH_TABLES_RATIO,
                Metric::Moves if gap <= 2 => LAST_PASS_RATIO,
                Metric::Moves => TABLES_RATIO,
            };
            (beam_nodes * ratio) << self.beams.widest_made.min(8)
        } else if gap <= PROVABLE_GAP && !self.prover.expects_tables() {
            beam_nodes * NEAR_RATIO
        } else {
            beam_nodes / FAR_DIVISOR
        }
    }

    fn prove(&mut self, budget: u64) {
        let (earlier, awaited) = (self.prover.stats.clone(), self.prover.findings().tables.awaited);
        self.prover.advance(budget, self.beams.length);
        self.stats.absorb(&self.prover.stats, &earlier);
        // Building tables is work too, but how much of it is left depends on the searches that came before. The large
        // ones are outside the time limit.
        if self.pacing == Pacing::Clock && awaited.is_some_and(|(tier, _)| tier != Tier::Large) {
            self.allowance -= budget as i64;
        }
        self.count_proving(self.prover.stats.generated - earlier.generated);
    }

    /// Takes the prover's nodes from its allowance, and its path if that is shorter.
    fn count_proving(&mut self, nodes: u64) {
        self.allowance = (self.allowance - nodes as i64).max(-MAX_DEFICIT);
        // An allowance that was gained while a proof seemed within reach lapses once it no longer does.
        if self.allowance > HEAD_START as i64 && self.prover.expects_tables() && !self.is_proving() {
            self.allowance = 0;
        }
        self.beams.offer(self.prover.findings().path);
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

    fn set_time_spent(&mut self, fraction: f64) {
        if fraction > CLOCK_REVIEW && fraction > DEADLINE * self.nodes_spent() {
            self.pacing = Pacing::Clock;
        }
        if self.pacing == Pacing::Clock {
            self.time_spent = fraction;
        }
    }

    fn restart_clock(&mut self, ratio: f64) {
        self.beams.restart_clock(ratio, self.time_spent);
        (self.time_spent, self.earlier_work) = (0.0, self.work());
    }

    fn work(&self) -> u64 {
        self.stats.generated + (BEAM_NODE_WORK - 1) * self.beam_nodes
    }

    fn forecast(&self) -> Option<Forecast> {
        self.prover.forecast(self.beams.length)
    }

    /// A search with a node limit assigns nothing, since other threads would overrun the limit.
    fn assign(&mut self) -> Option<Subproblem> {
        if self.limits.generated == u64::MAX && !self.is_proven() {
            self.prover.assign(self.beams.length)
        } else {
            None
        }
    }

    fn report(&mut self, report: &SubproblemReport) {
        self.prover.report(report);
        self.stats.add_work(report.expanded, report.generated);
        self.stats.enqueued += report.enqueued;
        self.count_proving(report.generated);
    }
}

#[cfg(test)]
mod tests;
