//! The engine that keeps its nodes: breadth-first, depth-first, uniform cost, greedy and A\*.
//! They differ only in the frontier's discipline and the weights.

mod bidirectional;
mod chunks;
mod frontier;
mod node_store;
mod packing;

use std::ops::ControlFlow::{self, Break, Continue};

use super::observer::{Entry, Fate, Observer, Produced, Silent, Turn};
use super::successors::Successors;
use super::{Duplicates, Engine, Findings, GoalTest, Limit, Priority, Problem, Progress, Stats};
use crate::heuristic::{Estimate, Estimator, Heuristic, Slide};
use crate::puzzle::{Direction, Tile};
pub use bidirectional::BidirectionalSearch;
pub use frontier::Discipline;
use frontier::Frontier;
use node_store::{Node, NodeStore, same_board};
use packing::Packing;

pub struct GraphSearch {
    problem: Problem,
    stats: Stats,
    path: Option<Vec<Direction>>,
    discipline: Discipline,
    /// Whether a cheaper path to an expanded board puts it on the frontier again.
    reopens: bool,
    successors: Successors,
    packing: Packing,
    store: NodeStore,
    frontier: Frontier,
    goal: Vec<u64>,
    /// The board in hand, packed and unpacked. Children are made in place in the packed one.
    words: Vec<u64>,
    tiles: Vec<Tile>,
    highest_removed: Priority,
}

impl Engine for GraphSearch {
    fn advance(&mut self, budget: u64, observer: Option<&mut dyn Observer>) -> Progress {
        match observer {
            None if self.problem.costs.is_unit() => self.work::<false>(budget, &mut Silent),
            None => self.work::<true>(budget, &mut Silent as &mut dyn Observer),
            Some(observer) => self.work::<true>(budget, observer),
        }
    }

    fn findings(&self) -> Findings<'_> {
        Findings {
            path: self.path.as_deref(),
            lower_bound: self.lower_bound(),
            proves_bounds: self.proves_bounds(),
            heuristic: Some(&self.problem.heuristic),
            ..Findings::of(&self.stats)
        }
    }
}

impl GraphSearch {
    pub fn new(problem: Problem, discipline: Discipline) -> Self {
        let Problem { start, goal, weights, conventions, heuristic, costs, .. } = &problem;
        let mut order = conventions.move_order;
        if discipline == Discipline::Stack {
            // The last child pushed is the first visited.
            order.0.reverse();
        }
        let packing = Packing::new(start.shape());
        let remembers_boards = matches!(conventions.duplicates, Duplicates::KeepCheapest | Duplicates::KeepFirst);
        Self {
            stats: Stats::default(),
            path: None,
            discipline,
            reopens: !weights.is_inflated() || !(weights.is_greedy() || heuristic.is_consistent()),
            successors: Successors::new(start.shape(), order, conventions.duplicates == Duplicates::SkipParent),
            store: NodeStore::new(packing.words(), remembers_boards, !costs.is_unit()),
            frontier: Frontier::new(discipline),
            goal: packing.pack(goal.tiles()),
            words: packing.pack(start.tiles()),
            tiles: start.tiles().to_vec(),
            packing,
            highest_removed: 0,
            problem,
        }
    }

    /// The greatest f of the nodes that have left the frontier. The search can be advanced past the goal to raise it.
    pub fn highest_removed(&self) -> Priority {
        self.highest_removed
    }

    /// Takes up to `budget` nodes from the frontier. Without `HAS_COSTS`, g is the depth.
    fn work<const HAS_COSTS: bool>(&mut self, budget: u64, observer: &mut (impl Observer + ?Sized)) -> Progress {
        let flow = (|| {
            if self.stats.enqueued == 0 {
                self.begin(observer)?;
            }
            (0..budget).try_for_each(|_| self.step::<HAS_COSTS>(observer))
        })();
        self.stats.memory_bytes = self.stats.memory_bytes.max(self.bytes());
        flow.break_value().unwrap_or(Progress::Paused)
    }

    fn bytes(&self) -> usize {
        self.store.bytes() + self.frontier.bytes()
    }

    /// Whether the order of removal says anything about how cheap a solution can be.
    fn proves_bounds(&self) -> bool {
        let Problem { heuristic, conventions, costs, .. } = &self.problem;
        // With no h and no costs, the first path to a board is a cheapest one, so keeping it loses nothing.
        let is_breadth_first = matches!(heuristic, Estimator::Zero) && costs.is_unit();
        let may_lose_paths = conventions.duplicates == Duplicates::KeepFirst && !is_breadth_first;
        heuristic.is_admissible() && !may_lose_paths
    }

    /// No solution costs less than this.
    fn lower_bound(&self) -> u32 {
        let weights = self.problem.weights;
        if !self.proves_bounds() || self.discipline == Discipline::Stack || weights.is_greedy() {
            return 0;
        }
        // Every other open node is at least one move from the goal, but under costs that move may be a cheaper one.
        let waits = self.problem.conventions.goal_test == GoalTest::OnRemoval || self.problem.costs.is_unit();
        match &self.path {
            Some(path) if waits && !weights.is_inflated() => self.problem.cost_of(path),
            _ => weights.cost_implied_by(self.highest_removed),
        }
    }

