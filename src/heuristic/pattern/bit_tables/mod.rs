//! Tables of one bit an entry, for boards of up to 25 cells.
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
mod values;

use std::ops::Range;

pub use builder::Builder;
pub use index::rank;

use super::automaton::Automaton;
use super::partition::{BIT_TABLE_CELLS, MAX_PATTERNS};
use crate::puzzle::Shape;

/// A set of cells is numbered by its two halves, and the greater half has up to this many values.
const HALF_SETS: usize = 1 << BIT_TABLE_CELLS.div_ceil(2);

/// Where a pattern's tiles are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// A bit for each cell that they fill.
    pub filled: u32,
    pub order: u16,
}

/// Sets of cells, as bits.
#[derive(Clone, Copy)]
pub struct Group {
    pub filled: u32,
    pub region: u32,
}

pub struct Pattern {
    pub home: Placement,
    /// Its part of `BitTables::groups`.
    pub groups: Range<usize>,
    pub orders: usize,
    /// Where its entries begin in `bits`, and the words that a group takes.
    pub first_word: usize,
    pub group_words: usize,
}

/// A pattern's measures, where a lookup reaches them with no pointer to follow and no bound to check.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Strides {
    /// Where its parts of `first_sets`, `bits` and `reorderings` begin.
    first_half: u32,
    first_entry: u32,
    first_reordering: u32,
    group_entries: u32,
    orders: u32,
}

/// Patterns of one size share their parts of `groups`, `sets`, `first_sets` and `reorderings`.
pub struct BitTables {
    strides: [Strides; MAX_PATTERNS],
    pub patterns: Vec<Pattern>,
    pub bits: Vec<u64>,
    /// The pattern of the tile whose home is each cell.
    pub owners: [u8; BIT_TABLE_CELLS],
    pub blank: usize,
    /// It is kept with the tables because it too takes a while to build, and serves the same searches.
    pub automaton: Automaton,
    shape: Shape,
    /// The cells that are not in the first column, and those that are not in the last.
    inner_columns: (u32, u32),
    groups: Vec<Group>,
    /// For each set of filled cells, which of its regions each free cell is in, and the number of its first group:
    ///
    /// ```text
    /// 127        100 99      96     7      4 3      0
    /// | first group | cell 24  | ... | cell 1 | cell 0 |
    /// ```
    ///
    /// A set is found by its two halves, through `first_sets` and `low_ranks`, which keeps this table dense.
    sets: Vec<[u32; 4]>,
    /// The cells in a set's low half.
    low_cells: u32,
    /// By the high half of the filled cells, where those sets begin.
    first_sets: Vec<u32>,
    /// A low half's rank among those with as many bits.
    low_ranks: Box<[u16; HALF_SETS]>,
    /// The order after one tile is taken from a place in the sequence and put in another, by those places and the order.
    reorderings: Vec<u16>,
}
