//! The engine that keeps only its present path: iterative deepening, IDA\* and depth-first branch and bound.
//!
//! It moves tiles in place on one board, and its stack is explicit because a worker's overflows near 4,000 frames.

use super::observer::{Entry, Fate, Observer, Produced, Silent, Turn};
use super::successors::{Edge, Successors, Undoing};
use super::{Duplicates, Engine, Findings, GoalTest, Limit, Priority, Problem, Progress, Stats, Weights};
use crate::heuristic::{Estimate, Estimator, Heuristic, Slide};
use crate::memory::grow;
use crate::puzzle::{BLANK, Direction, MAX_CELLS, Tile};

/// An expanded node on the present path.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The next of its moves to try.
    edge: u16,
    blank: u16,
    estimate: Estimate,
}

/// How the passes are bounded. The default is IDA\*'s way: each by the least f that the one before turned away.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    /// The least that the first bound is. Without it, that of a search that `doubles` is twice the start's f.
    pub first: Option<Priority>,
    /// The least that the bound rises by between passes.
    pub step: Priority,
    pub doubles: bool,
    /// Branch and bound: a goal lowers the bound to just under its own f, and the pass goes on.
    pub tightens: bool,
}

pub struct DeepeningSearch {
    problem: Problem,
    stats: Stats,
    path: Option<Vec<Direction>>,
    bounds: Bounds,
    successors: Successors,
    pass: Pass,
    /// The least f that the last finished pass turned away.
    proven: Priority,
}

/// The state of one depth-first pass.
struct Pass {
    bound: Priority,
    /// The least f above the bound so far.
    overflow: Priority,
    /// Sized for the largest board, so that `cell % MAX_CELLS` needs no bounds check.
    tiles: Box<[Tile; MAX_CELLS]>,
    /// The first `height` are the path; none means that the pass is yet to begin.
    frames: Vec<Frame>,
    height: usize,
    /// The cost of the path, kept only by the loop that allows for costs. A search is watched throughout or not at all.
    g: u32,
}

/// One call of the inner loop, which generates at most `allowance` nodes.
#[derive(Clone, Copy)]
struct Leg<'a> {
    problem: &'a Problem,
    successors: &'a Successors,
    allowance: u32,
}

/// Why the inner loop handed back.
enum Exit {
    Finished,
    Goal,
    /// It needs a new allowance of work or a taller stack.
    Interrupted,
}

