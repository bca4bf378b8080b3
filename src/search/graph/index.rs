//! Finds a reached board's entry by its hash: a table of entry numbers with linear probing.
//!
//! A large search spends most of its time waiting for this table. A general one keeps tags and values apart, which is
//! two waits for each board, one board after another. Here a slot holds both, and can be fetched ahead of its use.
//!
//! ```text
//! 31                      0
//! | tag | entry + 1 |         0 is an empty slot. The tag is bits of the hash that did not choose the slot
//! ```

use crate::memory::{Refused, zeros};
use crate::search::observer::Entry;

/// Beyond seven tenths full, the runs of full slots grow long.
const LOAD: (usize, usize) = (7, 10);

#[inline]
pub fn hash(board: &[u64]) -> u64 {
    let mix = |hash: u64, word: &u64| {
        // Only the high bits of a product depend on the whole word.
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    board.iter().fold(0, mix)
}

pub struct Index {
    slots: Vec<u32>,
    /// The bits of a slot that hold its entry.
    entry_mask: u32,
    /// It takes the entries below this.
    pub capacity: usize,
}

impl Index {
    /// It takes no entry, but can be searched.
    pub fn empty() -> Self {
        Self { slots: vec![0], entry_mask: 0, capacity: 0 }
    }

    pub fn new(capacity: usize) -> Result<Self, Refused> {
        let slots = zeros(capacity / LOAD.0 * LOAD.1)?;
        Ok(Self { slots, entry_mask: u32::MAX >> (capacity as u32).leading_zeros(), capacity })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    /// The high half of a hash chooses the slot.
    #[inline]
    fn first_place(&self, hash: u64) -> usize {
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// Brings a hash's slot into the cache. Wasm has no instruction for that, so the slot is really read.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        std::hint::black_box(self.slots[self.first_place(hash)]);
    }

    /// The place for a board, and the entry that is there.
    #[inline]
    pub fn find(&self, hash: u64, is_same: impl Fn(Entry) -> bool) -> (usize, Option<Entry>) {
        let mut place = self.first_place(hash);
        loop {
            let slot = self.slots[place];
            if slot == 0 {
                return (place, None);
            }
            let entry = (slot & self.entry_mask) - 1;
            if slot ^ hash as u32 <= self.entry_mask && is_same(entry) {
                return (place, Some(entry));
            }
            place = if place + 1 == self.slots.len() { 0 } else { place + 1 };
        }
    }

    #[inline]
    pub fn put(&mut self, place: usize, hash: u64, entry: Entry) {
        self.slots[place] = hash as u32 & !self.entry_mask | (entry + 1);
    }
}
