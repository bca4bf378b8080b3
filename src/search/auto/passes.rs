//! The passes of IDA\* with pattern databases, and the forecast of how long they will take.
//!
//! Each pass is cut into subproblems, which are sets of subtrees that any thread may search. They are assigned in
//! rotation until every one has been reported, so one that is lost with its thread is simply assigned again. When all
//! have been reported and none holds a path, the next pass begins with a higher bound.

use std::sync::Arc;

use super::batched_idastar::{BatchedIdaStar, LOOK_AHEAD};
use super::prover::TablePasses;
use crate::heuristic::pattern::{BitTables, Tier};
use crate::puzzle::{Board, Direction};
use crate::search::{Forecast, Stats, Subproblem, SubproblemReport};

/// A subproblem should take long beside a message to another worker.
const LEAST_SUBPROBLEM_NODES: f64 = 5e6;
/// Every subproblem goes over the top of the tree again, and that top grows with their number. At the square root of the
/// pass's nodes over this, the waste is about 3%.
const SUBPROBLEMS_DIVISOR: f64 = 4000.0;
const MOST_SUBPROBLEMS: f64 = 65_536.0;
/// A smaller pass says little about the next.
const LEAST_FORECAST_NODES: u64 = 20_000;
/// From one pass to the next, the growth keeps this much of its excess over the tree's own. It was measured on the passes of
/// twenty 5×5 boards, of up to 20 million nodes each.
const DAMPING: f64 = 0.9;
const MOST_GROWTH: f64 = 12.0;
/// The forecast from earlier passes counts as much as this many finished subproblems do.
const PRIOR_SUBPROBLEMS: f64 = 8.0;

/// Searches one subproblem after another.
pub struct SubproblemSearcher {
    search: BatchedIdaStar,
    /// With the counts from before it.
    pub in_hand: Option<(Subproblem, Stats)>,
}

impl SubproblemSearcher {
    pub fn new(tables: &Arc<BitTables>, start: &Board, goal: &Board) -> Self {
        Self { search: BatchedIdaStar::new(tables, start, goal), in_hand: None }
    }

    pub fn take(&mut self, subproblem: Subproblem) {
        self.search.begin(subproblem.bound, subproblem.index, subproblem.count, subproblem.looks_ahead);
        self.in_hand = Some((subproblem, self.search.stats.clone()));
    }

    /// Generates about `budget` nodes, and reports on the subproblem once it is done.
    pub fn advance(&mut self, budget: u64) -> Option<SubproblemReport> {
        let (subproblem, earlier) = self.in_hand.take_if(|_| self.search.advance(budget))?;
        let mut own = Stats::default();
        own.absorb(&self.search.stats, &earlier);
        let (Stats { expanded, generated, enqueued, .. }, path) = (own, std::mem::take(&mut self.search.found));
        Some(SubproblemReport { subproblem, expanded, generated, enqueued, path })
    }
}

pub struct Passes {
    searcher: SubproblemSearcher,
    /// The subproblem to assign next. No solution is shorter than its bound, and its pass looks for one that long.
    next: Subproblem,
    /// By subproblem, whether it has been reported.
    done: Vec<bool>,
    finished: u32,
    /// The nodes of this pass's finished subproblems, of the last pass, and of the one before.
    nodes: [u64; 3],
    /// The shortest that has been found.
    path: Option<Vec<Direction>>,
}

impl Passes {
    /// The start must not be the goal.
    pub fn new(tables: &Arc<BitTables>, tier: Tier, start: &Board, goal: &Board) -> Self {
        let searcher = SubproblemSearcher::new(tables, start, goal);
        // Passes that other tables have made are made again. They are cheap, and tell how to cut the next.
        let next = Subproblem { tier, bound: searcher.search.estimate(), index: 0, count: 1, looks_ahead: true };
        Self { searcher, next, done: vec![false], finished: 0, nodes: [0; 3], path: None }
    }

    /// Some subproblem is always open, since the last report of a pass begins the next.
    fn next_open(&mut self, to_beat: usize) -> Subproblem {
        loop {
            let subproblem = Subproblem { looks_ahead: to_beat > (self.next.bound + LOOK_AHEAD) as usize, ..self.next };
            self.next.index = (subproblem.index + 1) % subproblem.count;
            if self.is_open(subproblem) {
                return subproblem;
            }
        }
    }

