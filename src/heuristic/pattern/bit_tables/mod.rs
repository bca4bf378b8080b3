//! Tables of one bit an entry, for boards of up to 16 cells.
//!
//! An entry is a *group* (the cells that the pattern's tiles fill, and the region of the rest that holds the blank) and
//! an *order* (the rank of the tiles' sequence in reading order). Because the blank's region is part of it, every move
//! of a pattern's tile changes the value by exactly one. So bit 1 of the value is enough to tell up from down, and
//! 6-6-3 tables fit in a processor's cache. The idea is Clausecker's (2017).
//!
//! ```text
//! bits:  | pattern 0                     | pattern 1 ...
//!        | group 0    | group 1    | ... |
//!        | order 0 1 2 ... padding to a whole word
//! ```

mod builder;
mod index;
mod lookup;

pub use builder::Builder;
pub use index::rank;

use super::partition::BIT_TABLE_CELLS;
use crate::puzzle::Shape;

/// Where a pattern's tiles are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// A bit for each cell that they fill.
    pub filled: u16,
    pub order: u16,
}

/// Sets of cells, as bits.
#[derive(Clone, Copy)]
pub struct Group {
    pub filled: u16,
    pub region: u16,
}

pub struct Pattern {
    pub home: Placement,
    /// By number; the same for every pattern of this size.
    pub groups: Vec<Group>,
    pub orders: usize,
    /// Where its entries begin in `bits`, and the words that a group takes.
    pub first_word: usize,
    pub group_words: usize,
    /// Where its part of `reorderings` begins.
    first_reordering: usize,
}

/// A pattern's measures, where a lookup reaches them with no pointer to follow and no bound to check.
/// There is room for four, one more than is needed, so that `pattern % 4` is a mask that proves the index in range.
#[derive(Clone, Copy)]
struct Strides {
    /// By the high byte of the filled cells, where those sets begin.
    first_sets: [u16; 256],
    first_entry: u32,
    group_entries: u32,
    first_reordering: u32,
    orders: u32,
}

pub struct BitTables {
    strides: [Strides; 4],
    pub patterns: Vec<Pattern>,
    pub bits: Vec<u64>,
    /// The pattern of the tile whose home is each cell.
    pub owners: [u8; BIT_TABLE_CELLS],
    pub blank: usize,
    shape: Shape,
    neighbours: [u16; BIT_TABLE_CELLS],
    /// For each set of filled cells, the number of its first group, and which of its regions each free cell is in:
    ///
    /// ```text
    /// 63          48 47       45     5      3 2      0
    /// | first group | cell 15  | ... | cell 1 | cell 0 |
    /// ```
    ///
    /// A set is found by its two bytes, through `Strides::first_sets` and `low_ranks`, which keeps this table dense.
    sets: Vec<u64>,
    /// A byte's rank among those with as many bits.
    low_ranks: [u8; 256],
    /// The order after one tile is taken from a place in the sequence and put in another, by those places and the order.
    reorderings: Vec<u16>,
}
