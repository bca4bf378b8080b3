//! `auto`: it holds a path from its first step, and divides its effort between shortening that path with ever wider
//! beams and proving that nothing is shorter.

mod batched_idastar;
mod prover;

use super::approximate::{BeamSearch, Construction};
use super::{Engine, Findings, Limit, Limits, Observer, Progress, Stats};
use crate::heuristic::pattern::{TableStore, Tier};
use crate::puzzle::{Board, Direction};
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

// How beams follow one another. A beam's time is in proportion to its width, and its path shortens only slowly with
// width, so the aim is one last beam as wide as the time allows, after a few that are cheap beside it.

/// Narrow enough to arrive at once on any board, which measures the machine's pace.
const FIRST_WIDTH: f64 = 16.0;
/// Each beam is this much wider than the last, so all the earlier ones together cost an eleventh of it.
const GROWTH: f64 = 12.0;
/// A beam becomes the last, and takes all the time that is left, unless this many of it would fit in that time.
const ROOM_FOR_ANOTHER: f64 = 6.0;
/// A beam can narrow as it goes but never widen, so the last is given room for more than the pace so far suggests.
const HEADROOM: f64 = 1.3;
/// One depth of a wider beam would take too long between chances to stop.
const MAX_WIDTH: f64 = 300_000.0;
/// At the widest, a slightly different width still takes a different path, which may be shorter.
const RETRY_SHRINKAGE: f64 = 0.97;
/// The share of the limit by which a beam aims to arrive. One that arrives late is wasted.
const DEADLINE: f64 = 0.96;
/// A beam that is already as deep as the best path is taken to have this share of that length still to go.
const LEAST_REMAINDER: f64 = 0.05;
/// The pace is measured anew only over at least this share of the limit, since a shorter stretch is mostly noise.
const PACE_SAMPLE: f64 = 0.02;

// How much the prover may do, in nodes: a head start, plus a multiple of what the beams have generated.

/// Past this share of the limit the prover waits for two beams, so that a short limit does not end on the
/// constructive path.
const BEAMS_DUE: f64 = 0.1;
/// Up to 16 cells a proof is nearly certain, and a few beams only insure against being stopped. The head start proves
/// easy boards with no beam at all.
const SMALL_HEAD_START: u64 = 2_000_000;
const SMALL_RATIO: u64 = 32;
const INSURANCE_BEAMS: u32 = 4;
/// Above 16 cells, the head start proves a board that is only lightly shuffled.
const LARGE_HEAD_START: u64 = 100_000;
/// Beyond that, a proof is within reach only when the path is this close to the lower bound. The prover then gets
/// twice the beams' work, and otherwise a 64th of it, which still raises the bound.
const PROVABLE_GAP: usize = 10;
const NEAR_RATIO: u64 = 2;
const FAR_DIVISOR: u64 = 64;

/// A beam under way, with where the run stood when it began.
struct Attempt {
    beam: BeamSearch,
    planned_width: f64,
    spent: f64,
    expanded: u64,
}

pub struct AutoSearch {
    stats: Stats,
    /// The best so far.
    path: Vec<Direction>,
    prover: Prover,
    /// The share of the time limit that has gone, or 0 while the search is paced by nodes.
    time_spent: f64,
    pacing: Pacing,
    start: Board,
    goal: Board,
    limits: Limits,
    attempt: Option<Attempt>,
    attempts_made: u32,
    /// Below 1 once beams are given up.
    next_width: f64,
    /// Lowered when the machine refuses a beam its memory.
    max_width: f64,
    /// The nodes that beams could expand in the whole limit, as last measured.
    pace: f64,
    proving_work: u64,
    beam_work: u64,
    beam_expanded: u64,
}

impl AutoSearch {
    pub fn new(start: &Board, goal: &Board, limits: Limits, store: TableStore, ceiling: Tier, pacing: Pacing) -> Self {
        Self {
            stats: Stats::default(),
            path: Construction::new(start, goal).finish(),
            prover: Prover::new(start.clone(), goal.clone(), store, ceiling, pacing),
            time_spent: 0.0,
            pacing,
            start: start.clone(),
            goal: goal.clone(),
            limits,
            attempt: None,
            attempts_made: 0,
            next_width: FIRST_WIDTH,
            max_width: MAX_WIDTH,
            pace: f64::INFINITY,
            proving_work: 0,
            beam_work: 0,
            beam_expanded: 0,
        }
    }

    fn lower_bound(&self) -> usize {
        self.prover.findings().lower_bound as usize
    }

    fn nodes_spent(&self) -> f64 {
        self.stats.generated as f64 / self.limits.generated as f64
    }

    /// The share that has gone of the limit that paces the search.
    fn spent(&self) -> f64 {
        self.time_spent.max(self.nodes_spent())
    }

