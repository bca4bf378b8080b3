//! IDA\* on pushes, with the tables. A pass searches one `View` for the paths that end with a horizontal push, and then
//! another for those that end with a vertical one.
//!
//! Nearly all its time would go on waiting for table entries. So it expands a batch of nodes at once, one pattern at a time,
//! and the reads of a batch overlap. A child that one pattern cuts off is not looked up in the next.

use std::sync::Arc;

use super::view::{Node, View};
use crate::heuristic::pattern::{PATTERNS, PushTables};
use crate::puzzle::{Board, Direction};
use crate::search::auto::prover::TablePasses;
use crate::search::{Forecast, Stats};

/// Room for a batch's children, which a byte can number.
pub const ROOM: usize = 256;

/// The nodes at one depth that descend from the latest batch of the level above.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    /// How many have been expanded.
    taken: usize,
}

pub struct PushPasses {
    tables: Arc<PushTables>,
    start: Board,
    goal: Board,
    views: [View; 2],
    /// The pushes that this pass allows, and which view it has come to.
    bound: u32,
    view: usize,
    levels: Vec<Level>,
    /// How many levels are in use.
    depth: usize,
    batch: Box<[Node; ROOM]>,
    path: Option<Vec<Direction>>,
    stats: Stats,
    /// The nodes that had been generated when the last pass began, and when this one did.
    marks: [u64; 2],
}

impl PushPasses {
    /// No path has fewer pushes than `bound`, which is at least 1.
    pub fn new(tables: Arc<PushTables>, start: &Board, goal: &Board, bound: u32) -> Self {
        let mut passes = Self {
            views: [false, true].map(|is_transposed| View::new(&tables, start, goal, is_transposed)),
            tables,
            start: start.clone(),
            goal: goal.clone(),
            bound,
            view: 0,
            levels: Vec::new(),
            depth: 0,
            batch: Box::new([Node::default(); ROOM]),
            path: None,
            stats: Stats::default(),
            marks: [0; 2],
        };
        passes.begin();
        passes
    }

    /// The steps that are left at a depth. The last push takes none, since it is within the goal's own entry.
    fn steps_left(&self, depth: usize) -> usize {
        self.bound as usize - 1 - depth
    }

    fn begin(&mut self) {
        let steps = self.steps_left(0);
        let root = self.views[self.view].roots[steps % 2];
        self.levels.resize_with(steps + 1, Level::default);
        let is_within = root.distances.iter().all(|&distance| usize::from(distance) <= steps);
        self.levels[0] = Level { nodes: Vec::from_iter(is_within.then_some(root)), taken: 0 };
        self.depth = 1;
    }

    fn step(&mut self) {
        let Some(depth) = self.depth.checked_sub(1) else {
            self.view = 1 - self.view;
            if self.view == 0 {
                (self.bound, self.marks) = (self.bound + 1, [self.marks[1], self.stats.generated]);
            }
            return self.begin();
        };
        let Level { nodes, taken } = &self.levels[depth];
        if *taken == nodes.len() {
            self.depth = depth;
        } else if self.steps_left(depth) > 0 {
            self.expand(depth);
        } else {
            self.try_goal(depth);
        }
    }

    /// Every pattern takes this node for the goal, but two tiles may share a class in all of them.
    fn try_goal(&mut self, depth: usize) {
        let (mut index, mut lines) = (self.levels[depth].taken, Vec::new());
        self.levels[depth].taken += 1;
        for level in self.levels[1..=depth].iter().rev() {
            lines.push(level.nodes[index].line);
            index = level.nodes[index].parent as usize;
        }
        lines.reverse();
        let path = self.views[self.view].path(depth % 2, &lines, &self.goal);
        self.path = (self.start.after(&path).as_ref() == Some(&self.goal)).then_some(path);
    }

    fn expand(&mut self, depth: usize) {
        let (tables, steps) = (&*self.tables, self.steps_left(depth));
        let (frame, axis, batch) = (&tables.frames[self.views[self.view].frame], steps % 2, &mut *self.batch);
        let crossing = &frame.crossings[axis];
        let [.., parents, children] = &mut self.levels[..depth + 2] else { unreachable!("there is a step left") };
        let (first, mut count) = (parents.taken, 0);
        parents.taken = parents.nodes.len().min(first + ROOM / crossing.length);
        for (parent, node) in (first as u32..).zip(&parents.nodes[first..parents.taken]) {
            for place in 0..crossing.length as u8 {
                batch[count % ROOM] = Node { line: place, place: node.line, parent, ..*node };
                count += usize::from(place != node.place);
            }
        }
        self.stats.add_work((parents.taken - first) as u64, count as u64);
        // Bytes index the batch, so they need no checks. A survivor is kept by advancing a counter, since a branch would
        // often be guessed wrong.
        let (mut alive, mut indices): ([u8; ROOM], [u32; ROOM]) = (std::array::from_fn(|index| index as u8), [0; ROOM]);
        for pattern in 0..PATTERNS {
            for (index, &child) in indices.iter_mut().zip(&alive[..count]) {
                let Node { sequences, line, place, .. } = &mut batch[usize::from(child)];
                sequences[pattern] = crossing.cross(sequences[pattern], (*place).into(), (*line).into());
                *index = tables.index(sequences[pattern], (*line).into()) as u32;
            }
            let (entries, mut kept, tried) = (tables.entries(frame, pattern, 1 - axis), 0, alive);
            for (&index, &child) in indices.iter().zip(&tried[..count]) {
                let distance = &mut batch[usize::from(child)].distances[pattern];
                *distance = PushTables::beside(entries, index as usize, *distance);
                alive[kept % ROOM] = child;
                kept += usize::from(usize::from(*distance) < steps);
            }
            count = kept;
        }
        children.nodes.clear();
        children.nodes.extend(alive[..count].iter().map(|&child| batch[usize::from(child)]));
        (children.taken, self.depth) = (0, depth + 2);
        self.stats.enqueued += count as u64;
        self.stats.max_depth = self.stats.max_depth.max(depth as u32 + u32::from(count > 0));
    }
}

impl TablePasses for PushPasses {
    fn advance(&mut self, budget: u64, to_beat: usize) {
        let pause_at = self.stats.generated.saturating_add(budget);
        while self.path.is_none() && (self.bound as usize) < to_beat && self.stats.generated < pause_at {
            self.step();
        }
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn bound(&self) -> u32 {
        self.bound
    }

    fn path(&self) -> Option<&[Direction]> {
        self.path.as_deref()
    }

    /// Each pass is larger than the last by about the number of children that a node has.
    fn forecast(&self, pushes: usize) -> Option<Forecast> {
        let shape = self.goal.shape();
        let growth = (((shape.rows() - 1) * (shape.cols() - 1)) as f64).sqrt();
        let (last, done) = ((self.marks[1] - self.marks[0]) as f64, (self.stats.generated - self.marks[1]) as f64);
        let later = pushes.checked_sub(self.bound as usize + 1).filter(|_| last > 0.0)?;
        let whole = (growth * last).max(1.1 * done);
        let in_later: f64 = (1..=later).map(|passes| whole * growth.powi(passes as i32)).sum();
        Some(Forecast { fraction: done / whole, in_pass: whole - done, in_all: whole - done + in_later })
    }
}