    fn begin(&mut self, observer: &mut (impl Observer + ?Sized)) -> ControlFlow<Progress> {
        self.reserve()?;
        let estimate = self.problem.heuristic.evaluate(&self.tiles);
        self.enqueue::<true>(Node::default(), 0, estimate, None);
        observer.begin_graph_search(self.reopens);
        observer.produce(Produced::start(estimate));
        Continue(())
    }

    #[inline]
    fn reserve(&mut self) -> ControlFlow<Progress> {
        let allowed = self.problem.limits.memory_bytes.saturating_sub(self.frontier.bytes());
        self.store.reserve(allowed).map_or_else(Break, Continue)
    }

    #[inline]
    fn step<const HAS_COSTS: bool>(&mut self, observer: &mut (impl Observer + ?Sized)) -> ControlFlow<Progress> {
        let Some((entry, priority)) = self.frontier.pop(&self.store) else {
            let was_cut = self.stats.max_depth >= self.problem.limits.depth;
            return Break(if was_cut { Progress::Stopped(Limit::Depth) } else { Progress::Exhausted });
        };
        let node = self.store.node(entry);
        let (board, g) = (self.store.board(entry), self.store.g::<HAS_COSTS>(entry, node));
        let blank = self.packing.unpack(board, &mut self.tiles);
        let recalled = priority.and_then(|priority| self.problem.weights.estimate_in(priority, g));
        let estimate = recalled.unwrap_or_else(|| self.problem.heuristic.evaluate(&self.tiles));
        self.highest_removed = self.highest_removed.max(self.problem.weights.priority(g, estimate));
        let turn = if same_board(board, &self.goal) {
            Turn::Goal
        } else if node.depth() >= self.problem.limits.depth {
            Turn::AtDepthLimit
        } else {
            self.words.iter_mut().zip(board).for_each(|(word, &stored)| *word = stored);
            self.problem.limits.check_nodes(&self.stats)?;
            self.reserve()?;
            Turn::Expanded
        };
        self.store.node_mut(entry).mark_removed();
        self.stats.frontier -= 1;
        observer.remove(entry, turn);
        match turn {
            Turn::Expanded => self.expand::<HAS_COSTS>(entry, node, blank, estimate, observer),
            Turn::AtDepthLimit => Continue(()),
            Turn::Goal => {
                self.path = Some(self.store.path_to(entry));
                Break(Progress::Solved)
            }
        }
    }

    #[inline]
    fn expand<const HAS_COSTS: bool>(
        &mut self,
        parent: Entry,
        node: Node,
        blank: usize,
        parent_estimate: Estimate,
        observer: &mut (impl Observer + ?Sized),
    ) -> ControlFlow<Progress> {
        self.stats.expanded += 1;
        let (depth, parent_g) = (node.depth() + 1, self.store.g::<HAS_COSTS>(parent, node));
        for index in Successors::list(blank, node.direction()).. {
            let edge = self.successors.edges[index];
            let Some(direction) = edge.direction else { break };
            self.problem.limits.check_nodes(&self.stats)?;
            self.stats.generated += 1;
            let slide = Slide { tile: self.tiles[usize::from(edge.target)], from: edge.target.into(), to: blank };
            self.packing.toggle(&mut self.words, slide);
            let g =
                if HAS_COSTS { parent_g.saturating_add(self.problem.costs.of(slide.tile, direction)) } else { depth };
            let fate = self.judge::<HAS_COSTS>(g);
            let is_unneeded = matches!(fate, Fate::Duplicate(_)) && observer.is_silent();
            let estimate =
                if is_unneeded { 0 } else { self.problem.heuristic.update(parent_estimate, &self.tiles, slide) };
            observer.produce(Produced { direction: Some(direction), depth, g, estimate, fate });
            match fate {
                Fate::Enqueued => self.enqueue::<HAS_COSTS>(Node::new(parent, direction, depth), g, estimate, None),
                Fate::Improved(old) => {
                    self.enqueue::<HAS_COSTS>(Node::new(parent, direction, depth), g, estimate, Some(old));
                }
                Fate::Duplicate(_) | Fate::OverBound => {}
                Fate::Goal => {
                    self.path = Some([self.store.path_to(parent), vec![direction]].concat());
                    return Break(Progress::Solved);
                }
            }
            self.packing.toggle(&mut self.words, slide);
        }
        Continue(())
    }

    /// Decides what becomes of the child in hand.
    #[inline]
    fn judge<const HAS_COSTS: bool>(&self, g: u32) -> Fate {
        let conventions = &self.problem.conventions;
        if conventions.goal_test == GoalTest::OnGeneration && same_board(&self.words, &self.goal) {
            return Fate::Goal;
        }
        let Some(earlier) = self.store.find(&self.words) else { return Fate::Enqueued };
        let improves = conventions.duplicates == Duplicates::KeepCheapest && {
            let node = self.store.node(earlier);
            g < self.store.g::<HAS_COSTS>(earlier, node) && (self.reopens || !node.is_removed())
        };
        if improves { Fate::Improved(earlier) } else { Fate::Duplicate(earlier) }
    }

    #[inline]
    fn enqueue<const HAS_COSTS: bool>(&mut self, node: Node, g: u32, estimate: Estimate, replacing: Option<Entry>) {
        let entry = self.store.push(&self.words, node, HAS_COSTS.then_some(g), replacing);
        self.frontier.push(&mut self.store, entry, self.problem.weights.priority(g, estimate), estimate);
        self.stats.add_entry(node.depth(), replacing.is_none_or(|old| self.store.node(old).is_removed()));
    }
}
