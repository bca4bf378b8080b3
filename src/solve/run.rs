//! A search in progress: an engine, a clock, and the result so far.

use std::cell::LazyCell;

use super::algorithm::Method;
use super::cheapest::CheapestSearch;
use super::clock::now_ms;
use super::pace::Pace;
use super::{
    Advice, Algorithm, Building, LocalMinimum, Neighbour, Options, Request, SolveResult, Status, StepCost, messages,
    shared_store,
};
use crate::error::Result;
use crate::heuristic::pattern::{Key, Tier};
use crate::heuristic::{Estimator, Heuristic, Measure, PerTile, Slide, in_moves};
use crate::memory::room_for;
use crate::puzzle::{Board, Direction, Mending, Metric};
use crate::reading::{BoardInput, GoalInput};
use crate::search::{
    Crossings, Engine, Findings, Limit, Observer, Progress, Stats, Subproblem, SubproblemReport, Weights,
};

/// How long an engine should work between looks at the clock.
const STRIDE_MS: f64 = 0.5;
/// The heuristic of a search, and that of its steps' costs, take no more than this many tables by tile and cell.
const SET_UP_TABLES: usize = 3;

/// A search that its caller drives in slices, so that it can report progress and be cancelled.
pub struct Run {
    request: Request,
    state: State,
    progress: Progress,
    /// The engine's budget, adjusted until it lasts about `STRIDE_MS`.
    stride: u64,
    elapsed_ms: f64,
    /// The time that does not count against the limit: before it was last set, and spent building large tables.
    uncounted_ms: f64,
    pace: Pace,
}

enum State {
    Unsolvable(Mending),
    /// There was not the memory to set an engine up.
    Unbegun,
    Searching(Box<dyn Engine>),
}

impl Run {
    /// Sets a search up. It does no searching until it is advanced.
    pub fn new(request: Request) -> Self {
        let began = now_ms();
        let state = match request.start.mending(&request.goal).filter(|_| !request.searches_in_vain()) {
            Some(mending) => State::Unsolvable(mending),
            None if room_for(SET_UP_TABLES * PerTile::bytes(request.goal.shape())).is_err() => State::Unbegun,
            None if request.traits().method == Method::Auto && !request.single_costs().is_unit() => {
                State::Searching(Box::new(CheapestSearch::new(request.clone(), shared_store())))
            }
            None => State::Searching(request.engine(shared_store())),
        };
        let progress = if matches!(state, State::Unbegun) { Progress::OutOfMemory } else { Progress::Paused };
        Self {
            request,
            state,
            progress,
            stride: 16,
            elapsed_ms: now_ms() - began,
            uncounted_ms: 0.0,
            pace: Pace::default(),
        }
    }

