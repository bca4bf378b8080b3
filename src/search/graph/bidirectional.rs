//! Breadth-first search from both ends: two graph searches that take turns, a whole depth each.
//!
//! While no board has been reached from both ends, every path is longer than their two finished depths together. So the
//! first board that is lies on a shortest path. Taking turns node by node would lose that.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Discipline, GraphSearch};
use crate::heuristic::Estimator;
use crate::puzzle::{Direction, MoveCosts};
use crate::search::observer::{Entry, Note, Observer, Silent};
use crate::search::{Engine, Findings, Problem, Progress, Stats};

pub struct BidirectionalSearch {
    /// From the start, and from the goal.
    sides: [GraphSearch; 2],
    memory_bytes: usize,
    max_generated: u64,
    stats: Stats,
    path: Option<Vec<Direction>>,
    /// How many depths the two have finished. The start's side has the even turns.
    turns: u32,
    /// The nodes still to be expanded in this turn.
    remaining: u64,
}

impl Engine for BidirectionalSearch {
    fn advance(&mut self, budget: u64, observer: Option<&mut dyn Observer>) -> Progress {
        let mut silent = Silent;
        let observer = observer.unwrap_or(&mut silent);
        let flow = (0..budget).try_for_each(|_| {
            let flow = self.step(observer);
            self.add_up();
            flow
        });
        flow.break_value().unwrap_or(Progress::Paused)
    }

    fn findings(&self) -> Findings<'_> {
        Findings {
            path: self.path.as_deref(),
            lower_bound: self.path.as_ref().map_or(self.turns, |path| path.len() as u32),
            proves_bounds: true,
            heuristic: Some(&self.sides[0].problem.heuristic),
            ..Findings::of(&self.stats)
        }
    }
}

impl BidirectionalSearch {
    /// The problem must be one for breadth-first search that keeps the first path to each board.
    pub fn new(problem: Problem) -> Self {
        let Problem { weights, conventions, limits, .. } = problem;
        let (start, goal) = (problem.goal.clone(), problem.start.clone());
        let reverse =
            Problem { start, goal, costs: MoveCosts::UNIT, heuristic: Estimator::Zero, weights, conventions, limits };
        Self {
            sides: [problem, reverse].map(|problem| GraphSearch::new(problem, Discipline::Queue)),
            memory_bytes: limits.memory_bytes,
            max_generated: limits.generated,
            stats: Stats::default(),
            path: None,
            turns: 0,
            remaining: 1,
        }
    }

    /// Begins a side or expands one node, and then looks for what that reached on the other side.
    fn step(&mut self, observer: &mut dyn Observer) -> ControlFlow<Progress> {
        let unbegun = self.sides.iter().position(|side| side.stats.enqueued == 0);
        let is_backward = unbegun.unwrap_or(self.turns as usize % 2) == 1;
        let [forward, backward] = &mut self.sides;
        let (side, other) = if is_backward { (backward, forward) } else { (forward, backward) };
        side.problem.limits.generated = self.max_generated - other.stats.generated;
        side.problem.limits.memory_bytes = self.memory_bytes.saturating_sub(other.bytes());
        observer.note(Note::Side { is_backward });
        let first = side.stats.enqueued as Entry;
        if unbegun.is_some() { side.begin(observer) } else { side.step::<false>(observer) }?;
        for entry in first..side.stats.enqueued as Entry {
            let Some(twin) = other.store.find(side.store.board::<false>(entry)) else { continue };
            let meeting = if is_backward { [twin, entry] } else { [entry, twin] };
            observer.note(Note::Met(meeting));
            let [mut path, rest] = [0, 1].map(|side| self.sides[side].store.path_to(meeting[side]));
            path.extend(rest.into_iter().rev().map(Direction::opposite));
            self.path = Some(path);
            return Break(Progress::Solved);
        }
        if side.stats.frontier == 0 {
            return Break(Progress::Exhausted);
        }
        self.remaining -= u64::from(unbegun.is_none());
        if self.remaining == 0 {
            (self.turns, self.remaining) = (self.turns + 1, other.stats.frontier);
        }
        Continue(())
    }

    fn add_up(&mut self) {
        let ([forward, backward], stats) = (self.sides.each_ref().map(|side| &side.stats), &mut self.stats);
        stats.expanded = forward.expanded + backward.expanded;
        stats.generated = forward.generated + backward.generated;
        stats.enqueued = forward.enqueued + backward.enqueued;
        stats.frontier = forward.frontier + backward.frontier;
        stats.max_frontier = stats.max_frontier.max(stats.frontier);
        stats.max_depth = forward.max_depth.max(backward.max_depth);
        stats.memory_bytes = stats.memory_bytes.max(self.sides[0].bytes() + self.sides[1].bytes());
    }
}
