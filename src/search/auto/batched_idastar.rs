//! One pass of `auto`'s IDA\*, or a subproblem of one, over pattern databases. It takes a batch of nodes off its stack at a time.
//!
//! The order of visits is not the textbook's, so this serves `auto` alone.
//!
//! A pass can *look ahead*: near the goal it lets a path run two moves over the bound. Few nodes get that near, so this
//! is cheap, and a shortest path seldom uses up its slack any sooner. A path found so is proven when this pass ends,
//! which spares the whole of the next.
//!
//! A node remembers only the first moves of its path. When the goal is met, the stack is set aside, those moves are
//! played, and the search begins again from there to find the next ones; that is a tiny fraction of the work.

use std::sync::Arc;

use super::batch::{BATCH, Batch, Node, ROOM};
use crate::heuristic::pattern::{BitTables, Lookup};
use crate::memory::boxed;
use crate::puzzle::{Board, Direction};
use crate::search::Stats;

/// As many as fit `Node::trail`.
const TRAIL_MOVES: u8 = 16;
/// Subtrees differ a thousandfold in size, so a subproblem needs about this many for all to take about as long.
const SUBTREES_EACH: usize = 64;
/// How far a pass that looks ahead may go over its bound. Every path to the goal has the bound's parity.
pub const LOOK_AHEAD: u32 = 2;

/// The part of a pass that one search takes: the subtrees whose roots, at a fixed depth, have its hash.
#[derive(Clone, Copy, Default)]
struct Portion {
    /// The moves that remain to those roots' parents.
    remaining: u8,
    index: u32,
    count: u32,
}

pub struct BatchedIdaStar {
    lookup: Box<Lookup>,
    batch: Box<Batch>,
    /// The top of the stack, topmost first and `height` long, and room for their children. The two change places
    /// after each batch, so that few nodes are ever copied.
    top: [Box<[Node; ROOM]>; 2],
    height: usize,
    /// The rest of it.
    stack: Vec<Node>,
    start: Board,
    /// While a path is being recovered, the stack that was set aside.
    suspended: Option<Vec<Node>>,
    /// The moves of that path that are settled so far.
    path: Vec<Direction>,
    /// The shortest path that the subproblem has been found to hold, or no moves.
    pub found: Vec<Direction>,
    /// The bound, plus `LOOK_AHEAD`.
    deepest: u32,
    portion: Portion,
    pub stats: Stats,
}

impl BatchedIdaStar {
    /// The start must not be the goal.
    pub fn new(tables: &Arc<BitTables>, start: &Board, goal: &Board) -> Self {
        Self {
            lookup: Box::new(Lookup::new(tables, goal)),
            batch: Box::new(Batch::new()),
            top: [boxed(), boxed()],
            stack: Vec::new(),
            height: 0,
            start: start.clone(),
            path: Vec::new(),
            found: Vec::new(),
            suspended: None,
            deepest: 0,
            portion: Portion::default(),
            stats: Stats::default(),
        }
    }

    /// The bound of the first pass.
    pub fn estimate(&self) -> u32 {
        self.lookup.evaluate(&self.start).estimates().into_iter().fold(0, u16::max).into()
    }

    /// The mean of a node's children, which have no move that undoes the last.
    pub fn branching(&self) -> f64 {
        let shape = self.start.shape();
        3.0 - 2.0 / shape.rows() as f64 - 2.0 / shape.cols() as f64
    }

    /// Takes up one of `count` subproblems of the pass for a path of `bound` moves. There must be no shorter path.
    pub fn begin(&mut self, bound: u32, index: u32, count: u32, looks_ahead: bool) {
        let (mut subtrees, mut remaining) = (1.0, bound as u8);
        while subtrees < (SUBTREES_EACH * count as usize) as f64 && remaining > 1 {
            (subtrees, remaining) = (subtrees * self.branching(), remaining - 1);
        }
        self.portion = Portion { remaining: remaining + LOOK_AHEAD as u8, index, count };
        // Most of a pass's nodes are about half-way to the goal, and this stops just short of them. It was tuned on
        // seeded 4×4 and 5×5 boards.
        self.batch.near = if looks_ahead { (8 + bound * 2 / 5) as u8 } else { 0 };
        (self.deepest, self.suspended) = (bound + LOOK_AHEAD, None);
        self.path.clear();
        self.found.clear();
        self.plant_root();
    }

