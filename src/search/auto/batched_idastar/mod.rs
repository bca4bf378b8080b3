//! `auto`'s optimal search: IDA\* over pattern databases, taking a batch of nodes off its stack at a time.
//!
//! A search of one node at a time waits for each table lookup and guesses wrong about half of its branches. Here a
//! batch's children pass through plain loops that keep a survivor by advancing a counter, so nothing branches on a
//! lookup and many are in flight at once. The order of visits is not the textbook's, so this serves `auto` alone.
//!
//! A node remembers only the first moves of its path. When the goal is met, those are played and the search begins
//! again from there, with a bound that is now exact; that is a tiny fraction of the work.

mod lookup;
mod transposition_table;

use std::sync::Arc;

use crate::heuristic::pattern::{BitTables, Symmetry};
use crate::puzzle::{Board, Direction};
use crate::search::{Engine, Findings, Observer, Progress, Stats};
use lookup::{Lookup, PatternState};
use transposition_table::TranspositionTable;

/// The most that the six bits of a candidate's parent can number.
const BATCH: usize = 64;
/// Room for a batch's children. A byte can number them, so most indices need no bounds check.
pub const ROOM: usize = 4 * BATCH;
/// As many as fit `Node::trail`.
const TRAIL_MOVES: u8 = 16;

#[derive(Clone, Copy, Default)]
struct Node {
    /// One for each symmetry.
    states: [PatternState; 2],
    /// ```text
    /// 63      60      7      4 3      0
    /// | cell 15 | ... | cell 1 | cell 0 |     the tile in each, with 0 for the blank
    /// ```
    tiles: u64,
    /// The first moves, two bits each, the latest lowest.
    trail: u32,
    /// ```text
    /// 7                4 3                          0
    /// | the blank's cell | the cell that it came from |
    /// ```
    ///
    /// The root has its own cell in both halves, which rules out no move.
    arrival: u8,
    /// The moves that the bound leaves.
    remaining: u8,
}

struct Batch {
    parents: [Node; BATCH],
    /// The children before they are looked up.
    ///
    /// ```text
    /// 11      6 5         4 3                    0
    /// | parent | direction | the blank's new cell |
    /// ```
    ///
    /// A parent's are always written four at a time, so there is slack at the end.
    candidates: [u16; ROOM + 4],
    /// The candidates that no symmetry has yet put over the bound.
    living: [u8; ROOM],
}

impl Batch {
    /// A candidate's parent, the blank's new cell, and the direction.
    #[inline]
    fn candidate(&self, index: u8) -> (&Node, usize, u32) {
        let candidate = usize::from(self.candidates[usize::from(index)]);
        (&self.parents[(candidate >> 6) % BATCH], candidate % 16, (candidate as u32 >> 4) % 4)
    }
}

pub struct BatchedIdaStar {
    tables: Arc<BitTables>,
    lookups: Vec<Lookup>,
    /// By `Node::arrival`: up to four candidates, lacking their parent, and how many they are.
    onward: Box<[(u64, u8); 256]>,
    batch: Box<Batch>,
    transpositions: TranspositionTable,
    stack: Vec<Node>,
    height: usize,
    /// The moves settled so far, and the board that they lead to.
    path: Vec<Direction>,
    board: Board,
    /// No solution is shorter; the present pass looks for one this long.
    bound: u32,
    stats: Stats,
}

impl BatchedIdaStar {
    /// `proven` is a length, of the right parity, that no solution is shorter than. The start must not be the goal.
    pub fn new(tables: Arc<BitTables>, start: &Board, goal: &Board, proven: u32) -> Self {
        let lookups: Vec<Lookup> =
            Symmetry::all(goal).into_iter().take(2).map(|symmetry| Lookup::new(symmetry, &tables)).collect();
        let mut onward = Box::new([(0, 0); 256]);
        for (arrival, (candidates, count)) in onward.iter_mut().enumerate().take(16 * start.tiles().len()) {
            for direction in Direction::ALL {
                if let Some(target) =
                    start.shape().neighbour(arrival / 16, direction).filter(|&cell| cell != arrival % 16)
                {
                    *candidates |= (target as u64 | (direction as u64) << 4) << (16 * *count);
                    *count += 1;
                }
            }
        }
        let mut search = Self {
            bound: lookups.iter().map(|lookup| lookup.evaluate(&tables, start).1).fold(proven, u32::max),
            tables,
            lookups,
            onward,
            batch: Box::new(Batch { parents: [Node::default(); BATCH], candidates: [0; ROOM + 4], living: [0; ROOM] }),
            transpositions: TranspositionTable::new(),
            stack: vec![Node::default(); ROOM],
            height: 0,
            stats: Stats::default(),
            path: Vec::new(),
            board: start.clone(),
        };
        search.begin_pass();
        search
    }

    /// The moves that the bound leaves from `board`.
    fn reach(&self) -> u8 {
        (self.bound as usize - self.path.len()) as u8
    }

