//! The engine that keeps its nodes: breadth-first, depth-first, uniform cost, greedy and A\*.
//! They differ only in the frontier's discipline and the weights.

mod bidirectional;
mod brood;
mod chunks;
mod frontier;
mod index;
mod node_store;
mod packing;

use std::ops::ControlFlow::{self, Break, Continue};

use super::observer::{Entry, Fate, Observer, Produced, Silent, Turn};
use super::successors::{Successors, Undoing};
use super::{Conventions, Duplicates, Engine, Findings, GoalTest, Limit, Priority, Problem, Progress, Stats};
use crate::heuristic::{Estimate, Estimator, Heuristic, Slide};
use crate::puzzle::{Direction, Tile};
pub use bidirectional::BidirectionalSearch;
use brood::Brood;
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
    /// For a search that is watched, and for one that is not. Where boards are remembered, the move that undoes the last
    /// can only reach a duplicate, so the second counts it and goes on.
    successors: [Successors; 2],
    packing: Packing,
    store: NodeStore,
    frontier: Frontier,
    goal: Vec<u64>,
    brood: Brood,
    /// The board in hand, if the heuristic reads it.
    tiles: Vec<Tile>,
    highest_removed: Priority,
}

/// The node that is being expanded.
#[derive(Clone, Copy)]
struct Parent {
    entry: Entry,
    node: Node,
    blank: usize,
    g: u32,
    estimate: Estimate,
}

