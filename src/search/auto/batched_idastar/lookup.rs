//! Looks a batch's children up in the tables, through one symmetry of the board.

use super::{Batch, ROOM};
use crate::heuristic::pattern::{BIT_TABLE_CELLS, BitTables, MAX_PATTERNS, Placement, Symmetry};
use crate::puzzle::Board;

/// The index of the word that holds the distances.
const DISTANCES: usize = MAX_PATTERNS;
/// The shift of the byte that holds the sum of the distances.
const SUM: u32 = 24;

/// What the tables say of a board in one symmetry: four words of 32 bits.
///
/// ```text
///                31      24 23      16 15       8 7        0
/// words 0 to 2:  | order              | filled cells        |     a pattern's `Placement`
/// word 3:        | sum     | pattern 2 | pattern 1 | pattern 0 |   the distances
/// ```
///
/// It is one integer because wasm copies a struct through a slow call.
pub type PatternState = u128;

/// What one move changes in a pattern state.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Change {
    /// The new words for the moved tile's pattern and for the distances.
    placement: u32,
    distances: u32,
    entry: u32,
    pattern: u8,
    /// The blank's new cell, as this symmetry sees it.
    blank: u8,
    /// The parent's.
    remaining: u8,
}

pub struct Lookup {
    symmetry: Symmetry,
    /// The pattern of each tile.
    patterns: [u8; BIT_TABLE_CELLS],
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

impl Lookup {
    pub fn new(symmetry: Symmetry, tables: &BitTables) -> Self {
        let patterns = std::array::from_fn(|tile| symmetry.pattern_of(tables, tile as u16) as u8);
        Self { symmetry, patterns, changes: [Change::default(); ROOM] }
    }

    /// A board's pattern state and its estimate, from scratch.
    pub fn evaluate(&self, tables: &BitTables, board: &Board) -> (PatternState, u32) {
        let mut words = [0; 4];
        for pattern in 0..tables.patterns.len() {
            let placement = self.symmetry.placement(tables, pattern, board.tiles());
            let distance = tables.distance(pattern, placement, self.symmetry.blank(board.tiles()));
            words[pattern] = pack(placement);
            words[DISTANCES] += (distance << (8 * pattern)) + (distance << SUM);
        }
        (bytemuck::cast(words), words[DISTANCES] >> SUM)
    }

    /// Keeps, of the first `count` living candidates, those that are within the bound, and says how many they are.
    /// Each read that may miss the cache has a short loop of its own, so that the processor overlaps many of them.
    #[inline(never)]
    pub fn prune(&mut self, symmetry: usize, tables: &BitTables, batch: &mut Batch, count: usize) -> usize {
        let cells = &self.symmetry.cells;
        for place in 0..count.min(ROOM) {
            let (node, from, _) = batch.candidate(batch.living[place]);
            let pattern = self.patterns[(node.tiles >> (4 * from)) as usize % 16];
            let words: &[u32; 4] = bytemuck::cast_ref(&node.states[symmetry % 2]);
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
            // +1 or −1, added to the pattern's byte and to the sum's. Neither can pass 0 or 255, so nothing carries.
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

    /// Turns a copy of the parent's pattern state into the candidate's.
    #[inline]
    pub fn apply(&self, candidate: u8, state: &mut PatternState) {
        let (change, words) = (&self.changes[usize::from(candidate)], bytemuck::cast_mut::<_, [u32; 4]>(state));
        words[usize::from(change.pattern) % 4] = change.placement;
        words[DISTANCES] = change.distances;
    }
}