    /// A search that has been begun again may cut the same pass differently, so the count must match too.
    fn is_open(&self, subproblem: Subproblem) -> bool {
        (subproblem.tier, subproblem.bound, subproblem.count) == (self.next.tier, self.next.bound, self.next.count)
            && self.done.get(subproblem.index as usize) == Some(&false)
    }

    /// The nodes of this pass, going by the last two.
    fn prior(&self) -> f64 {
        let [_, last, before] = self.nodes;
        last as f64 * self.next_growth(last as f64 / before.max(1) as f64)
    }

    /// A pass is two moves deeper than the last, so in the end it grows by the square of the branching factor. Until then
    /// it grows faster, as the higher bound lets in boards with ever higher estimates.
    fn next_growth(&self, growth: f64) -> f64 {
        let least = self.searcher.search.branching().powi(2);
        (least + DAMPING * (growth - least)).clamp(least, MOST_GROWTH)
    }
}

impl TablePasses for Passes {
    fn advance(&mut self, budget: u64, to_beat: usize) {
        if !self.searcher.in_hand.as_ref().is_some_and(|(subproblem, _)| self.is_open(*subproblem)) {
            let subproblem = self.next_open(to_beat);
            self.searcher.take(subproblem);
        }
        if let Some(report) = self.searcher.advance(budget) {
            self.report(&report);
        }
    }

    /// Of its own searching.
    fn stats(&self) -> &Stats {
        &self.searcher.search.stats
    }

    fn bound(&self) -> u32 {
        self.next.bound
    }

    fn path(&self) -> Option<&[Direction]> {
        self.path.as_deref()
    }

    /// What it would take to prove a path of `length` moves shortest, once the passes are large enough to tell. The size of
    /// this pass is a mean of what its finished subproblems and the last passes suggest, and each later pass is taken to
    /// grow a little less than the one before.
    fn forecast(&self, length: usize) -> Option<Forecast> {
        let [so_far, last, _] = self.nodes;
        if last < LEAST_FORECAST_NODES || length <= self.next.bound as usize {
            return None;
        }
        let (count, finished) = (f64::from(self.next.count), f64::from(self.finished));
        let each = (so_far as f64 + PRIOR_SUBPROBLEMS * self.prior() / count) / (finished + PRIOR_SUBPROBLEMS);
        let in_pass = each * (count - finished);
        let (mut pass, mut in_all) = (so_far as f64 + in_pass, in_pass);
        let mut growth = pass / last as f64;
        for _ in (self.next.bound as usize + 2..length).step_by(2) {
            growth = self.next_growth(growth);
            pass *= growth;
            in_all += pass;
        }
        Some(Forecast { fraction: finished / count, in_pass, in_all })
    }

    /// A subproblem for another thread, if the pass is large enough to have been cut.
    fn assign(&mut self, to_beat: usize) -> Option<Subproblem> {
        (self.next.count > 1).then(|| self.next_open(to_beat))
    }

    /// A report that is late, or a second one, changes nothing.
    fn report(&mut self, report: &SubproblemReport) {
        if !self.is_open(report.subproblem) {
            return;
        }
        if !report.path.is_empty() && self.path.as_ref().is_none_or(|path| report.path.len() < path.len()) {
            self.path = Some(report.path.clone());
        }
        if report.path.len() == self.next.bound as usize {
            return;
        }
        self.done[report.subproblem.index as usize] = true;
        self.finished += 1;
        self.nodes[0] += report.generated;
        if self.finished == self.next.count {
            self.nodes = [0, self.nodes[0], self.nodes[1]];
            let nodes = self.prior();
            let count = (nodes / LEAST_SUBPROBLEM_NODES)
                .min((nodes / SUBPROBLEMS_DIVISOR).sqrt())
                .clamp(1.0, MOST_SUBPROBLEMS) as u32;
            // Every move changes the estimate by one, so f changes in twos.
            self.next = Subproblem { bound: self.next.bound + 2, index: 0, count, ..self.next };
            (self.done, self.finished) = (vec![false; count as usize], 0);
        }
    }
}