impl Engine for DeepeningSearch {
    fn advance(&mut self, budget: u64, observer: Option<&mut dyn Observer>) -> Progress {
        self.work(budget, observer)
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

impl DeepeningSearch {
    pub fn new(problem: Problem, bounds: Bounds) -> Self {
        let Problem { start, conventions, .. } = &problem;
        let mut tiles = Box::new([BLANK; MAX_CELLS]);
        tiles[..start.tiles().len()].copy_from_slice(start.tiles());
        Self {
            stats: Stats::default(),
            path: None,
            bounds,
            successors: Successors::new(
                start.shape(),
                conventions.move_order,
                if conventions.duplicates == Duplicates::Allow { Undoing::Listed } else { Undoing::Skipped },
            ),
            pass: Pass { bound: 0, overflow: Priority::MAX, tiles, frames: Vec::new(), height: 0, g: 0 },
            proven: 0,
            problem,
        }
    }

    /// Generates up to `budget` nodes.
    fn work(&mut self, budget: u64, mut observer: Option<&mut dyn Observer>) -> Progress {
        let pause_at = self.stats.generated.saturating_add(budget);
        loop {
            if let Err(ending) = self.reserve() {
                return ending;
            }
            if self.pass.height == 0 {
                match self.begin_pass(observer.as_deref_mut().unwrap_or(&mut Silent)) {
                    Some(progress) => return progress,
                    None => continue,
                }
            }
            let allowance = (pause_at.min(self.problem.limits.generated) - self.stats.generated).min(1 << 30) as u32;
            let (pass, stats, problem) = (&mut self.pass, &mut self.stats, &self.problem);
            let leg = Leg { problem, successors: &self.successors, allowance };
            let exit = match (observer.as_deref_mut(), &problem.heuristic) {
                (Some(observer), any) => pass.run::<true>(any, leg, stats, observer),
                (None, any) if !problem.costs.is_unit() => pass.run::<true>(any, leg, stats, &mut Silent),
                (None, Estimator::PerTile(table)) => pass.run::<false>(table, leg, stats, &mut Silent),
                (None, other) => pass.run::<false>(other, leg, stats, &mut Silent),
            };
            match exit {
                Exit::Goal if self.bounds.tightens => {
                    self.pass.bound = self.problem.weights.priority(self.keep_path(), 0) - 1;
                }
                Exit::Goal => {
                    self.keep_path();
                    return Progress::Solved;
                }
                Exit::Finished if self.path.is_some() => {
                    self.proven = self.pass.bound + 1;
                    return Progress::Solved;
                }
                Exit::Interrupted if self.stats.generated >= self.problem.limits.generated => {
                    return Progress::Stopped(Limit::Nodes);
                }
                Exit::Interrupted if self.stats.generated >= pause_at => return Progress::Paused,
                Exit::Finished | Exit::Interrupted => {}
            }
        }
    }

    /// Whether a path found under the present bound could be proven shortest.
    fn proves_bounds(&self) -> bool {
        self.problem.heuristic.is_admissible() && (self.bounds.tightens || self.pass.bound == self.proven)
    }

    /// No solution costs less than this.
    fn lower_bound(&self) -> u32 {
        let Problem { weights, heuristic, conventions, costs, .. } = &self.problem;
        // A goal that is taken on generation may be over the bound. Only unit costs keep it within a move of that.
        let is_within = conventions.goal_test == GoalTest::OnRemoval || costs.is_unit();
        let is_final = !self.bounds.tightens || self.pass.height == 0;
        match &self.path {
            _ if !heuristic.is_admissible() => 0,
            Some(path) if self.proves_bounds() && is_within && is_final && !weights.is_inflated() => {
                self.problem.cost_of(path)
            }
            _ => weights.cost_implied_by(self.proven),
        }
    }

    /// Iterative deepening has no h and no costs, and knows without producing them that a node's children would pass the bound.
    fn is_blind(problem: &Problem) -> bool {
        matches!(problem.heuristic, Estimator::Zero)
    }

    fn reserve(&mut self) -> Result<(), Progress> {
        let frames = &mut self.pass.frames;
        if self.pass.height == frames.len() {
            let length = (frames.len() * 2).max(64);
            if length * size_of::<Frame>() > self.problem.limits.memory_bytes {
                return Err(Progress::Stopped(Limit::Memory));
            }
            grow(frames, length - frames.len())?;
            frames.resize(length, Frame::default());
            self.stats.memory_bytes = length * size_of::<Frame>();
        }
        Ok(())
    }

    /// Raises the bound and visits the start. Returns the outcome if the search ends here.
    fn begin_pass(&mut self, observer: &mut dyn Observer) -> Option<Progress> {
        let Problem { start, goal, heuristic, weights, limits, .. } = &self.problem;
        let estimate = heuristic.evaluate(start.tiles());
        let first = self.stats.enqueued == 0;
        self.proven = if first { weights.priority(0, estimate) } else { self.pass.overflow };
        if limits.depth < u32::MAX && self.proven > Priority::from(limits.depth) * Weights::MOVE {
            return Some(Progress::Stopped(Limit::Depth));
        }
        if start != goal && self.stats.generated >= limits.generated {
            return Some(Progress::Stopped(Limit::Nodes));
        }
        let Bounds { step, doubles, .. } = self.bounds;
        let raised = |bound: Priority, step| bound.saturating_add(if doubles { bound } else { step });
        let least =
            if first { self.bounds.first.unwrap_or(raised(self.proven, 0)) } else { raised(self.pass.bound, step) };
        self.pass.bound = self.proven.max(least);
        self.pass.overflow =
            if Self::is_blind(&self.problem) { self.pass.bound + Weights::MOVE } else { Priority::MAX };
        self.stats.begin_iteration(Weights::in_moves(self.pass.bound));
        observer.begin_iteration(self.pass.bound);
        observer.produce(Produced::start(estimate));
        let entry = self.stats.enqueued as Entry;
        self.stats.enqueued += 1;
        if start == goal {
            observer.remove(entry, Turn::Goal);
            self.keep_path();
            return Some(Progress::Solved);
        }
        if Self::is_blind(&self.problem) && self.pass.bound == 0 {
            observer.remove(entry, Turn::AtDepthLimit);
        } else {
            observer.remove(entry, Turn::Expanded);
            self.stats.add_work(1, 0);
            let blank = start.blank();
            self.pass.frames[0] = Frame { edge: Successors::list(blank, None) as u16, blank: blank as u16, estimate };
            self.pass.height = 1;
        }
        None
    }

    /// Takes the present path as a solution, and gives its cost.
    fn keep_path(&mut self) -> u32 {
        let taken = |frame: &Frame| self.successors.edges[usize::from(frame.edge) - 1].direction;
        let path = self.path.insert(self.pass.frames[..self.pass.height].iter().filter_map(taken).collect());
        self.problem.cost_of(path)
    }
}

impl Pass {
    /// The hot loop, compiled once for each kind of heuristic. Without `HAS_COSTS`, g is the depth.
    fn run<const HAS_COSTS: bool>(
        &mut self,
        heuristic: &impl Heuristic,
        Leg { problem, successors, allowance }: Leg,
        stats: &mut Stats,
        observer: &mut (impl Observer + ?Sized),
    ) -> Exit {
        let cost = |tile, edge: Edge| edge.direction.map_or(0, |direction| problem.costs.of(tile, direction));
        let (weights, bound, cells) = (problem.weights, self.bound, problem.goal.tiles().len());
        let (tiles, frames, edges) = (&mut *self.tiles, &mut self.frames[..], &successors.edges[..]);
        let depth_limit =
            if DeepeningSearch::is_blind(problem) { (bound / Weights::MOVE) as usize } else { usize::MAX };
        let on_generation = problem.conventions.goal_test == GoalTest::OnGeneration;
        // Built-in heuristics are 0 at the goal, which spares nearly every node the comparison.
        let goal_estimate = if problem.heuristic.is_admissible() { 0 } else { Estimate::MAX };
        let goal_blank = problem.goal.blank();
        let (mut remaining, mut expanded, mut leaves, mut overflow) = (allowance, 0_u32, 0_u32, self.overflow);
        // `depth` is that of the children being produced; the parent's frame is held in `top`.
        let mut depth = self.height;
        let mut top = frames[depth - 1];
        let (mut tallest, mut deepest_leaf) = (depth, 0);

        let exit = loop {
            let edge = edges[usize::from(top.edge)];
            let blank = usize::from(top.blank) % MAX_CELLS;
            if edge.direction.is_none() {
                depth -= 1;
                if depth == 0 {
                    break Exit::Finished;
                }
                top = frames[depth - 1];
                tiles.swap(blank, usize::from(top.blank) % MAX_CELLS);
                if HAS_COSTS {
                    self.g = self.g.wrapping_sub(cost(tiles[blank], edges[usize::from(top.edge) - 1]));
                }
                continue;
            }
            if remaining == 0 {
                break Exit::Interrupted;
            }
            remaining -= 1;
            top.edge += 1;
            let target = usize::from(edge.target) % MAX_CELLS;
            let slide = Slide { tile: tiles[target], from: target, to: blank };
            let estimate = heuristic.update(top.estimate, &tiles[..cells], slide);
            let g = if HAS_COSTS { self.g.wrapping_add(cost(slide.tile, edge)) } else { depth as u32 };
            let priority = weights.priority(g, estimate);
            let produced = |fate| Produced { direction: edge.direction, depth: depth as u32, g, estimate, fate };
            let is_goal = estimate <= goal_estimate
                && target == goal_blank
                && reaches_goal(&mut tiles[..cells], slide, problem.goal.tiles());
            if is_goal && on_generation {
                observer.produce(produced(Fate::Goal));
                break Exit::Goal;
            }
            if priority > bound {
                overflow = overflow.min(priority);
                observer.produce(produced(Fate::OverBound));
                continue;
            }
            observer.produce(produced(Fate::Enqueued));
            let entry = (stats.enqueued as Entry).wrapping_add(expanded + leaves);
            if is_goal || depth >= depth_limit {
                observer.remove(entry, if is_goal { Turn::Goal } else { Turn::AtDepthLimit });
                leaves += 1;
                deepest_leaf = depth;
                if is_goal {
                    break Exit::Goal;
                }
                continue;
            }
            observer.remove(entry, Turn::Expanded);
            expanded += 1;
            if HAS_COSTS {
                self.g = g;
            }
            tiles[blank] = slide.tile;
            tiles[target] = BLANK;
            frames[depth - 1] = top;
            top = Frame { edge: edge.following, blank: edge.target, estimate };
            depth += 1;
            if depth > tallest {
                tallest = depth;
                if depth == frames.len() {
                    break Exit::Interrupted;
                }
            }
        };

        if depth > 0 {
            frames[depth - 1] = top;
        }
        (self.height, self.overflow) = (depth, overflow);
        stats.add_work(expanded.into(), (allowance - remaining).into());
        stats.enqueued += u64::from(expanded + leaves);
        stats.frontier = depth as u64;
        stats.max_frontier = stats.max_frontier.max(tallest as u64);
        stats.max_depth = stats.max_depth.max((tallest - 1).max(deepest_leaf) as u32);
        exit
    }
}

fn reaches_goal(tiles: &mut [Tile], slide: Slide, goal: &[Tile]) -> bool {
    tiles.swap(slide.from, slide.to);
    let reached = tiles == goal;
    tiles.swap(slide.from, slide.to);
    reached
}
