//! The passes of a proof with tables, each cut into shares that any thread or worker may search.
//!
//! A share is a few numbers, so nothing but those and the tables need be copied. Shares are handed out in turn, round
//! and round, until each has been reported. One that is lost is thus simply done again.

use std::sync::Arc;

use super::batched_idastar::{BatchedIdaStar, LOOK_AHEAD};
use crate::heuristic::pattern::{BitTables, Tier};
use crate::puzzle::{Board, Direction};
use crate::search::Stats;

/// A share should take long beside a message to another worker.
const LEAST_SHARE_NODES: f64 = 3e6;
/// Every share goes over the top of the tree again, and that top grows with their number. At the square root of the
/// pass's nodes over this, the waste is about 3%.
const SHARES_DIVISOR: f64 = 4000.0;
const MOST_SHARES: f64 = 65_536.0;
/// A smaller pass says little about the next.
const TELLING_NODES: u64 = 20_000;
/// From one pass to the next, the growth shrinks by about this much.
const DAMPING: f64 = 0.93;
const LEAST_GROWTH: f64 = 3.0;
/// The forecast from earlier passes counts as much as this many finished shares do.
const PRIOR_SHARES: f64 = 8.0;

/// A part of one pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub(crate) tier: Tier,
    pub(crate) bound: u32,
    pub(crate) index: u32,
    pub(crate) count: u32,
    pub(crate) looks_ahead: bool,
}

/// What the search of a share came to.
#[derive(Clone, Debug)]
pub struct ShareReport {
    pub(crate) share: Share,
    pub(crate) expanded: u64,
    pub(crate) generated: u64,
    pub(crate) enqueued: u64,
    /// As long as the bound, or if the share looked ahead perhaps longer. Empty if there is none.
    pub(crate) path: Vec<Direction>,
}

/// The work that is left, in generated nodes.
#[derive(Clone, Copy)]
pub struct Forecast {
    /// Of the present pass, what is done.
    pub fraction: f64,
    pub in_pass: f64,
    /// To prove the path in hand.
    pub in_all: f64,
}

/// Searches one share after another.
pub struct ShareSearcher {
    search: BatchedIdaStar,
    /// With the counts from before it.
    pub in_hand: Option<(Share, Stats)>,
}

impl ShareSearcher {
    pub fn new(tables: &Arc<BitTables>, start: &Board, goal: &Board) -> Self {
        Self { search: BatchedIdaStar::new(tables, start, goal), in_hand: None }
    }

    pub fn take(&mut self, share: Share) {
        self.search.begin(share.bound, share.index, share.count, share.looks_ahead);
        self.in_hand = Some((share, self.search.stats.clone()));
    }

    /// Generates about `budget` nodes, and reports on the share once it is done.
    pub fn advance(&mut self, budget: u64) -> Option<ShareReport> {
        let (share, earlier) = self.in_hand.take_if(|_| self.search.advance(budget))?;
        let mut own = Stats::default();
        own.absorb(&self.search.stats, &earlier);
        let (Stats { expanded, generated, enqueued, .. }, path) = (own, std::mem::take(&mut self.search.found));
        Some(ShareReport { share, expanded, generated, enqueued, path })
    }
}

pub struct Passes {
    searcher: ShareSearcher,
    /// The share to hand out next. No solution is shorter than its bound, and its pass looks for one that long.
    next: Share,
    /// By share, whether it has been reported.
    done: Vec<bool>,
    finished: u32,
    /// The nodes of this pass's finished shares, of the last pass, and of the one before.
    nodes: [u64; 3],
    /// The shortest that has been found.
    pub path: Option<Vec<Direction>>,
}

impl Passes {
    /// The start must not be the goal.
    pub fn new(tables: &Arc<BitTables>, tier: Tier, start: &Board, goal: &Board) -> Self {
        let searcher = ShareSearcher::new(tables, start, goal);
        // Passes that other tables have made are made again. They are cheap, and tell how to cut the next.
        let next = Share { tier, bound: searcher.search.estimate(), index: 0, count: 1, looks_ahead: true };
        Self { searcher, next, done: vec![false], finished: 0, nodes: [0; 3], path: None }
    }

