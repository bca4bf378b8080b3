//! A search in progress: an engine, a clock, and the result so far.

use std::cell::LazyCell;

use super::clock::now_ms;
use super::{Building, Request, SolveResult, Status, StepCost, messages, shared_store};
use crate::error::Result;
use crate::heuristic::pattern::{Key, Tier};
use crate::heuristic::{Estimator, Heuristic, PerTile, Slide, in_moves};
use crate::puzzle::{Direction, Mending};
use crate::search::{Engine, Limit, Progress, Stats, Weights};

/// How long an engine should work between looks at the clock.
const STRIDE_MS: f64 = 0.5;

/// A search that its caller drives in slices, so that it can report progress and be cancelled.
pub struct Run {
    request: Request,
    state: State,
    progress: Progress,
    /// The engine's budget, adjusted until it lasts about `STRIDE_MS`.
    stride: u64,
    elapsed_ms: f64,
    /// The time spent building large tables, which does not count against the limit.
    excused_ms: f64,
}

enum State {
    Unsolvable(Mending),
    Searching(Box<dyn Engine>),
}

fn awaits_large_tables(engine: &dyn Engine) -> bool {
    matches!(engine.findings().tables.awaited, Some((Tier::Large, _)))
}

impl Run {
    /// Sets a search up. It does no searching until it is advanced.
    pub fn new(request: Request) -> Self {
        let began = now_ms();
        let state = match request.start.mending(&request.goal) {
            Some(mending) => State::Unsolvable(mending),
            None => State::Searching(request.engine(shared_store())),
        };
        Self { request, state, progress: Progress::Paused, stride: 16, elapsed_ms: now_ms() - began, excused_ms: 0.0 }
    }

    /// Works for about `slice_ms`, and returns whether the search has ended.
    ///
    /// # Errors
    /// When a caller's heuristic fails.
    pub fn advance(&mut self, slice_ms: f64) -> Result<bool> {
        let State::Searching(engine) = &mut self.state else { return Ok(true) };
        let began = now_ms();
        let mut now = began;
        while self.progress == Progress::Paused {
            let is_excused = awaits_large_tables(engine.as_ref());
            self.progress = engine.advance(self.stride, None);
            let took = now_ms() - now;
            now += took;
            self.elapsed_ms += took;
            self.excused_ms += if is_excused { took } else { 0.0 };
            self.stride = if took < STRIDE_MS { (self.stride * 2).min(1 << 18) } else { self.stride.div_ceil(2) };
            if let Some(error) = engine.findings().heuristic.and_then(Estimator::failure) {
                return Err(error.clone());
            }
            let (counted_ms, limit_ms) = (self.elapsed_ms - self.excused_ms, self.request.time_limit_ms());
            engine.set_time_spent(counted_ms / limit_ms);
            if self.progress == Progress::Paused && counted_ms >= limit_ms {
                self.progress = Progress::Stopped(Limit::Time);
            }
            if now - began >= slice_ms {
                break;
            }
        }
        Ok(self.progress != Progress::Paused)
    }

    /// The name of the large tables that the search is waiting for, so that a caller can fetch them from a cache.
    pub fn wanted_tables(&self) -> Option<String> {
        let State::Searching(engine) = &self.state else { return None };
        awaits_large_tables(engine.as_ref()).then(|| Key::new(&self.request.goal, Tier::Large).name())
    }

    /// Runs to the end.
    ///
    /// # Errors
    /// When a caller's heuristic fails.
    pub fn finish(&mut self) -> Result<SolveResult> {
        self.advance(f64::INFINITY)?;
        Ok(self.result())
    }

    /// The result if the search were to stop now. Before its end, and without a path, that is `Cancelled`.
    ///
    /// # Panics
    /// If an engine's path does not lead to the goal, which would be a fault in Tilestar.
    pub fn result(&self) -> SolveResult {
        let Request { start, goal, .. } = &self.request;
        let mut result = SolveResult {
            status: Status::Unsolvable,
            moves: String::new(),
            length: None,
            optimal: false,
            lower_bound: 0,
            reason: None,
            stopped_by: if let Progress::Stopped(limit) = self.progress { Some(limit) } else { None },
            mending: None,
            tables: None,
            building: None,
            note: None,
            stats: Stats { elapsed_ms: self.elapsed_ms, ..Stats::default() },
        };
        let findings = match &self.state {
            State::Searching(engine) => engine.findings(),
            State::Unsolvable(mending) => {
                let reason = Some(messages::unsolvable(mending));
                return SolveResult { reason, mending: Some(mending.clone()), ..result };
            }
        };
        result.stats = Stats { elapsed_ms: self.elapsed_ms, ..findings.stats.clone() };
        result.tables = findings.tables.in_use.map(Into::into);
        let awaited = findings.tables.awaited.filter(|_| self.progress == Progress::Paused);
        result.building = awaited.map(|(tier, fraction)| Building { tables: tier.into(), fraction });
        result.note = messages::note(&findings).map(str::to_owned);
        let bound = (findings.lower_bound as usize).max(start.manhattan_distance(goal));
        result.lower_bound = bound + (bound + start.path_parity(goal)) % 2;
        (result.status, result.reason) = match (findings.path, self.progress) {
            (Some(path), _) => {
                assert!(start.after(path).as_ref() == Some(goal), "a path must lead to the goal");
                result.moves = Direction::spell(path);
                result.length = Some(path.len());
                result.optimal = path.is_empty() || (findings.proves_bounds && path.len() == result.lower_bound);
                (Status::Solved, None)
            }
            (None, Progress::Stopped(limit)) => (Status::Limit, Some(messages::limit(limit, &self.request))),
            (None, _) => (Status::Cancelled, Some(messages::CANCELLED.to_owned())),
        };
        result
    }

    /// g, h and f for each board on the path, from the start to the goal. Empty while there is no path.
    /// For `auto`, which has no one heuristic, h is the Manhattan distance.
    pub fn step_costs(&self) -> Vec<StepCost> {
        let State::Searching(engine) = &self.state else { return Vec::new() };
        let Some(path) = engine.findings().path else { return Vec::new() };
        let manhattan = LazyCell::new(|| Estimator::PerTile(PerTile::manhattan(&self.request.goal)));
        let (heuristic, weights) = (engine.findings().heuristic.unwrap_or_else(|| &manhattan), self.request.weights());
        let cost = |depth, estimate| StepCost {
            g: depth,
            h: in_moves(estimate),
            f: Weights::in_moves(weights.priority(depth, estimate)),
        };
        let mut board = self.request.start.clone();
        let mut estimate = heuristic.evaluate(board.tiles());
        let mut costs = vec![cost(0, estimate)];
        for (depth, &direction) in (1..).zip(path) {
            let Some(from) = board.shape().neighbour(board.blank(), direction) else { break };
            let slide = Slide { tile: board.tiles()[from], from, to: board.blank() };
            estimate = heuristic.update(estimate, board.tiles(), slide);
            board.slide(direction);
            costs.push(cost(depth, estimate));
        }
        costs
    }
}
