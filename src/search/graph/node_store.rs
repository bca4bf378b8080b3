//! The nodes of a graph search: each packed once and named by its entry number.
//!
//! A 4×4 node takes 8 bytes for its board, 12 for its links and 6 to 12 in the index of reached boards. With `PLAIN`, a
//! function is compiled for boards of one word and unit costs alone.

use super::chunks::{Chunks, RECORDS_PER_CHUNK};
use super::index::{Index, hash};
use crate::puzzle::Direction;
use crate::search::observer::{Entry, Fate};
use crate::search::{Limit, Progress};

/// The most children that one expansion adds.
pub const BROOD: usize = 4;
const FIRST_CAPACITY: usize = 896;
/// The boards whose slots are fetched together when the index is refilled. They must lie in one chunk.
const REFILL_BATCH: usize = RECORDS_PER_CHUNK / 4;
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
    /// The entries that both the chunks and the index can take.
    capacity: usize,
    /// The best entry for each board, when the conventions remember boards.
    reached: Option<Index>,
}

/// Compares word by word: for one word, a call of `memcmp` costs more than the comparison.
#[inline]
pub fn same_board(first: &[u64], second: &[u64]) -> bool {
    first.iter().zip(second).all(|(first, second)| first == second)
}

impl NodeStore {
    pub fn new(words_per_board: usize, remembers_boards: bool, has_costs: bool) -> Self {
        let reached = remembers_boards.then(Index::empty);
        Self {
            boards: Chunks::new(words_per_board),
            nodes: Chunks::new(1),
            costs: has_costs.then(|| Chunks::new(1)),
            length: 0,
            capacity: 0,
            reached,
        }
    }

    pub fn bytes(&self) -> usize {
        self.boards.bytes()
            + self.nodes.bytes()
            + self.costs.as_ref().map_or(0, Chunks::bytes)
            + self.reached.as_ref().map_or(0, Index::bytes)
    }

    /// For one expansion's children.
    #[inline]
    pub fn has_room(&self) -> bool {
        self.length as usize + BROOD <= self.capacity
    }

    /// Makes that room without passing `max_bytes`.
    pub fn reserve(&mut self, max_bytes: usize) -> Result<(), Progress> {
        if self.length as usize + BROOD > self.nodes.capacity() {
            self.grow_nodes(max_bytes)?;
        }
        if self.reached.as_ref().is_some_and(|reached| self.length as usize + BROOD > reached.capacity) {
            self.grow_index(max_bytes)?;
        }
        self.capacity = self.nodes.capacity().min(self.reached.as_ref().map_or(usize::MAX, |reached| reached.capacity));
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

    /// Frees the old index before making the new one, and refills it from the stored boards.
    fn grow_index(&mut self, max_bytes: usize) -> Result<(), Progress> {
        let (capacity, bytes) = self.reached.as_ref().map_or((0, 0), |old| (old.capacity, old.bytes()));
        // While the index is small, refilling it costs more than its size does.
        let factor = if capacity < 1 << 16 && self.bytes() + 16 * bytes < max_bytes { 4 } else { 2 };
        if self.bytes() + bytes > max_bytes {
            return Err(Progress::Stopped(Limit::Memory));
        }
        self.reached = None;
        let mut reached = Index::new((capacity * factor).max(FIRST_CAPACITY))?;
        // The newest go in first, so that a board's stale entries lie behind its best one.
        let mut hashes = [0; REFILL_BATCH];
        for first in (0..self.length).step_by(REFILL_BATCH).rev() {
            let entries = first..self.length.min(first + REFILL_BATCH as Entry);
            for (slot, board) in hashes.iter_mut().zip(self.boards.records_from(first)) {
                *slot = hash(board);
            }
            for hash in hashes {
                reached.prefetch(hash);
            }
            for entry in entries.rev() {
                let hash = hashes[entry as usize % REFILL_BATCH];
                reached.put(reached.find(hash, |_| false).0, hash, entry);
            }
        }
        self.reached = Some(reached);
        Ok(())
    }

    /// The best entry so far for a board.
    pub fn find(&self, board: &[u64]) -> Option<Entry> {
        self.reached.as_ref()?.find(hash(board), |entry| same_board(self.board::<false>(entry), board)).1
    }

    /// Hastens `admit` for the board with this hash, if it is called for several before any is admitted.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        if let Some(reached) = &self.reached {
            reached.prefetch(hash);
        }
    }

    /// The entry that was added last.
    #[inline]
    pub fn latest(&self) -> Entry {
        self.length - 1
    }

    /// Adds a node in room that was reserved, unless its board has an earlier entry that it does not replace. `replaces`
    /// is given that entry's node and cost.
    #[inline]
    pub fn admit<const PLAIN: bool>(
        &mut self,
        board: &[u64],
        hash: u64,
        node: Node,
        g: u32,
        replaces: impl FnOnce(Node, u32) -> bool,
    ) -> Fate {
        let Self { boards, nodes, costs, length, reached, .. } = self;
        let (entry, mut fate, mut costs) = (*length, Fate::Enqueued, costs.as_mut().filter(|_| !PLAIN));
        if let Some(reached) = reached {
            let (place, earlier) = reached.find(hash, |other| same_board(boards.record::<PLAIN>(other), board));
            if let Some(earlier) = earlier {
                let other = &mut nodes.record_mut::<true>(earlier)[0];
                let cost = costs.as_ref().map_or(other.depth(), |costs| costs.record::<true>(earlier)[0]);
                if !replaces(*other, cost) {
                    return Fate::Duplicate(earlier);
                }
                other.details |= STALE;
                fate = Fate::Improved(earlier);
            }
            reached.put(place, hash, entry);
        }
        *length += 1;
        boards.record_mut::<PLAIN>(entry).copy_from_slice(board);
        nodes.record_mut::<true>(entry)[0] = node;
        if let Some(costs) = &mut costs {
            costs.record_mut::<true>(entry)[0] = g;
        }
        fate
    }

    #[inline]
    pub fn board<const PLAIN: bool>(&self, entry: Entry) -> &[u64] {
        self.boards.record::<PLAIN>(entry)
    }

    #[inline]
    pub fn node(&self, entry: Entry) -> Node {
        self.nodes.record::<true>(entry)[0]
    }

    /// The cost of the path to an entry, whose node this is.
    #[inline]
    pub fn g<const PLAIN: bool>(&self, entry: Entry, node: Node) -> u32 {
        self.costs.as_ref().filter(|_| !PLAIN).map_or(node.depth(), |costs| costs.record::<true>(entry)[0])
    }

    #[inline]
    pub fn node_mut(&mut self, entry: Entry) -> &mut Node {
        &mut self.nodes.record_mut::<true>(entry)[0]
    }

    /// The moves from the start to an entry.
    pub fn path_to(&self, entry: Entry) -> Vec<Direction> {
        let ancestry = std::iter::successors(Some(self.node(entry)), |node| Some(self.node(node.parent)));
        let mut path: Vec<Direction> = ancestry.map_while(Node::direction).collect();
        path.reverse();
        path
    }
}
