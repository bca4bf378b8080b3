//! `auto`: it holds a path from its first step, and divides its effort between shortening that path with ever wider
//! beams and proving that nothing is shorter.

mod batched_idastar;
mod prover;

use super::approximate::{BeamSearch, Construction};
use super::{Limit, Limits, Progress, Stats};
use crate::heuristic::pattern::{BIT_TABLE_CELLS, Tier};
use crate::puzzle::{Board, Direction};
use prover::Prover;

const FIRST_WIDTH: f64 = 16.0;
const GROWTH: f64 = 12.0;
/// One depth of a wider beam would take too long between chances to stop.
const MAX_WIDTH: f64 = 300_000.0;
/// The share of the limit by which a beam aims to arrive.
const DEADLINE: f64 = 0.96;
/// Above 16 cells, a proof is within reach only when the path is this close to the lower bound.
const PROVABLE_GAP: usize = 10;

/// A beam under way, with where the run stood when it began.
struct Attempt {
    beam: BeamSearch,
    planned_width: f64,
    spent: f64,
    expanded: u64,
}

pub struct AutoSearch {
    pub stats: Stats,
    /// The best so far.
    pub path: Vec<Direction>,
    pub prover: Prover,
    /// The share of the time limit that has gone, which the caller keeps up to date.
    pub time_spent: f64,
    start: Board,
    goal: Board,
    limits: Limits,
    attempt: Option<Attempt>,
    attempts_made: u32,
    next_width: f64,
    /// The nodes that beams could expand in the whole limit, as last measured.
    pace: f64,
    proving_work: u64,
    beam_work: u64,
    beam_expanded: u64,
}

impl AutoSearch {
    pub fn new(start: &Board, goal: &Board, limits: Limits, ceiling: Tier) -> Self {
        Self {
            stats: Stats::default(),
            path: Construction::new(start, goal).finish(),
            prover: Prover::new(start.clone(), goal.clone(), ceiling),
            time_spent: 0.0,
            start: start.clone(),
            goal: goal.clone(),
            limits,
            attempt: None,
            attempts_made: 0,
            next_width: FIRST_WIDTH,
            pace: f64::INFINITY,
            proving_work: 0,
            beam_work: 0,
            beam_expanded: 0,
        }
    }

    pub fn advance(&mut self, budget: u64) -> Progress {
        let budget = budget.min(self.limits.generated.saturating_sub(self.stats.generated));
        if budget == 0 {
            return Progress::Stopped(Limit::Nodes);
        }
        if self.should_prove() {
            self.proving_work += budget;
            if let Some(path) = self.prover.advance(budget, &mut self.stats) {
                self.path = path;
            }
        } else {
            self.improve(budget);
        }
        if self.path.len() == self.prover.lower_bound as usize { Progress::Solved } else { Progress::Paused }
    }

    /// The share of the nearer of the time and node limits that has gone.
    fn spent(&self) -> f64 {
        self.time_spent.max(self.stats.generated as f64 / self.limits.generated as f64)
    }

    fn should_prove(&self) -> bool {
        let has_no_beam_path = self.attempts_made < 2 && self.spent() > 0.1;
        let allowed = if self.next_width < 1.0 {
            u64::MAX
        } else if has_no_beam_path {
            0
        } else if self.goal.tiles().len() <= BIT_TABLE_CELLS {
            // A proof is nearly certain, and a few beams only insure against being stopped.
            if self.attempts_made < 4 { 2_000_000 + 32 * self.beam_work } else { u64::MAX }
        } else if self.path.len() <= self.prover.lower_bound as usize + PROVABLE_GAP {
            100_000 + 2 * self.beam_work
        } else {
            100_000 + self.beam_work / 64
        };
        self.proving_work < allowed
    }

    /// The width at which a beam at this depth would arrive by the deadline.
    fn affordable_width(&self, depth: usize) -> f64 {
        let expected = self.path.len() as f64;
        self.pace * (DEADLINE - self.spent()).max(0.001) / (expected - depth as f64).max(0.05 * expected)
    }

    fn improve(&mut self, budget: u64) {
        let mut attempt = self.attempt.take().unwrap_or_else(|| {
            // A beam that would leave too little time for a much wider one had better be the last, and use it all.
            let affordable = self.affordable_width(0);
            let planned_width = if affordable < 6.0 * self.next_width { 1.3 * affordable } else { self.next_width }
                .clamp(1.0, MAX_WIDTH);
            let beam = BeamSearch::new(&self.start, &self.goal, planned_width as usize, self.limits);
            Attempt { beam, planned_width, spent: self.spent(), expanded: self.beam_expanded }
        });
        attempt.beam.width = self.affordable_width(attempt.beam.depth()).min(attempt.planned_width) as usize;
        let (expanded, generated) = (self.stats.expanded, self.stats.generated);
        let progress = attempt.beam.advance(budget, &mut self.stats);
        self.beam_work += self.stats.generated - generated;
        self.beam_expanded += self.stats.expanded - expanded;
        let took = self.spent() - attempt.spent;
        if took > 0.02 || (progress == Progress::Solved && took > 0.0) {
            self.pace = (self.beam_expanded - attempt.expanded) as f64 / took;
        }
        if progress == Progress::Paused {
            self.attempt = Some(attempt);
            return;
        }
        self.attempts_made += 1;
        // At the widest, a slightly different width still takes a different path. With no memory, beams are given up.
        let widest = attempt.beam.max_width as f64;
        let is_capped = widest < attempt.planned_width.floor() || widest >= MAX_WIDTH || widest < self.next_width / 2.0;
        self.next_width = match progress {
            Progress::Stopped(_) => 0.0,
            _ if is_capped => widest * 0.97,
            _ => widest * GROWTH,
        };
        if let Some(path) = attempt.beam.path.filter(|path| path.len() < self.path.len()) {
            self.path = path;
        }
    }
}
