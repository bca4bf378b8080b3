//! Looks a batch's children up in the tables, through one view of the board.

use super::{Batch, ROOM};
use crate::heuristic::pattern::{BitTables, MAX_PATTERNS, Placement, SMALL_CELLS, View};
use crate::puzzle::Board;

const DISTANCES: usize = MAX_PATTERNS;
/// The shift of the byte that holds the sum of the distances.
const SUM: u32 = 24;

/// What the tables say of a board in one view: a placement for each pattern, then a word with a byte for each one's
/// distance and a byte for their sum. It is one integer because wasm copies a struct through a slow call.
pub type Reading = u128;

/// What one move changes in a reading.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Change {
    placement: u32,
    distances: u32,
    entry: u32,
    pattern: u8,
    blank: u8,
    remaining: u8,
}

pub struct Lens {
    view: View,
    /// The pattern of each tile.
    patterns: [u8; SMALL_CELLS],
    /// By candidate.
    changes: [Change; ROOM],
}

#[inline]
fn pack(placement: Placement) -> u32 {
    u32::from(placement.filled) | u32::from(placement.order) << 16
}

#[inline]
fn unpack(word: u32) -> Placement {
    Placement { filled: word as u16, order: (word >> 16) as u16 }
}

impl Lens {
    pub fn new(view: View, tables: &BitTables) -> Self {
        let patterns = std::array::from_fn(|tile| view.pattern_of(tables, tile as u16) as u8);
        Self { view, patterns, changes: [Change::default(); ROOM] }
    }

    /// A board's reading and its estimate, from scratch.
    pub fn read(&self, tables: &BitTables, board: &Board) -> (Reading, u32) {
        let mut words = [0; 4];
        for pattern in 0..tables.patterns.len() {
            let placement = self.view.placement(tables, pattern, board.tiles());
            let distance = tables.distance(pattern, placement, self.view.blank(board.tiles()));
            words[pattern] = pack(placement);
            words[DISTANCES] += (distance << (8 * pattern)) + (distance << SUM);
        }
        (bytemuck::cast(words), words[DISTANCES] >> SUM)
    }

    /// Keeps, of the first `count` living candidates, those that are within the bound, and says how many they are.
    /// Each read that may miss the cache has a short loop of its own, so that the processor overlaps many of them.
    #[inline(never)]
    pub fn sift(&mut self, view: usize, tables: &BitTables, batch: &mut Batch, count: usize) -> usize {
        let cells = &self.view.cells;
        for place in 0..count.min(ROOM) {
            let (node, from, _) = batch.candidate(batch.living[place]);
            let pattern = self.patterns[(node.tiles >> (4 * from)) as usize % 16];
            let words: &[u32; 4] = bytemuck::cast_ref(&node.readings[view % 2]);
            let (from, to) = (cells[from], cells[usize::from(node.arrival) / 16]);
            let moved = tables.moved(pattern.into(), unpack(words[usize::from(pattern) % 4]), from.into(), to.into());
            let change = &mut self.changes[usize::from(batch.living[place])];
            (change.placement, change.distances) = (pack(moved), words[DISTANCES]);
            (change.pattern, change.blank, change.remaining) = (pattern, from, node.remaining);
        }
        for &index in &batch.living[..count] {
            let change = &mut self.changes[usize::from(index)];
            change.entry = tables.entry(change.pattern.into(), unpack(change.placement), change.blank.into());
        }
        for &index in &batch.living[..count] {
            let change = &mut self.changes[usize::from(index)];
            let shift = 8 * u32::from(change.pattern);
            let sign = (2 * u32::from(tables.is_above(change.entry, change.distances >> shift))).wrapping_sub(1);
            change.distances = change.distances.wrapping_add(sign << shift).wrapping_add(sign << SUM);
        }
        let mut kept = 0;
        for place in 0..count.min(ROOM) {
            let index = batch.living[place];
            let change = &self.changes[usize::from(index)];
            batch.living[kept % ROOM] = index;
            kept += usize::from(change.distances >> SUM < u32::from(change.remaining));
        }
        kept
    }

    /// Turns a copy of the parent's reading into the candidate's.
    #[inline]
    pub fn apply(&self, candidate: u8, reading: &mut Reading) {
        let (change, words) = (&self.changes[usize::from(candidate)], bytemuck::cast_mut::<_, [u32; 4]>(reading));
        words[usize::from(change.pattern) % 4] = change.placement;
        words[DISTANCES] = change.distances;
    }
}