    pub fn bound(&self) -> u32 {
        self.next.bound
    }

    /// Of its own searching.
    pub fn stats(&self) -> &Stats {
        &self.searcher.search.stats
    }

    pub fn advance(&mut self, budget: u64, to_beat: usize) {
        if !self.searcher.in_hand.as_ref().is_some_and(|(share, _)| self.is_open(*share)) {
            let share = self.hand_out(to_beat);
            self.searcher.take(share);
        }
        if let Some(report) = self.searcher.advance(budget) {
            self.settle(&report);
        }
    }

    /// A share for someone else, if the pass is worth sharing.
    pub fn lend(&mut self, to_beat: usize) -> Option<Share> {
        (self.next.count > 1).then(|| self.hand_out(to_beat))
    }

    /// Some share is always open, since the last report of a pass begins the next.
    fn hand_out(&mut self, to_beat: usize) -> Share {
        loop {
            let share = Share { looks_ahead: to_beat > (self.next.bound + LOOK_AHEAD) as usize, ..self.next };
            self.next.index = (share.index + 1) % share.count;
            if self.is_open(share) {
                return share;
            }
        }
    }

    /// A search that has been begun again may cut the same pass differently, so the count must match too.
    fn is_open(&self, share: Share) -> bool {
        (share.tier, share.bound, share.count) == (self.next.tier, self.next.bound, self.next.count)
            && self.done.get(share.index as usize) == Some(&false)
    }

    /// A report that is late, or a second one, changes nothing.
    pub fn settle(&mut self, report: &ShareReport) {
        if !self.is_open(report.share) {
            return;
        }
        if !report.path.is_empty() && self.path.as_ref().is_none_or(|path| report.path.len() < path.len()) {
            self.path = Some(report.path.clone());
        }
        if report.path.len() == self.next.bound as usize {
            return;
        }
        self.done[report.share.index as usize] = true;
        self.finished += 1;
        self.nodes[0] += report.generated;
        if self.finished == self.next.count {
            self.nodes = [0, self.nodes[0], self.nodes[1]];
            let nodes = self.prior();
            let count = (nodes / LEAST_SHARE_NODES).min((nodes / SHARES_DIVISOR).sqrt()).clamp(1.0, MOST_SHARES) as u32;
            // Every move changes the estimate by one, so f changes in twos.
            self.next = Share { bound: self.next.bound + 2, index: 0, count, ..self.next };
            (self.done, self.finished) = (vec![false; count as usize], 0);
        }
    }

    /// The nodes of this pass, going by the last two.
    fn prior(&self) -> f64 {
        let [_, last, before] = self.nodes;
        last as f64 * (DAMPING * last as f64 / before.max(1) as f64).clamp(LEAST_GROWTH, 12.0)
    }

    /// What it would take to prove a path of `length` moves shortest, once the passes are large enough to tell.
    pub fn forecast(&self, length: usize) -> Option<Forecast> {
        let [so_far, last, _] = self.nodes;
        if last < TELLING_NODES || length <= self.next.bound as usize {
            return None;
        }
        let (count, finished) = (f64::from(self.next.count), f64::from(self.finished));
        let a_share = (so_far as f64 + PRIOR_SHARES * self.prior() / count) / (finished + PRIOR_SHARES);
        let in_pass = a_share * (count - finished);
        let (mut pass, mut in_all) = (so_far as f64 + in_pass, in_pass);
        let mut growth = pass / last as f64;
        for _ in (self.next.bound as usize + 2..length).step_by(2) {
            growth = (DAMPING * growth).max(LEAST_GROWTH);
            pass *= growth;
            in_all += pass;
        }
        Some(Forecast { fraction: finished / count, in_pass, in_all })
    }
}