    /// The moves that remain after `path`.
    fn reach(&self) -> u8 {
        (self.deepest as usize - self.path.len()) as u8
    }

    fn plant_root(&mut self) {
        let board = self.start.after(&self.path).expect("the search makes only legal moves");
        let arrival = self.lookup.tables.automaton.start(board.blank()) & !255 | u32::from(self.reach());
        self.top[0][0] = Node { state: self.lookup.evaluate(&board), arrival, trail: 0 };
        self.height = 1;
        self.stack.clear();
    }

    /// Replaces the top of the stack with its children that are within the bound. If the goal is one, gives the moves that
    /// remain to it, and its trail.
    fn expand_batch(&mut self) -> Option<(u8, u32)> {
        let trail_ends = self.reach().saturating_sub(TRAIL_MOVES);
        let (generated, living) = self.batch.expand(&mut self.top, self.height, &self.lookup, trail_ends);
        let ([parents, children], stats) = (&mut self.top, &mut self.stats);
        let split = if self.suspended.is_some() { 0 } else { self.portion.remaining };
        let (mut kept, mut goal) = (living, None);
        // Nodes are deeper the nearer they are to the top. Few batches are at the goal's depth, or at the depth where the pass is divided.
        let (deepest, shallowest) = (parents[0].remaining(), parents[self.height - 1].remaining());
        if deepest <= 1 + LOOK_AHEAD as u8 {
            let goals = children[..living].iter().filter(|child| child.state.estimates()[0] == 0);
            goal = goals.map(|child| (child.remaining(), child.trail)).max();
        }
        if (deepest..=shallowest).contains(&split) {
            let Portion { index, count, .. } = self.portion;
            kept = 0;
            for place in 0..living {
                let child = children[place];
                children[kept] = child;
                kept += usize::from(child.remaining() + 1 != split || child.state.hash() % count == index);
            }
        }
        stats.add_work(self.height as u64, generated as u64);
        stats.enqueued += kept as u64;
        stats.frontier = (self.stack.len() + kept) as u64;
        stats.max_frontier = stats.max_frontier.max(stats.frontier);
        stats.max_depth = stats.max_depth.max(self.deepest - u32::from(deepest));
        stats.memory_bytes = stats.memory_bytes.max((2 * ROOM + self.stack.capacity()) * size_of::<Node>());
        self.top.swap(0, 1);
        self.height = kept;
        self.level_top();
        goal
    }

    /// Leaves a batch in `top`, or all that there is.
    fn level_top(&mut self) {
        if let Some(surplus) = self.top[0].get(BATCH..self.height) {
            self.stack.extend(surplus.iter().rev());
        } else {
            let first = self.stack.len().saturating_sub(BATCH - self.height);
            for node in self.stack.drain(first..).rev() {
                self.top[0][self.height] = node;
                self.height += 1;
            }
        }
        self.height = self.height.min(BATCH);
    }

    /// Plays the moves that lead towards a goal that has been met. Gives whether the path is as short as the bound.
    fn follow(&mut self, spare: u8, trail: u32) -> bool {
        let moves = self.reach() - spare;
        for index in (0..moves.min(TRAIL_MOVES)).rev() {
            self.path.push(Direction::ALL[(trail >> (2 * index)) as usize % 4]);
        }
        let is_whole = moves <= TRAIL_MOVES;
        if is_whole || spare > 0 {
            self.batch.near = 0;
        }
        if !is_whole {
            self.suspended.get_or_insert_with(|| {
                self.stack.iter().chain(self.top[0][..self.height].iter().rev()).copied().collect()
            });
            self.plant_root();
        } else if let Some(stack) = self.suspended.take() {
            (self.stack, self.height) = (stack, 0);
            self.level_top();
        }
        if is_whole {
            self.stats.max_depth = self.stats.max_depth.max(self.path.len() as u32);
            self.found = std::mem::take(&mut self.path);
        }
        is_whole && spare > 0
    }

    /// Generates about `budget` nodes, and gives whether the subproblem is done.
    pub fn advance(&mut self, budget: u64) -> bool {
        let pause_at = self.stats.generated.saturating_add(budget);
        while self.height > 0 && self.stats.generated < pause_at {
            if self.expand_batch().is_some_and(|(spare, trail)| self.follow(spare, trail)) {
                self.height = 0;
            }
        }
        self.height == 0
    }
}
