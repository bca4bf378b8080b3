//! Gaschnig's heuristic: the fewest moves if any tile may jump to the blank.

use super::{Estimate, Heuristic, ONE_MOVE};
use crate::puzzle::{Board, MAX_CELLS, Tile};

pub struct Gaschnig {
    homes: Vec<usize>,
}

impl Gaschnig {
    pub fn new(goal: &Board) -> Self {
        Self { homes: goal.positions() }
    }
}

impl Heuristic for Gaschnig {
    /// The misplaced tiles form cycles, each tile in the home of the next. The cycle that holds the blank takes a jump
    /// for each tile. Any other takes one more, to bring the blank in.
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        let mut seen = [0_u64; MAX_CELLS / 64];
        let mut follow = |mut cell: usize| {
            let mut length = 0;
            while seen[cell / 64] >> (cell % 64) & 1 == 0 {
                seen[cell / 64] |= 1 << (cell % 64);
                (cell, length) = (self.homes[usize::from(tiles[cell])], length + 1);
            }
            length
        };
        let with_blank = follow(self.homes[0]) - 1;
        let others: u32 = (0..tiles.len()).map(follow).filter(|&length| length > 1).map(|length| length + 1).sum();
        (with_blank + others) * ONE_MOVE
    }
}
