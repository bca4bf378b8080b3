//! A file has each pattern's entries the other way round from memory: group by group, with all of a group's orders
//! together and padded to a whole word. So they pass through in strips of 64 groups, which are transposed.

use seq_macro::seq;

use super::{BitTables, Pattern};
use crate::heuristic::pattern::file::Entries;
use crate::memory::{Refused, zeros};

const SIDE: usize = u64::BITS as usize;

/// In each block of twice this size along a square's diagonal, swaps the two quarters that lie off it.
#[inline]
fn swap_quarters<const SIZE: usize>(rows: &mut [u64; SIDE]) {
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for [upper, lower] in rows.as_chunks_mut::<SIZE>().0.as_chunks_mut().0 {
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> SIZE ^ *lower) & low_halves;
            *upper ^= difference << SIZE;
            *lower ^= difference;
        }
    }
}

/// Reflects a square of bits in its diagonal.
fn transpose(rows: &mut [u64; SIDE]) {
    seq!(POWER in 0..6 {
        swap_quarters::<{ 1 << POWER }>(rows);
    });
}

impl Pattern {
    /// The length of a strip in a file. The last has fewer groups.
    fn strip_words(&self, strip: usize) -> usize {
        SIDE.min(self.groups.len() - strip * SIDE) * self.group_words()
    }

    fn strips(&self) -> usize {
        self.groups.len().div_ceil(SIDE)
    }

    /// The words of `bits` that hold one square of a strip.
    fn square(&self, row_words: usize, strip: usize, square: usize) -> impl Iterator<Item = usize> {
        (square * SIDE..self.orders).take(SIDE).map(move |order| (self.first_row() + order) * row_words + strip)
    }
}

impl Entries for BitTables {
    fn file_words(&self) -> usize {
        self.patterns.iter().map(|pattern| pattern.groups.len() * pattern.group_words()).sum()
    }

    fn write(&self, mut write: impl FnMut(&[u64])) {
        for pattern in &self.patterns {
            let (width, mut buffer) = (pattern.group_words(), vec![0; pattern.strip_words(0)]);
            for strip in 0..pattern.strips() {
                for square in 0..width {
                    let mut rows = [0; SIDE];
                    rows.iter_mut()
                        .zip(pattern.square(self.row_words, strip, square))
                        .for_each(|(row, word)| *row = self.bits[word]);
                    transpose(&mut rows);
                    buffer.chunks_exact_mut(width).zip(rows).for_each(|(group, row)| group[square] = row);
                }
                write(&buffer[..pattern.strip_words(strip)]);
            }
        }
    }

    fn read(&mut self, mut read: impl FnMut(&mut [u64])) -> Result<(), Refused> {
        self.bits = zeros(self.words())?;
        for pattern in &self.patterns {
            let (width, mut buffer) = (pattern.group_words(), vec![0; pattern.strip_words(0)]);
            for strip in 0..pattern.strips() {
                let groups = &mut buffer[..pattern.strip_words(strip)];
                read(groups);
                for square in 0..width {
                    let mut rows = [0; SIDE];
                    rows.iter_mut().zip(groups.chunks_exact(width)).for_each(|(row, group)| *row = group[square]);
                    transpose(&mut rows);
                    pattern
                        .square(self.row_words, strip, square)
                        .zip(rows)
                        .for_each(|(word, row)| self.bits[word] = row);
                }
            }
        }
        Ok(())
    }
}
