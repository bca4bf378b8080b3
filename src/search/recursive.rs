//! Recursive best-first search, as Russell and Norvig give it. It keeps the present path and the siblings along it.
//!
//! Each node holds a stored f, which is at least its parent's. The search goes down into the best child for as long as
//! that is no worse than the best alternative higher up. Then it forgets the children, and their parent keeps the least of
//! their values. The stack is explicit, because a worker's overflows near 4,000 frames.

use std::ops::ControlFlow::{self, Break, Continue};

use super::observer::{Entry, Fate, Note, Observer, Produced, Silent, Turn};
use super::{Duplicates, Engine, Findings, Limit, Priority, Problem, Progress, Stats};
use crate::heuristic::{Estimate, Heuristic};
use crate::memory::grow;
use crate::puzzle::{Board, Direction};

#[derive(Clone, Copy, Default)]
struct Node {
    direction: Option<Direction>,
    g: u32,
    estimate: Estimate,
    stored: Priority,
    entry: Entry,
}

/// The children of a node on the path. The first frame holds the start alone.
#[derive(Default)]
struct Frame {
    children: [Node; 4],
    count: usize,
    /// The one that the path goes on through.
    chosen: usize,
    /// The stored f of the best alternative above.
    limit: Priority,
}

pub struct RecursiveSearch {
    problem: Problem,
    stats: Stats,
    path: Option<Vec<Direction>>,
    /// At the end of the present path.
    board: Board,
    frames: Vec<Frame>,
    /// The greatest stored f that has been chosen. None that was waiting had less.
    proven: Priority,
}

impl Engine for RecursiveSearch {
    fn advance(&mut self, budget: u64, observer: Option<&mut dyn Observer>) -> Progress {
        let mut silent = Silent;
        let observer = observer.unwrap_or(&mut silent);
        if self.frames.is_empty() {
            let estimate = self.problem.heuristic.evaluate(self.board.tiles());
            let mut frame = Frame { limit: Priority::MAX, ..Frame::default() };
            self.produce(&mut frame, Node { estimate, ..Node::default() }, observer);
            self.frames.push(frame);
        }
        (0..budget).try_for_each(|_| self.step(observer)).break_value().unwrap_or(Progress::Paused)
    }

    fn findings(&self) -> Findings<'_> {
        let Problem { heuristic, weights, .. } = &self.problem;
        let lower_bound = match &self.path {
            _ if !heuristic.is_admissible() => 0,
            Some(path) if !weights.is_inflated() => self.problem.cost_of(path),
            _ => weights.cost_implied_by(self.proven),
        };
        Findings {
            path: self.path.as_deref(),
            lower_bound,
            proves_bounds: heuristic.is_admissible(),
            heuristic: Some(heuristic),
            ..Findings::of(&self.stats)
        }
    }
}

impl RecursiveSearch {
    pub fn new(problem: Problem) -> Self {
        Self {
            stats: Stats::default(),
            path: None,
            board: problem.start.clone(),
            frames: Vec::new(),
            proven: 0,
            problem,
        }
    }

    /// Goes down into the best child, or back up.
    fn step(&mut self, observer: &mut dyn Observer) -> ControlFlow<Progress> {
        let top = self.frames.len() - 1;
        let frame = &mut self.frames[top];
        let children = &frame.children[..frame.count];
        let chosen = (0..frame.count).min_by_key(|&index| children[index].stored).unwrap_or(0);
        let best = children[chosen];
        if best.stored > frame.limit {
            self.back_up(best.stored, observer);
            return Continue(());
        }
        let others = (0..frame.count).filter(|&index| index != chosen).map(|index| children[index].stored);
        let limit = others.fold(frame.limit, Priority::min);
        frame.chosen = chosen;
        self.proven = self.proven.max(best.stored);
        best.direction.map(|direction| self.board.slide(direction));
        if self.board == self.problem.goal {
            self.stats.frontier -= 1;
            observer.remove(best.entry, Turn::Goal);
            self.path = Some(self.frames.iter().filter_map(|frame| frame.children[frame.chosen].direction).collect());
            return Break(Progress::Solved);
        }
        self.expand(best, limit, observer)
    }

    fn back_up(&mut self, least: Priority, observer: &mut dyn Observer) {
        let forgotten = self.frames.pop().map_or(0, |frame| frame.count);
        self.stats.frontier = self.stats.frontier + 1 - forgotten as u64;
        // The first frame has no limit, and so is never the one that is forgotten.
        let Some(frame) = self.frames.last_mut() else { return };
        let parent = &mut frame.children[frame.chosen];
        parent.stored = least;
        parent.direction.map(|direction| self.board.slide(direction.opposite()));
        observer.note(Note::BackedUp(parent.entry, least));
    }

    fn expand(&mut self, node: Node, limit: Priority, observer: &mut dyn Observer) -> ControlFlow<Progress> {
        self.problem.limits.check_nodes(&self.stats)?;
        let bytes = (self.frames.len() + 1) * size_of::<Frame>();
        if bytes > self.problem.limits.memory_bytes {
            return Break(Progress::Stopped(Limit::Memory));
        }
        grow(&mut self.frames, 1).map_or(Break(Progress::OutOfMemory), Continue)?;
        self.stats.memory_bytes = self.stats.memory_bytes.max(bytes);
        self.stats.expanded += 1;
        self.stats.frontier -= 1;
        observer.remove(node.entry, Turn::Expanded);
        observer.note(Note::Limit(limit));
        let conventions = self.problem.conventions;
        let undoing = node.direction.filter(|_| conventions.duplicates != Duplicates::Allow).map(Direction::opposite);
        let mut frame = Frame { limit, ..Frame::default() };
        for direction in conventions.move_order.0.into_iter().filter(|&direction| Some(direction) != undoing) {
            let Some((cost, estimate)) = self.problem.child(&self.board, node.estimate, direction) else { continue };
            self.problem.limits.check_nodes(&self.stats)?;
            self.stats.generated += 1;
            let child = Node { direction: Some(direction), g: node.g.saturating_add(cost), estimate, ..node };
            self.produce(&mut frame, child, observer);
        }
        self.frames.push(frame);
        Continue(())
    }

    /// The node comes with its parent's stored f.
    fn produce(&mut self, frame: &mut Frame, node: Node, observer: &mut dyn Observer) {
        let (Node { direction, g, estimate, .. }, depth) = (node, self.frames.len() as u32);
        let own = self.problem.weights.priority(g, estimate);
        observer.produce(Produced { direction, depth, g, estimate, fate: Fate::Enqueued });
        if node.stored > own {
            observer.note(Note::Inherited(node.stored));
        }
        frame.children[frame.count] =
            Node { stored: own.max(node.stored), entry: self.stats.enqueued as Entry, ..node };
        frame.count += 1;
        self.stats.add_to_frontier(depth);
    }
}
