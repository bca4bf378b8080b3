//! The engine that keeps only its present path: iterative deepening and IDA\*.
//!
//! It moves tiles in place on one board, and its stack is explicit because a worker's overflows near 4,000 frames.

use super::observer::{Entry, Fate, Observer, Produced, Silent, Turn};
use super::successors::Successors;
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

pub struct DeepeningSearch {
    problem: Problem,
    stats: Stats,
    path: Option<Vec<Direction>>,
    /// The least that the bound rises by between passes.
    bound_step: Priority,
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
        match observer {
            Some(observer) => self.work(budget, observer),
            None => self.work(budget, &mut Silent),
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

impl DeepeningSearch {
    pub fn new(problem: Problem, bound_step: Priority) -> Self {
        let Problem { start, conventions, .. } = &problem;
        let mut tiles = Box::new([BLANK; MAX_CELLS]);
        tiles[..start.tiles().len()].copy_from_slice(start.tiles());
        Self {
            stats: Stats::default(),
            path: None,
            bound_step,
            successors: Successors::new(
                start.shape(),
                conventions.move_order,
                conventions.duplicates != Duplicates::Allow,
            ),
            pass: Pass { bound: 0, overflow: Priority::MAX, tiles, frames: Vec::new(), height: 0 },
            proven: 0,
            problem,
        }
    }

    /// Generates up to `budget` nodes.
    fn work(&mut self, budget: u64, observer: &mut (impl Observer + ?Sized)) -> Progress {
        let pause_at = self.stats.generated.saturating_add(budget);
        loop {
            if let Err(ending) = self.reserve() {
                return ending;
            }
            if self.pass.height == 0 {
                match self.begin_pass(observer) {
                    Some(progress) => return progress,
                    None => continue,
                }
            }
            let allowance = (pause_at.min(self.problem.limits.generated) - self.stats.generated).min(1 << 30) as u32;
            let (pass, stats, problem) = (&mut self.pass, &mut self.stats, &self.problem);
            let exit = match &problem.heuristic {
                Estimator::PerTile(table) => pass.run(table, problem, &self.successors, allowance, stats, observer),
                other => pass.run(other, problem, &self.successors, allowance, stats, observer),
            };
            match exit {
                Exit::Goal => return self.succeed(),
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
        self.problem.heuristic.is_admissible() && self.pass.bound == self.proven
    }

    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32 {
        let weights = self.problem.weights;
        match &self.path {
            _ if !self.problem.heuristic.is_admissible() => 0,
            Some(path) if self.proves_bounds() && !weights.is_inflated() => path.len() as u32,
            _ => weights.moves_implied_by(self.proven),
        }
    }

    /// Iterative deepening has no h, and knows without producing them that a node's children would pass the bound.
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
    fn begin_pass(&mut self, observer: &mut (impl Observer + ?Sized)) -> Option<Progress> {
        let Problem { start, goal, heuristic, weights, limits, .. } = &self.problem;
        let estimate = heuristic.evaluate(start.tiles());
        let first = self.stats.enqueued == 0;
        self.proven = if first { weights.priority(0, estimate) } else { self.pass.overflow };
        if self.proven > Priority::from(limits.depth) * Weights::MOVE {
            return Some(Progress::Stopped(Limit::Depth));
        }
        if start != goal && self.stats.generated >= limits.generated {
            return Some(Progress::Stopped(Limit::Nodes));
        }
        self.pass.bound = self.proven.max(if first { 0 } else { self.pass.bound.saturating_add(self.bound_step) });
        self.pass.overflow =
            if Self::is_blind(&self.problem) { self.pass.bound + Weights::MOVE } else { Priority::MAX };
        self.stats.begin_iteration(Weights::in_moves(self.pass.bound));
        observer.begin_iteration(self.pass.bound);
        observer.produce(Produced { direction: None, depth: 0, estimate, fate: Fate::Enqueued });
        let entry = self.stats.enqueued as Entry;
        self.stats.enqueued += 1;
        if start == goal {
            observer.remove(entry, Turn::Goal);
            return Some(self.succeed());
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

    fn succeed(&mut self) -> Progress {
        let taken = |frame: &Frame| self.successors.edges[usize::from(frame.edge) - 1].direction;
        self.path = Some(self.pass.frames[..self.pass.height].iter().filter_map(taken).collect());
        Progress::Solved
    }
}

impl Pass {
    /// The hot loop, compiled once for each kind of heuristic. It generates at most `allowance` nodes.
    fn run<O: Observer + ?Sized>(
        &mut self,
        heuristic: &impl Heuristic,
        problem: &Problem,
        successors: &Successors,
        allowance: u32,
        stats: &mut Stats,
        observer: &mut O,
    ) -> Exit {
        let (weights, bound, cells) = (problem.weights, self.bound, problem.goal.tiles().len());
        let (tiles, frames, edges) = (&mut *self.tiles, &mut self.frames[..], &successors.edges[..]);
        let depth_limit =
            if DeepeningSearch::is_blind(problem) { (bound / Weights::MOVE) as usize } else { usize::MAX };
        let on_generation = problem.conventions.goal_test == GoalTest::OnGeneration;
        // Built-in heuristics are 0 at the goal, which spares nearly every node the comparison.
        let goal_estimate = if problem.heuristic.is_admissible() { 0 } else { Estimate::MAX };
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
            let priority = weights.priority(depth as u32, estimate);
            let produced = |fate| Produced { direction: edge.direction, depth: depth as u32, estimate, fate };
            let is_goal = estimate <= goal_estimate && reaches_goal(&mut tiles[..cells], slide, problem.goal.tiles());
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

#[inline(never)]
fn reaches_goal(tiles: &mut [Tile], slide: Slide, goal: &[Tile]) -> bool {
    if goal[slide.from] != BLANK {
        return false;
    }
    tiles.swap(slide.from, slide.to);
    let reached = tiles == goal;
    tiles.swap(slide.from, slide.to);
    reached
}