impl Engine for GraphSearch {
    fn advance(&mut self, budget: u64, observer: Option<&mut dyn Observer>) -> Progress {
        match observer {
            None if self.problem.costs.is_unit() && self.goal.len() == 1 => self.work::<true>(budget, &mut Silent),
            None => self.work::<false>(budget, &mut Silent),
            Some(observer) => self.work::<false>(budget, observer),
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
        let (remembers_boards, undoing) = match conventions.duplicates {
            Duplicates::KeepCheapest | Duplicates::KeepFirst => (true, [Undoing::Listed, Undoing::Counted]),
            Duplicates::SkipParent => (false, [Undoing::Skipped; 2]),
            Duplicates::Allow => (false, [Undoing::Listed; 2]),
        };
        Self {
            stats: Stats::default(),
            path: None,
            discipline,
            reopens: !weights.is_inflated() || !(weights.is_greedy() || heuristic.is_consistent()),
            successors: undoing.map(|undoing| Successors::new(start.shape(), order, undoing)),
            store: NodeStore::new(packing.words(), remembers_boards, !costs.is_unit()),
            frontier: Frontier::new(discipline),
            goal: packing.pack(goal.tiles()),
            brood: Brood::new(packing.words()),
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

    /// Takes up to `budget` nodes from the frontier. A `PLAIN` search has unit costs and boards of one word.
    fn work<const PLAIN: bool>(&mut self, budget: u64, observer: &mut (impl Observer + ?Sized)) -> Progress {
        let flow = (|| {
            if self.stats.enqueued == 0 {
                self.begin(observer)?;
            }
            (0..budget).try_for_each(|_| self.step::<PLAIN>(observer))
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
        let start = self.packing.pack(&self.tiles);
        self.store.admit::<false>(&start, index::hash(&start), Node::default(), 0, |_, _| false);
        self.enqueue(0, 0, estimate, true);
        observer.begin_graph_search(self.reopens);
        observer.produce(Produced::start(estimate));
        Continue(())
    }

    /// Makes room for one expansion.
    #[inline]
    fn reserve(&mut self) -> ControlFlow<Progress> {
        if self.store.has_room() { Continue(()) } else { self.grow().map_or_else(Break, Continue) }
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Progress> {
        self.store.reserve(self.problem.limits.memory_bytes.saturating_sub(self.frontier.bytes()))
    }

    #[inline]
    fn step<const PLAIN: bool>(&mut self, observer: &mut (impl Observer + ?Sized)) -> ControlFlow<Progress> {
        let Some((entry, priority)) = self.frontier.pop(&self.store) else {
            let was_cut = self.stats.max_depth >= self.problem.limits.depth;
            return Break(if was_cut { Progress::Stopped(Limit::Depth) } else { Progress::Exhausted });
        };
        let node = self.store.node(entry);
        let (board, g) = (self.store.board::<PLAIN>(entry), self.store.g::<PLAIN>(entry, node));
        let recalled = priority.and_then(|priority| self.problem.weights.estimate_in(priority, g));
        let estimate = match (&self.problem.heuristic, recalled) {
            (Estimator::Zero, _) => 0,
            // Its update looks at the moving tile alone.
            (Estimator::PerTile(_), Some(estimate)) => estimate,
            (heuristic, _) => {
                self.packing.unpack::<PLAIN>(board, &mut self.tiles);
                recalled.unwrap_or_else(|| heuristic.evaluate(&self.tiles))
            }
        };
        self.highest_removed = self.highest_removed.max(self.problem.weights.priority(g, estimate));
        let blank = self.packing.blank::<PLAIN>(board);
        let turn = if same_board(board, &self.goal) {
            Turn::Goal
        } else if node.depth() >= self.problem.limits.depth {
            Turn::AtDepthLimit
        } else {
            self.brood.set_parent(board);
            self.problem.limits.check_nodes(&self.stats)?;
            self.reserve()?;
            Turn::Expanded
        };
        self.store.node_mut(entry).mark_removed();
        self.stats.frontier -= 1;
        observer.remove(entry, turn);
        match turn {
            Turn::Expanded => self.expand::<PLAIN>(Parent { entry, node, blank, g, estimate }, observer),
            Turn::AtDepthLimit => Continue(()),
            Turn::Goal => {
                self.path = Some(self.store.path_to(entry));
                Break(Progress::Solved)
            }
        }
    }

    #[inline]
    fn expand<const PLAIN: bool>(
        &mut self,
        parent: Parent,
        observer: &mut (impl Observer + ?Sized),
    ) -> ControlFlow<Progress> {
        let (depth, blank, is_silent) = (parent.node.depth() + 1, parent.blank, observer.is_silent());
        let first = Successors::list(blank, parent.node.direction());
        let edges = self.successors[usize::from(is_silent)].edges[first..].iter();
        for (index, edge) in edges.take_while(|edge| edge.direction.is_some()).enumerate() {
            self.store.prefetch(self.brood.make::<PLAIN>(index, &self.packing, blank, edge.target.into()));
        }
        self.stats.expanded += 1;
        let (earlier, limit) = (self.stats.generated, self.problem.limits.generated);
        for index in 0.. {
            let edge = self.successors[usize::from(is_silent)].edges[first + index];
            self.stats.generated = earlier + u64::from(edge.generated);
            if self.stats.generated > limit {
                self.stats.generated = limit;
                return Break(Progress::Stopped(Limit::Nodes));
            }
            let Some(direction) = edge.direction else { break };
            let (board, hash, tile) = self.brood.child::<PLAIN>(index);
            let g = if PLAIN { depth } else { parent.g.saturating_add(self.problem.costs.of(tile, direction)) };
            let Conventions { goal_test, duplicates, .. } = self.problem.conventions;
            let fate = if same_board(board, &self.goal) && goal_test == GoalTest::OnGeneration {
                Fate::Goal
            } else {
                self.store.admit::<PLAIN>(board, hash, Node::new(parent.entry, direction, depth), g, |other, cost| {
                    duplicates == Duplicates::KeepCheapest && g < cost && (self.reopens || !other.is_removed())
                })
            };
            if is_silent && matches!(fate, Fate::Duplicate(_)) {
                continue;
            }
            let slide = Slide { tile, from: edge.target.into(), to: blank };
            let estimate = self.problem.heuristic.update(parent.estimate, &self.tiles, slide);
            observer.produce(Produced { direction: Some(direction), depth, g, estimate, fate });
            let is_extra = match fate {
                Fate::Enqueued => true,
                Fate::Improved(old) => self.store.node(old).is_removed(),
                Fate::Duplicate(_) | Fate::OverBound => continue,
                Fate::Goal => {
                    self.path = Some([self.store.path_to(parent.entry), vec![direction]].concat());
                    return Break(Progress::Solved);
                }
            };
            self.enqueue(depth, g, estimate, is_extra);
        }
        Continue(())
    }

    /// Puts the latest entry on the frontier.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "see `Frontier::push`")]
    fn enqueue(&mut self, depth: u32, g: u32, estimate: Estimate, is_extra: bool) {
        let entry = self.store.latest();
        self.frontier.push(&mut self.store, entry, self.problem.weights.priority(g, estimate), estimate);
        self.stats.add_entry(depth, is_extra);
    }
}