    /// Works for about `slice_ms`, and returns whether the search has ended.
    ///
    /// # Errors
    /// When a caller's heuristic fails.
    pub fn advance(&mut self, slice_ms: f64) -> Result<bool> {
        let until = self.elapsed_ms + slice_ms;
        while !self.work(None)? {
            if self.elapsed_ms >= until {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the search has come to its own end or to a limit, as [`Self::advance`] last said.
    pub fn has_ended(&self) -> bool {
        !matches!((&self.state, self.progress), (State::Searching(_), Progress::Paused))
    }

    /// Gives a search that is paused, or that its time limit has ended, `time_ms` from now. It goes on where it was, and
    /// so do its counts.
    pub fn extend(&mut self, time_ms: f64) {
        if let (State::Searching(engine), Progress::Paused | Progress::Stopped(Limit::Time)) =
            (&mut self.state, self.progress)
        {
            let time_ms = time_ms.max(0.0);
            engine.restart_clock(time_ms / self.request.time_limit_ms());
            (self.request.options.time_limit_ms, self.uncounted_ms) = (Some(time_ms), self.elapsed_ms);
            self.progress = Progress::Paused;
        }
    }

    /// A part of a long proof, for a `ProofHelper` on another thread. One that is never reported is searched here in
    /// the end.
    #[doc(hidden)]
    pub fn assign(&mut self) -> Option<Subproblem> {
        let (State::Searching(engine), Progress::Paused) = (&mut self.state, self.progress) else { return None };
        engine.assign()
    }

    /// Takes in a helper's report on a subproblem, which may complete the proof.
    #[doc(hidden)]
    pub fn report(&mut self, report: &SubproblemReport) {
        if let (State::Searching(engine), Progress::Paused) = (&mut self.state, self.progress) {
            engine.report(report);
            self.progress = engine.advance(0, None);
        }
    }

    /// Does one stride of work, or one node's for an observer, and returns whether the search has ended.
    pub(crate) fn work(&mut self, observer: Option<&mut dyn Observer>) -> Result<bool> {
        let (State::Searching(engine), Progress::Paused) = (&mut self.state, self.progress) else { return Ok(true) };
        let (began, awaited) = (now_ms(), engine.findings().tables.awaited);
        let budget = if observer.is_some() && awaited.is_none() { 1 } else { self.stride };
        self.progress = engine.advance(budget, observer);
        let took = now_ms() - began;
        self.elapsed_ms += took;
        self.uncounted_ms += if matches!(awaited, Some((Tier::Large, _))) { took } else { 0.0 };
        self.stride = if took < STRIDE_MS { (self.stride * 2).min(1 << 18) } else { self.stride.div_ceil(2) };
        if let Some(error) = engine.findings().heuristic.and_then(Estimator::failure) {
            return Err(error.clone());
        }
        let (counted_ms, limit_ms) = (self.elapsed_ms - self.uncounted_ms, self.request.time_limit_ms());
        self.pace.observe(self.elapsed_ms, engine.work(), awaited.is_some());
        engine.set_time_spent(counted_ms / limit_ms);
        if self.progress == Progress::Paused && counted_ms >= limit_ms {
            self.progress = Progress::Stopped(Limit::Time);
        }
        Ok(self.progress != Progress::Paused)
    }

    fn findings(&self) -> Option<Findings<'_>> {
        if let State::Searching(engine) = &self.state { Some(engine.findings()) } else { None }
    }

    /// A textbook search's heuristic, once its tables are built.
    pub(crate) fn heuristic(&self) -> Option<&Estimator> {
        self.findings()?.heuristic
    }

    /// What is left of the time and node limits, as a request for a further search that shares them.
    pub(crate) fn remainder(&self) -> Request {
        let mut request = self.request.clone();
        let generated = self.findings().map_or(0, |findings| findings.stats.generated);
        request.options.time_limit_ms =
            Some((self.request.time_limit_ms() - self.elapsed_ms + self.uncounted_ms).max(0.0));
        request.options.max_nodes = request.options.max_nodes.map(|nodes| nodes.saturating_sub(generated));
        request
    }

    /// The name of the large tables that the search is waiting for, so that a caller can fetch them from a cache.
    pub fn wanted_tables(&self) -> Option<String> {
        let (tier, _) = self.findings()?.tables.awaited?;
        (tier == Tier::Large).then(|| self.large_tables_name())
    }

    pub(crate) fn large_tables_name(&self) -> String {
        self.request.large_tables().map(Key::name).unwrap_or_default()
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
            pushes: None,
            counts_pushes: self.request.costs().counts_pushes(),
            cost: None,
            cost_bound: None,
            local_minimum: None,
            optimal: false,
            lower_bound: 0,
            reason: None,
            stopped_by: self.progress.limit(),
            advice: None,
            mending: None,
            other_readings: self.request.other_readings.clone(),
            tables: None,
            building: None,
            proof: None,
            note: None,
            stats: Stats { elapsed_ms: self.elapsed_ms, ..Stats::default() },
        };
        let no_work = Stats::default();
        let findings = match &self.state {
            State::Unbegun => Findings::of(&no_work),
            State::Searching(engine) => {
                let findings = engine.findings();
                let timed = |forecast| self.pace.proof(self.elapsed_ms, engine.work(), forecast);
                result.proof = engine.forecast().and_then(timed);
                findings
            }
            State::Unsolvable(mending) => {
                let reason = Some(messages::unsolvable(mending, &result.other_readings));
                return SolveResult { reason, mending: Some(mending.clone()), ..result };
            }
        };
        result.stats = Stats { elapsed_ms: self.elapsed_ms, ..findings.stats.clone() };
        result.tables = findings.tables.in_use.map(Into::into);
        let awaited = findings.tables.awaited.filter(|_| self.progress == Progress::Paused);
        result.building = awaited.map(|(tier, fraction)| Building { tables: tier.into(), fraction });
        result.mending = self.request.searches_in_vain().then(|| start.mending(goal)).flatten();
        let (costs, (moves, least_cost)) = (self.request.costs(), self.lower_bounds(&findings));
        if result.mending.is_none() {
            (result.lower_bound, result.cost_bound) = (moves, (!costs.is_unit()).then_some(least_cost));
        }
        result.local_minimum = self.local_minimum(&findings);
        result.advice = Advice::of(self.progress, &self.request, &findings, result.lower_bound);
        (result.status, result.reason) = match (findings.path, &result.advice, &result.mending) {
            (Some(path), ..) => {
                assert!(start.after(path).as_ref() == Some(goal), "a path must lead to the goal");
                result.moves = Direction::spell(path);
                (result.length, result.cost) = (Some(path.len()), Some(costs.of_path(start, path)));
                result.pushes = Some(Metric::Pushes.of(path));
                let proves = findings.proves_bounds && costs == self.request.search_costs();
                result.optimal = path.is_empty() || (proves && result.cost == Some(least_cost));
                (Status::Solved, None)
            }
            (None, Some(advice), _) => (Status::Limit, Some(messages::limit(advice))),
            (None, None, Some(mending)) if self.progress == Progress::Exhausted => (
                Status::Unsolvable,
                Some(messages::EXHAUSTED.to_owned() + &messages::unsolvable(mending, &result.other_readings)),
            ),
            (None, None, _) => (Status::Cancelled, Some(messages::CANCELLED.to_owned())),
        };
        result.note = messages::note(&self.request, &findings, result.cost > Some(least_cost)).map(str::to_owned);
        result
    }

    /// The fewest moves that a solution can have, and the least that it can cost. Parity holds for moves alone.
    fn lower_bounds(&self, findings: &Findings) -> (usize, u64) {
        let Request { start, goal, .. } = &self.request;
        let (cheapest, dearest) =
            (self.request.costs().range(goal.shape()).0, self.request.search_costs().range(goal.shape()).1);
        let moves = (findings.lower_bound.div_ceil(dearest) as usize).max(start.manhattan_distance(goal));
        let moves = moves + (moves + start.path_parity(goal)) % 2;
        if self.request.costs().counts_pushes() {
            let own = if self.request.search_costs().counts_pushes() { findings.lower_bound } else { 0 };
            return (moves, own.max(Crossings::new(start, goal).bound()).into());
        }
        (moves, u64::from(findings.lower_bound).max(moves as u64 * u64::from(cheapest)))
    }

    fn local_minimum(&self, findings: &Findings) -> Option<LocalMinimum> {
        let (walk, heuristic) = (findings.dead_end?, findings.heuristic?);
        let (board, h) = (self.request.start.after(walk)?, |board: &Board| in_moves(heuristic.evaluate(board.tiles())));
        let child = |direction: Direction| {
            board.after(&[direction]).map(|board| Neighbour { letter: direction.letter(), h: h(&board), board })
        };
        let children = self.request.conventions().move_order.0.into_iter().filter_map(child).collect();
        Some(LocalMinimum { moves: Direction::spell(walk), h: h(&board), children, board })
    }

    /// g, h and f for each board on the path, from the start to the goal or to a local minimum. Empty while there is no
    /// path. For `auto`, which has no one heuristic, h is the Manhattan distance, or where pushes are counted a bound on those.
    pub fn step_costs(&self) -> Vec<StepCost> {
        let Some(path) = self.findings().and_then(|findings| findings.path.or(findings.dead_end)) else {
            return Vec::new();
        };
        let (Request { start, goal, .. }, move_costs) = (&self.request, self.request.search_costs());
        if move_costs.counts_pushes() {
            return self.push_costs(path);
        }
        let manhattan = LazyCell::new(|| {
            Estimator::PerTile(PerTile::manhattan(goal)).weighted(Measure::Manhattan, goal, move_costs)
        });
        let (heuristic, weights) = (self.heuristic().unwrap_or_else(|| &manhattan), self.request.weights());
        let cost =
            |g, estimate| StepCost { g, h: in_moves(estimate), f: Weights::in_moves(weights.priority(g, estimate)) };
        let (mut board, mut g, mut estimate) = (start.clone(), 0_u32, heuristic.evaluate(start.tiles()));
        let mut costs = vec![cost(g, estimate)];
        for &direction in path {
            let Some(slide) = Slide::on(&board, direction) else { break };
            g = g.saturating_add(move_costs.of(slide.tile, direction));
            estimate = heuristic.update(estimate, board.tiles(), slide);
            board.slide(direction);
            costs.push(cost(g, estimate));
        }
        costs
    }

    fn push_costs(&self, path: &[Direction]) -> Vec<StepCost> {
        let Request { start, goal, .. } = &self.request;
        let cost = |g: u32, h: u32| StepCost { g, h: h.into(), f: (g + h).into() };
        let (mut crossings, mut g) = (Crossings::new(start, goal), 0);
        let mut costs = vec![cost(g, crossings.bound())];
        for push in path.chunk_by(Direction::eq) {
            g += 1;
            for (made, &direction) in (1..).zip(push) {
                crossings.slide(direction);
                // What is left of this push is paid for already.
                costs.push(cost(g, crossings.bound().saturating_sub((made < push.len()).into())));
            }
        }
        costs
    }
}

/// Finds a way from `start` to `goal`. `None` asks for the default algorithm or alpha.
///
/// An unsolvable board or a limit is a result, with its reason and the counts so far.
///
/// ```
/// use tilestar::{Options, Status, solve};
///
/// let result = solve("812043765", "blank-last", None, None, &Options::default())?;
/// assert_eq!(result.status, Status::Unsolvable);
/// # Ok::<(), tilestar::Error>(())
/// ```
///
/// # Errors
/// When a board, a name or an option is not valid, or a caller's heuristic fails.
pub fn solve(
    start: impl Into<BoardInput>,
    goal: impl Into<GoalInput>,
    algo: impl Into<Option<Algorithm>>,
    alpha: impl Into<Option<f64>>,
    options: &Options,
) -> Result<SolveResult> {
    Run::new(Request::new(start, goal, algo, alpha, options)?).finish()
}
