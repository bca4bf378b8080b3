//! How `auto`'s beams follow one another. A beam's time is in proportion to its width, and its path shortens only slowly
//! with width, so the aim is one last *round* as wide as the time allows, after a few that are cheap beside it.
//!
//! A round is a beam from the start to the goal, and then one from the goal to the start. The two go wrong in different
//! places, and the better of them beats one beam of twice the width by about half a per cent.

use crate::puzzle::{Board, Direction, Metric};
use crate::search::{BeamSearch, Engine, Limits, Progress, Stats};

/// Narrow enough to arrive at once on any board, which measures the machine's pace.
const FIRST_WIDTH: f64 = 16.0;
/// Each round is this much wider than the last, so all the earlier ones together cost an eleventh of it.
const GROWTH: f64 = 12.0;
/// Beside a proof that may end at any time, smaller steps find a shorter path sooner.
const PROVING_GROWTH: f64 = 3.0;
/// A round becomes the last, and takes all the time that is left, unless this many of it would fit in that time.
const ROOM_FOR_ANOTHER: f64 = 6.0;
/// A beam can narrow as it goes but never widen, so the last is given room for more than the pace so far suggests.
const HEADROOM: f64 = 1.3;
/// One depth of a wider beam would take too long between chances to stop.
const MAX_WIDTH: f64 = 300_000.0;
/// At the widest, a slightly different width still takes a different path, which may be shorter.
const RETRY_SHRINKAGE: f64 = 0.97;
/// The fraction of the limit by which a beam aims to arrive. One that arrives late is wasted.
pub const DEADLINE: f64 = 0.96;
/// A beam that is already as deep as the best path is taken to have this fraction of that length still to go.
const LEAST_REMAINDER: f64 = 0.05;
/// The pace is measured anew only over at least this fraction of the limit, since a shorter stretch is mostly noise.
const PACE_SAMPLE: f64 = 0.02;

/// A beam under way, with where the run stood when it began.
struct Attempt {
    beam: BeamSearch,
    planned_width: f64,
    spent: f64,
}

/// What a beam is planned by.
pub struct Setting<'a> {
    pub start: &'a Board,
    pub goal: &'a Board,
    pub limits: Limits,
    /// Whether the proof may end at any time, so that a shorter path is worth more the sooner it comes.
    pub is_proving: bool,
    /// The fraction of the limit that has gone.
    pub spent: f64,
}

pub struct Beams {
    /// The best so far.
    pub path: Vec<Direction>,
    /// Its moves or its pushes.
    pub length: usize,
    pub metric: Metric,
    attempt: Option<Attempt>,
    pub attempts_made: u32,
    /// The rounds that were as wide as a beam can be.
    pub widest_made: u32,
    /// Below 1 once beams are given up.
    next_width: f64,
    /// Lowered when the machine refuses a beam its memory.
    max_width: f64,
    /// The nodes that beams could expand in the whole limit, as last measured.
    pace: f64,
}

impl Beams {
    pub fn new(path: Vec<Direction>, metric: Metric) -> Self {
        Self {
            length: metric.of(&path),
            metric,
            path,
            attempt: None,
            attempts_made: 0,
            widest_made: 0,
            next_width: FIRST_WIDTH,
            max_width: MAX_WIDTH,
            pace: f64::INFINITY,
        }
    }

    /// Keeps a path if it is the shorter.
    pub fn offer(&mut self, path: Option<&[Direction]>) {
        if let Some(path) = path.filter(|path| self.metric.of(path) < self.length) {
            (self.path, self.length) = (path.to_vec(), self.metric.of(path));
        }
    }

    pub fn are_given_up(&self) -> bool {
        self.next_width < 1.0
    }

    /// See `Engine::restart_clock`. `spent` is the fraction of the last limit that had gone.
    pub fn restart_clock(&mut self, ratio: f64, spent: f64) {
        self.pace = if ratio.is_normal() { self.pace * ratio } else { f64::INFINITY };
        if let Some(attempt) = &mut self.attempt {
            attempt.spent = if ratio.is_normal() { (attempt.spent - spent) / ratio } else { 0.0 };
        }
    }

    /// Whether the beam that is under way, or next, is the second of its round.
    fn is_backward(&self) -> bool {
        self.attempts_made % 2 == 1
    }

    /// The width at which the round would end by the deadline, when its present beam is at this depth.
    fn affordable_width(&self, depth: usize, spent: f64) -> f64 {
        let expected = self.length as f64;
        let depths =
            (expected - depth as f64).max(LEAST_REMAINDER * expected) + if self.is_backward() { 0.0 } else { expected };
        // Past the deadline a sliver is still allowed, since only a beam that arrives is of any use.
        self.pace * (DEADLINE - spent).max(0.001) / depths
    }

    fn begin(&self, setting: &Setting) -> Attempt {
        let &Setting { start, goal, limits, spent, .. } = setting;
        let (start, goal) = if self.is_backward() { (goal, start) } else { (start, goal) };
        let affordable = self.affordable_width(0, spent);
        let is_last = affordable < ROOM_FOR_ANOTHER * self.next_width;
        let planned_width = if is_last { HEADROOM * affordable } else { self.next_width }.min(self.max_width).max(1.0);
        Attempt {
            beam: BeamSearch::new(start, goal, self.metric, planned_width as usize, limits),
            planned_width,
            spent,
        }
    }

    /// Generates about `budget` nodes, or a whole depth, and adds them to the totals.
    pub fn advance(&mut self, budget: u64, setting: &Setting, totals: &mut Stats) {
        let mut attempt = self.attempt.take().unwrap_or_else(|| self.begin(setting));
        attempt.beam.width =
            self.affordable_width(attempt.beam.depth(), setting.spent).min(attempt.planned_width) as usize;
        attempt.beam.allow(setting.limits.generated - totals.generated);
        let (expanded, took) = (attempt.beam.findings().stats.expanded, setting.spent - attempt.spent);
        let progress = attempt.beam.advance_within(budget, totals);
        if took > PACE_SAMPLE || (progress != Progress::Paused && took > 0.0) {
            self.pace = expanded.max(1) as f64 / took;
        }
        if progress == Progress::Paused {
            self.attempt = Some(attempt);
            return;
        }
        let mut path = attempt.beam.findings().path.map(<[Direction]>::to_vec);
        if self.is_backward() {
            path = path.map(|path| path.into_iter().rev().map(Direction::opposite).collect());
        }
        self.offer(path.as_deref());
        self.plan_next(&attempt, progress, setting.is_proving);
        self.attempts_made += 1;
    }

    /// Memory, the greatest width or the time left may each keep the next round from being wider than this one.
    fn plan_next(&mut self, attempt: &Attempt, progress: Progress, is_proving: bool) {
        let widest = attempt.beam.max_width as f64;
        let was_capped = widest < attempt.planned_width.floor() || widest >= self.max_width.floor();
        if progress == Progress::OutOfMemory || (was_capped && self.is_backward()) {
            self.max_width = widest * if progress == Progress::OutOfMemory { 0.5 } else { RETRY_SHRINKAGE };
            self.widest_made += 1;
        }
        self.next_width = match progress {
            Progress::Stopped(_) => 0.0,
            _ if !self.is_backward() => self.next_width,
            _ if widest < self.next_width / 2.0 => (widest * RETRY_SHRINKAGE).max(1.0),
            _ => widest * if is_proving { PROVING_GROWTH } else { GROWTH },
        }
        .min(self.max_width);
    }
}
