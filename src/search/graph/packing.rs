//! Boards as a few machine words. Up to 16 cells take one, at four bits each.
//!
//! With `ONE_WORD`, a function is compiled for such a board alone, and needs neither a table nor a loop.

use crate::heuristic::Slide;
use crate::puzzle::{BLANK, Shape, Tile};

const NIBBLE: u32 = 4;
/// The lowest bit of every nibble.
const LOWEST_BITS: u64 = u64::MAX / 15;

pub struct Packing {
    bits: u32,
    tiles_per_word: usize,
    /// The word and the shift of each cell. No tile straddles two words.
    slots: Vec<(u16, u16)>,
}

impl Packing {
    pub fn new(shape: Shape) -> Self {
        let bits = NIBBLE.max((shape.cells() - 1).ilog2() + 1);
        let tiles_per_word = (u64::BITS / bits) as usize;
        let slot = |cell: usize| ((cell / tiles_per_word) as u16, (cell % tiles_per_word * bits as usize) as u16);
        Self { bits, tiles_per_word, slots: (0..shape.cells()).map(slot).collect() }
    }

    pub fn words(&self) -> usize {
        self.slots.len().div_ceil(self.tiles_per_word)
    }

    pub fn pack(&self, tiles: &[Tile]) -> Vec<u64> {
        let word = |tiles: &[Tile]| tiles.iter().rev().fold(0, |word, &tile| word << self.bits | u64::from(tile));
        tiles.chunks(self.tiles_per_word).map(word).collect()
    }

    #[inline]
    fn slot<const ONE_WORD: bool>(&self, cell: usize) -> (usize, u32) {
        if ONE_WORD { (0, NIBBLE * cell as u32) } else { (self.slots[cell].0.into(), self.slots[cell].1.into()) }
    }

    #[inline]
    pub fn tile<const ONE_WORD: bool>(&self, words: &[u64], cell: usize) -> Tile {
        let (word, shift) = self.slot::<ONE_WORD>(cell);
        (words[word] >> shift) as Tile & ((1 << if ONE_WORD { NIBBLE } else { self.bits }) - 1)
    }

    #[inline]
    pub fn blank<const ONE_WORD: bool>(&self, words: &[u64]) -> usize {
        if ONE_WORD {
            // Taking 1 from every nibble first borrows at the lowest one that is zero.
            let borrows = words[0].wrapping_sub(LOWEST_BITS) & !words[0] & LOWEST_BITS << (NIBBLE - 1);
            return (borrows.trailing_zeros() / NIBBLE) as usize;
        }
        (0..self.slots.len()).position(|cell| self.tile::<false>(words, cell) == BLANK).unwrap_or(0)
    }

    #[inline]
    pub fn unpack<const ONE_WORD: bool>(&self, words: &[u64], tiles: &mut [Tile]) {
        for (cell, tile) in tiles.iter_mut().enumerate() {
            *tile = self.tile::<ONE_WORD>(words, cell);
        }
    }

    #[inline]
    pub fn slide<const ONE_WORD: bool>(&self, words: &mut [u64], slide: Slide) {
        for cell in [slide.from, slide.to] {
            let (word, shift) = self.slot::<ONE_WORD>(cell);
            words[word] ^= u64::from(slide.tile) << shift;
        }
    }
}