    fn begin_pass(&mut self) {
        self.stack[0] = Node {
            states: [0, self.lookups.len() - 1]
                .map(|symmetry| self.lookups[symmetry].evaluate(&self.tables, &self.board).0),
            tiles: self.board.tiles().iter().rev().fold(0, |tiles, &tile| tiles << 4 | u64::from(tile)),
            trail: 0,
            arrival: self.board.blank() as u8 * 0x11,
            remaining: self.reach(),
        };
        self.height = 1;
    }

    /// Replaces the top of the stack with its children that are within the bound. Gives the goal's trail if it is one.
    #[inline(never)]
    fn expand_batch(&mut self) -> Option<u32> {
        let (taken, trail_ends) = (self.height.min(BATCH), self.reach().saturating_sub(TRAIL_MOVES));
        let (base, batch, stats) = (self.height - taken, &mut *self.batch, &mut self.stats);
        batch.parents[..taken].copy_from_slice(&self.stack[base..self.height]);
        let mut generated = 0;
        for (parent, node) in (0..).zip(&batch.parents[..taken]) {
            let (candidates, count) = self.onward[usize::from(node.arrival)];
            // The product puts the parent's number at bit 6 of each of the four candidates at once.
            let four: [u16; 4] = bytemuck::cast(candidates | (parent * 0x0040_0040_0040_0040));
            batch.candidates[generated % ROOM..][..4].copy_from_slice(&four);
            generated += usize::from(count);
        }
        batch.living = const { numbered() };
        let prune =
            |count, (symmetry, lookup): (usize, &mut Lookup)| lookup.prune(symmetry, &self.tables, batch, count);
        let living = self.lookups.iter_mut().enumerate().fold(generated, prune);

        if self.stack.len() < base + ROOM {
            self.stack.resize(base + 2 * ROOM, Node::default());
        }
        // With a single symmetry, the second pattern state is a copy that nothing consults.
        let lookups = [&self.lookups[0], &self.lookups[self.lookups.len() - 1]];
        let (children, mut kept) = (&mut self.stack[base..base + ROOM], 0);
        for &index in &batch.living[..living] {
            let ((node, from, direction), child) = (batch.candidate(index), &mut children[kept % ROOM]);
            for symmetry in [0, 1] {
                child.states[symmetry] = node.states[symmetry];
                lookups[symmetry].apply(index, &mut child.states[symmetry]);
            }
            let (to, tile) = (usize::from(node.arrival) / 16, node.tiles >> (4 * from) & 15);
            child.tiles = node.tiles ^ tile << (4 * from) ^ tile << (4 * to);
            child.trail =
                std::hint::select_unpredictable(node.remaining > trail_ends, node.trail << 2 | direction, node.trail);
            (child.arrival, child.remaining) = ((from * 16 + to) as u8, node.remaining - 1);
            // Only the goal is within the bound with no moves left, and earlier passes ruled out any nearer one.
            if child.remaining == 0 {
                stats.add_work(taken as u64, generated as u64);
                return Some(child.trail);
            }
            kept += usize::from(self.transpositions.record_if_new(child.tiles, child.remaining));
        }
        self.height = base + kept;
        stats.add_work(taken as u64, generated as u64);
        stats.enqueued += kept as u64;
        stats.frontier = self.height as u64;
        stats.max_frontier = stats.max_frontier.max(stats.frontier);
        stats.max_depth = stats.max_depth.max(self.bound - u32::from(batch.parents[taken - 1].remaining));
        stats.memory_bytes = stats.memory_bytes.max(self.stack.len() * size_of::<Node>() + TranspositionTable::bytes());
        None
    }
}

impl Engine for BatchedIdaStar {
    fn advance(&mut self, budget: u64, _: Option<&mut dyn Observer>) -> Progress {
        let pause_at = self.stats.generated.saturating_add(budget);
        while self.stats.generated < pause_at {
            if let Some(trail) = self.expand_batch() {
                for index in (0..self.reach().min(TRAIL_MOVES)).rev() {
                    let direction = Direction::ALL[(trail >> (2 * index)) as usize % 4];
                    self.board.slide(direction);
                    self.path.push(direction);
                }
                if self.reach() == 0 {
                    self.stats.max_depth = self.stats.max_depth.max(self.bound);
                    return Progress::Solved;
                }
                self.transpositions.clear();
                self.begin_pass();
            } else if self.height == 0 {
                // Every move changes the estimate by one, so f changes in twos.
                self.bound += 2;
                self.begin_pass();
            }
        }
        Progress::Paused
    }

    fn findings(&self) -> Findings<'_> {
        let path = (self.reach() == 0).then_some(&self.path[..]);
        Findings { path, lower_bound: self.bound, proves_bounds: true, ..Findings::of(&self.stats) }
    }
}

const fn numbered() -> [u8; ROOM] {
    let (mut numbers, mut index) = ([0; ROOM], 0);
    while index < ROOM {
        numbers[index] = index as u8;
        index += 1;
    }
    numbers
}
