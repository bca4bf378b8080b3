//! The nodes of a graph search: each packed once and named by its entry number.
//!
//! A 4×4 node takes 8 bytes for its board, 12 for its links and 6 to 12 in the index of reached boards.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::chunks::Chunks;
use crate::memory::has_headroom;
use crate::puzzle::Direction;
use crate::search::observer::Entry;
use crate::search::{Limit, Progress};

/// The most children that one expansion adds.
const BROOD: usize = 4;
const FLAG_BITS: u32 = 4;
const REMOVED: u32 = 0b0100;
const STALE: u32 = 0b1000;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub parent: Entry,
    /// The next entry in the same frontier bucket.
    pub next: Entry,
    /// The depth, above two flags and the direction of the move that led here.
    details: u32,
}

impl Node {
    pub fn new(parent: Entry, direction: Direction, depth: u32) -> Self {
        Self { parent, next: 0, details: depth << FLAG_BITS | direction as u32 }
    }

    pub fn depth(self) -> u32 {
        self.details >> FLAG_BITS
    }

    /// The move that led here; the start has none.
    pub fn direction(self) -> Option<Direction> {
        (self.depth() > 0).then(|| Direction::ALL[self.details as usize % 4])
    }

    pub fn is_removed(self) -> bool {
        self.details & REMOVED != 0
    }

    /// Whether a cheaper entry for the same board has taken its place.
    pub fn is_stale(self) -> bool {
        self.details & STALE != 0
    }

    pub fn mark_removed(&mut self) {
        self.details |= REMOVED;
    }
}

pub struct NodeStore {
    boards: Chunks<u64>,
    nodes: Chunks<Node>,
    /// The cost of the path to each node, where that is not its depth.
    costs: Option<Chunks<u32>>,
    length: u32,
    /// The best entry for each board, when the conventions remember boards.
    reached: Option<HashTable<Entry>>,
}

#[inline]
fn hash(board: &[u64]) -> u64 {
    let mut hasher = FxHasher::default();
    for &word in board {
        // The table reads 32 bits in wasm, so each half must stir them all.
        hasher.write_u64(word ^ word >> 29);
    }
    hasher.finish()
}

/// Compares word by word: for one word, a call of `memcmp` costs more than the comparison.
#[inline]
pub fn same_board(first: &[u64], second: &[u64]) -> bool {
    first.iter().zip(second).all(|(first, second)| first == second)
}

impl NodeStore {
    pub fn new(words_per_board: usize, remembers_boards: bool, has_costs: bool) -> Self {
        let reached = remembers_boards.then(HashTable::new);
        Self {
            boards: Chunks::new(words_per_board),
            nodes: Chunks::new(1),
            costs: has_costs.then(|| Chunks::new(1)),
            length: 0,
            reached,
        }
    }

    pub fn bytes(&self) -> usize {
        self.boards.bytes()
            + self.nodes.bytes()
            + self.costs.as_ref().map_or(0, Chunks::bytes)
            + self.reached.as_ref().map_or(0, HashTable::allocation_size)
    }

    /// Makes room for one expansion's children without passing `max_bytes`.
    #[inline]
    pub fn reserve(&mut self, max_bytes: usize) -> Result<(), Progress> {
        if self.length as usize + BROOD > self.nodes.capacity() {
            self.grow_nodes(max_bytes)?;
        }
        if self.reached.as_ref().is_some_and(|reached| reached.len() + BROOD > reached.capacity()) {
            self.grow_index(max_bytes)?;
        }
        Ok(())
    }

    fn grow_nodes(&mut self, max_bytes: usize) -> Result<(), Progress> {
        let too_many = self.length >= u32::MAX >> (FLAG_BITS + 1);
        let more =
            self.boards.chunk_bytes() + self.nodes.chunk_bytes() + self.costs.as_ref().map_or(0, Chunks::chunk_bytes);
        if too_many || self.bytes() + more > max_bytes {
            return Err(Progress::Stopped(Limit::Memory));
        }
        self.costs.as_mut().map_or(Ok(()), Chunks::grow)?;
        Ok(self.boards.grow().and_then(|()| self.nodes.grow())?)
    }

    /// Frees the old index before making the new one, and refills it in the order that the boards are stored.
    fn grow_index(&mut self, max_bytes: usize) -> Result<(), Progress> {
        let (capacity, bytes) = self.reached.as_ref().map_or((0, 0), |old| (old.capacity(), old.allocation_size()));
        // While the index is small, refilling it costs more than its size does.
        let factor = if capacity < 1 << 16 && self.bytes() + 16 * bytes < max_bytes { 4 } else { 2 };
        if self.bytes() + bytes > max_bytes {
            return Err(Progress::Stopped(Limit::Memory));
        }
        self.reached = None;
        let rehash = |&entry: &Entry| hash(self.board(entry));
        let mut reached = HashTable::new();
        reached.try_reserve((capacity * factor).max(800), rehash).map_err(|_| Progress::OutOfMemory)?;
        if capacity > 0 {
            has_headroom()?;
        }
        for entry in (0..self.length).filter(|&entry| !self.node(entry).is_stale()) {
            reached.insert_unique(rehash(&entry), entry, rehash);
        }
        self.reached = Some(reached);
        Ok(())
    }

    /// The best entry so far for a board.
    #[inline]
    pub fn find(&self, board: &[u64]) -> Option<Entry> {
        self.reached.as_ref()?.find(hash(board), |&entry| same_board(self.board(entry), board)).copied()
    }

    /// Adds a node in room that was reserved. `replacing` is the earlier entry for its board, which goes stale.
    #[inline]
    pub fn push(&mut self, board: &[u64], node: Node, g: Option<u32>, replacing: Option<Entry>) -> Entry {
        let entry = self.length;
        self.length += 1;
        match (self.boards.record_mut(entry), board) {
            ([slot], &[word]) => *slot = word,
            (slots, _) => slots.copy_from_slice(board),
        }
        *self.node_mut(entry) = node;
        if let (Some(g), Some(costs)) = (g, &mut self.costs) {
            costs.record_mut(entry)[0] = g;
        }
        if let Some(reached) = &mut self.reached {
            if let Some(slot) = replacing.and_then(|old| reached.find_mut(hash(board), |&other| other == old)) {
                self.nodes.record_mut(*slot)[0].details |= STALE;
                *slot = entry;
            } else {
                reached.insert_unique(hash(board), entry, |&other| hash(self.boards.record(other)));
            }
        }
        entry
    }

    #[inline]
    pub fn board(&self, entry: Entry) -> &[u64] {
        self.boards.record(entry)
    }

    #[inline]
    pub fn node(&self, entry: Entry) -> Node {
        self.nodes.record(entry)[0]
    }

    /// The cost of the path to an entry, whose node this is.
    #[inline]
    pub fn g<const HAS_COSTS: bool>(&self, entry: Entry, node: Node) -> u32 {
        self.costs.as_ref().filter(|_| HAS_COSTS).map_or(node.depth(), |costs| costs.record(entry)[0])
    }

    #[inline]
    pub fn node_mut(&mut self, entry: Entry) -> &mut Node {
        &mut self.nodes.record_mut(entry)[0]
    }

    /// The moves from the start to an entry.
    pub fn path_to(&self, entry: Entry) -> Vec<Direction> {
        let ancestry = std::iter::successors(Some(self.node(entry)), |node| Some(self.node(node.parent)));
        let mut path: Vec<Direction> = ancestry.map_while(Node::direction).collect();
        path.reverse();
        path
    }
}
