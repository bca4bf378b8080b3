//! Boards as a few machine words. Up to 16 cells take one.

use crate::heuristic::Slide;
use crate::puzzle::{BLANK, Shape, Tile};

pub struct Packing {
    bits: u32,
    tiles_per_word: usize,
    /// The word and the shift of each cell. No tile straddles two words.
    slots: Vec<(u16, u16)>,
}

impl Packing {
    pub fn new(shape: Shape) -> Self {
        let bits = (shape.cells() - 1).ilog2() + 1;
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

    /// Fills `tiles` and returns the blank's cell.
    #[inline]
    pub fn unpack(&self, words: &[u64], tiles: &mut [Tile]) -> usize {
        let mut blank = 0;
        for (cell, (tile, &(word, shift))) in tiles.iter_mut().zip(&self.slots).enumerate() {
            *tile = (words[usize::from(word)] >> shift) as Tile & ((1 << self.bits) - 1);
            blank = if *tile == BLANK { cell } else { blank };
        }
        blank
    }

    /// Makes a move, or takes it back.
    #[inline]
    pub fn toggle(&self, words: &mut [u64], slide: Slide) {
        for cell in [slide.from, slide.to] {
            let (word, shift) = self.slots[cell];
            words[usize::from(word)] ^= u64::from(slide.tile) << shift;
        }
    }
}
