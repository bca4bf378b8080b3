//! Boards lately reached. Paths that part and meet again mostly do so soon, so a small table that forgets catches them.
//!
//! A board's 64 bits are scrambled; the top 15 choose a slot, and the slot holds the rest:
//!
//! ```text
//! 63                          15 14   8 7               0
//! | the other 49 scrambled bits | zero | moves remaining |
//! ```

const BITS: usize = 15;

pub struct TranspositionTable(Box<[u64; 1 << BITS]>);

impl TranspositionTable {
    pub fn new() -> Self {
        Self(vec![0; 1 << BITS].try_into().expect("the length is that of the array"))
    }

    pub fn bytes() -> usize {
        size_of::<u64>() << BITS
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Records a board, unless it has already been reached with at least as many moves remaining.
    #[inline]
    pub fn record_if_new(&mut self, tiles: u64, remaining: u8) -> bool {
        // An odd multiplier loses nothing, so a slot's number and its contents identify the board exactly.
        let scrambled = tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &mut self.0[(scrambled >> (64 - BITS)) as usize];
        let record = scrambled << BITS | u64::from(remaining);
        // The difference is small only for the same board, recorded with at least as many moves remaining.
        let is_new = slot.wrapping_sub(record) >= 256;
        *slot = std::hint::select_unpredictable(is_new, record, *slot);
        is_new
    }
}