    fn should_prove(&self) -> bool {
        let has_no_beam_path = self.attempts_made < 2 && self.spent() > BEAMS_DUE;
        let allowed = if self.next_width < 1.0 {
            u64::MAX
        } else if has_no_beam_path {
            0
        } else if Tier::highest(self.goal.shape()).is_some() {
            if self.attempts_made < INSURANCE_BEAMS {
                SMALL_HEAD_START + SMALL_RATIO * self.beam_work
            } else {
                u64::MAX
            }
        } else if self.path.len() <= self.lower_bound() + PROVABLE_GAP {
            LARGE_HEAD_START + NEAR_RATIO * self.beam_work
        } else {
            LARGE_HEAD_START + self.beam_work / FAR_DIVISOR
        };
        self.proving_work < allowed
    }

    /// The width at which a beam at this depth would arrive by the deadline.
    fn affordable_width(&self, depth: usize) -> f64 {
        let expected = self.path.len() as f64;
        // Past the deadline a sliver is still allowed, since only a beam that arrives is of any use.
        self.pace * (DEADLINE - self.spent()).max(0.001) / (expected - depth as f64).max(LEAST_REMAINDER * expected)
    }

    fn improve(&mut self, nodes_left: u64) {
        let mut attempt = self.attempt.take().unwrap_or_else(|| {
            let affordable = self.affordable_width(0);
            let planned_width =
                if affordable < ROOM_FOR_ANOTHER * self.next_width { HEADROOM * affordable } else { self.next_width }
                    .min(self.max_width)
                    .max(1.0);
            let beam = BeamSearch::new(&self.start, &self.goal, planned_width as usize, self.limits);
            Attempt { beam, planned_width, spent: self.spent(), expanded: self.beam_expanded }
        });
        attempt.beam.width = self.affordable_width(attempt.beam.depth()).min(attempt.planned_width) as usize;
        let (expanded, generated) = (self.stats.expanded, self.stats.generated);
        attempt.beam.allow(nodes_left);
        let progress = attempt.beam.advance_within(QUANTUM, &mut self.stats);
        self.beam_work += self.stats.generated - generated;
        self.beam_expanded += self.stats.expanded - expanded;
        let took = self.spent() - attempt.spent;
        if took > PACE_SAMPLE || (progress == Progress::Solved && took > 0.0) {
            self.pace = (self.beam_expanded - attempt.expanded) as f64 / took;
        }
        if progress == Progress::Paused {
            self.attempt = Some(attempt);
            return;
        }
        self.attempts_made += 1;
        // Memory, the greatest width or the time left may each keep the next beam from being wider than this one.
        let widest = attempt.beam.max_width as f64;
        let is_capped = widest < attempt.planned_width.floor()
            || widest >= self.max_width.floor()
            || widest < self.next_width / 2.0;
        self.next_width = match progress {
            Progress::Stopped(_) => 0.0,
            Progress::OutOfMemory => {
                self.max_width = widest / 2.0;
                self.max_width
            }
            _ if is_capped => widest * RETRY_SHRINKAGE,
            _ => widest * GROWTH,
        };
        if let Some(path) = attempt.beam.findings().path.filter(|path| path.len() < self.path.len()) {
            self.path = path.to_vec();
        }
    }

    fn prove(&mut self, budget: u64) {
        let before = self.stats.generated;
        self.prover.advance_within(budget, &mut self.stats);
        // Building tables is work too, but how much of it is left depends on the searches that came before.
        self.proving_work += if self.pacing == Pacing::Clock { budget } else { self.stats.generated - before };
        if let Some(path) = self.prover.findings().path {
            self.path = path.to_vec();
        }
    }
}

impl Engine for AutoSearch {
    fn advance(&mut self, budget: u64, _: Option<&mut dyn Observer>) -> Progress {
        let mut done = 0;
        while done < budget {
            let before = self.stats.generated;
            let nodes_left = self.limits.generated - before;
            let proof_budget = QUANTUM.min(nodes_left.saturating_sub(self.prover.overrun()));
            if proof_budget > 0 && self.should_prove() {
                self.prove(proof_budget);
            } else if nodes_left > 0 && self.next_width >= 1.0 {
                self.improve(nodes_left);
            } else if self.path.len() != self.lower_bound() {
                return Progress::Stopped(Limit::Nodes);
            }
            if self.path.len() == self.lower_bound() {
                return Progress::Solved;
            }
            done += QUANTUM.max(self.stats.generated - before);
        }
        Progress::Paused
    }

    fn findings(&self) -> Findings<'_> {
        Findings { path: Some(&self.path), stats: &self.stats, ..self.prover.findings() }
    }

    fn set_time_spent(&mut self, share: f64) {
        if share > CLOCK_REVIEW && share > DEADLINE * self.nodes_spent() {
            self.pacing = Pacing::Clock;
        }
        if self.pacing == Pacing::Clock {
            self.time_spent = share;
        }
    }
}
