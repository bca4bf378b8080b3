//! Which tiles go together. A pattern is listed as its tiles' home cells, in rising order.

use std::collections::BinaryHeap;

use crate::puzzle::Shape;

/// The most cells that the one-bit tables cover.
pub const BIT_TABLE_CELLS: usize = 16;
pub const MAX_PATTERNS: usize = 3;

/// How much to spend on tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// 5-5-5 on a 4×4.
    Quick,
    /// 6-6-3.
    Standard,
    /// 7-8, for the 4×4 only.
    Large,
}

impl Tier {
    /// The best tables that a shape can have. Above 16 cells there are none.
    pub fn highest(shape: Shape) -> Option<Self> {
        let tier = if is_fifteen_puzzle(shape) { Self::Large } else { Self::Standard };
        (shape.cells() <= BIT_TABLE_CELLS).then_some(tier)
    }
}

fn is_fifteen_puzzle(shape: Shape) -> bool {
    (shape.rows(), shape.cols()) == (4, 4)
}

/// `blank` is the goal's blank cell, which on a 4×4 has been turned to cell 0, 1 or 5.
pub fn partition(shape: Shape, blank: usize, tier: Tier) -> Vec<Vec<usize>> {
    if !is_fifteen_puzzle(shape) {
        return strips(shape, blank, if tier == Tier::Quick { 5 } else { 6 });
    }
    // Written for a blank in the corner. The standard one was the best of 22 tried on Korf's boards, which differed
    // fivefold in nodes.
    let patterns: &[&[usize]] = match tier {
        Tier::Quick => &[&[1, 2, 3, 6, 7], &[4, 5, 8, 9, 12], &[10, 11, 13, 14, 15]],
        Tier::Standard => &[&[1, 4, 5, 8, 9, 12], &[2, 3, 6, 7, 10, 11], &[13, 14, 15]],
        Tier::Large => &[&[1, 2, 3, 4, 5, 6, 7], &[8, 9, 10, 11, 12, 13, 14, 15]],
    };
    patterns.iter().map(|cells| sorted(cells.iter().map(|&cell| if cell == blank { 0 } else { cell }))).collect()
}

/// Cuts a path that winds through the board into patterns of `size` tiles, so that each is compact.
pub fn strips(shape: Shape, blank: usize, size: usize) -> Vec<Vec<usize>> {
    let (short, long) = (shape.rows().min(shape.cols()), shape.rows().max(shape.cols()));
    let band_width = if short <= 3 { short } else { 2 };
    let place = |&cell: &usize| {
        let (row, col) = shape.locate(cell);
        let (across, along) = if shape.rows() <= shape.cols() { (row, col) } else { (col, row) };
        let band = across / band_width;
        (band, if band % 2 == 0 { along } else { long - along }, across)
    };
    let path = sorted((0..shape.cells()).filter(|&cell| cell != blank).map(|cell| (place(&cell), cell)));
    // From the end far from the blank, since tiles there are the hardest to rearrange.
    path.rchunks(size).map(|cells| sorted(cells.iter().map(|&(_, cell)| cell))).collect()
}

/// A heap sort, because the usual one adds 2 kB to the wasm for each type that it sorts.
fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<BinaryHeap<T>>().into_sorted_vec()
}
