//! Tables of one bit an entry, for boards of up to 25 cells.
//!
//! An entry is a *group* (the cells that the pattern's tiles fill, and the region of the rest that holds the blank) and
//! an *order* (the rank of the tiles' sequence in reading order). Because the blank's region is part of it, every move
//! of a pattern's tile changes the value by exactly one. So bit 1 of the value is enough to tell up from down, and
//! 6-6-3 tables fit in a processor's cache. The idea is Clausecker's (2017).
//!
//! The entries are a matrix, with a *row* for each order of each pattern and a column for each group. Most moves keep the
//! order, so a search stays within a few pages of memory for long stretches.
//!
//! ```text
//!                       | group 0 | group 1 | ... | padding |
//! pattern 0, order 0    |
//! pattern 0, order 1    |
//! ...
//! pattern 1, order 0    |
//! ```

mod builder;
mod file;
mod index;
mod values;

use std::ops::Range;

pub use builder::Builder;
pub use index::{Move, rank};

use super::automaton::Automaton;
use super::partition::BIT_TABLE_CELLS;
use crate::puzzle::Shape;

/// A set of cells is numbered by its two halves, and the low half has this many cells.
const LOW_CELLS: usize = BIT_TABLE_CELLS.div_ceil(2);
const LOW_SETS: usize = 1 << LOW_CELLS;
const HIGH_SETS: usize = 1 << (BIT_TABLE_CELLS - LOW_CELLS);

type Division = [u8; BIT_TABLE_CELLS.next_power_of_two()];
const DIVISION_BITS: u32 = 14;

/// Where a pattern's tiles are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// A bit for each cell that they fill.
    pub filled: u32,
    /// The pattern's first row, plus their order.
    pub row: u16,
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
}

impl Pattern {
    fn first_row(&self) -> usize {
        self.home.row.into()
    }

    /// The words of a bit for each of its orders.
    fn group_words(&self) -> usize {
        self.orders.div_ceil(64)
    }
}

/// Patterns of one size share their parts of `groups` and `sets`.
pub struct BitTables {
    pub patterns: Vec<Pattern>,
    pub bits: Vec<u64>,
    rows: usize,
    row_words: usize,
    /// The pattern of the tile whose home is each cell.
    pub owners: [u8; BIT_TABLE_CELLS],
    pub blank: usize,
    /// It is kept with the tables because it too takes a while to build, and serves the same searches.
    pub automaton: Automaton,
    shape: Shape,
    /// The cells that are not in the first column, and those that are not in the last.
    inner_columns: (u32, u32),
    groups: Vec<Group>,
    /// For each set of filled cells, the number of its first group above `DIVISION_BITS` for its place in `divisions`. A set is
    /// found by its two halves, through `first_sets` and `low_ranks`, which keeps this table dense.
    sets: Vec<u32>,
    /// By cell, which of a set's regions it is in. A filled cell counts with the largest, so that most sets share a few of
    /// these, and they stay in the cache.
    divisions: Vec<Division>,
    /// By how many of the filled cells are in the low half, and by the high half: where those sets begin.
    first_sets: Box<[u32; (LOW_CELLS + 1) * HIGH_SETS]>,
    /// A low half's rank among those with as many bits.
    low_ranks: Box<[u16; LOW_SETS]>,
    /// The row after one tile is taken from a place in the sequence and put in another, by those places and the row.
    reorderings: Vec<u16>,
}
