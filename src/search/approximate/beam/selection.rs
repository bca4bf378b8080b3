//! Chooses the children that a beam keeps.

use super::scoring::Score;
use crate::heuristic::Slide;
use crate::memory::{Refused, reserved};
use crate::puzzle::{BLANK, Board, MAX_CELLS};

/// A random number for each tile and for each cell; a board's hash is the sum of their products, less the goal's.
pub struct Hasher(Box<[(u32, u32); MAX_CELLS]>);

impl Hasher {
    pub fn new() -> Self {
        let mut random = rand_pcg::Pcg32::new(15, 0);
        Self(Box::new(std::array::from_fn(|_| {
            (rand::RngCore::next_u32(&mut random), rand::RngCore::next_u32(&mut random))
        })))
    }

    pub fn of(&self, board: &Board, goal: &Board) -> u32 {
        let homes = goal.positions();
        let tiles = board.tiles().iter().enumerate().filter(|(_, tile)| **tile != BLANK);
        tiles.fold(0, |hash, (to, &tile)| self.update(hash, Slide { tile, from: homes[usize::from(tile)], to }))
    }

    #[inline]
    pub fn update(&self, hash: u32, Slide { tile, from, to }: Slide) -> u32 {
        let shift = self.0[to % MAX_CELLS].1.wrapping_sub(self.0[from % MAX_CELLS].1);
        hash.wrapping_add(self.0[usize::from(tile) % MAX_CELLS].0.wrapping_mul(shift))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Candidate {
    /// Sorts by rank, and the hash breaks ties without favour.
    ///
    /// ```text
    /// 63   32 31    0
    /// | rank | hash |
    /// ```
    pub key: u64,
    /// Its parent's index, and in the lowest bits which of the parent's children it is.
    pub origin: u32,
    pub score: Score,
}

impl Candidate {
    /// The goal has no score and no hash, and goes before all else. Should another board be taken for it, the beam merely
    /// stops there.
    #[inline]
    pub fn new(rank: Score, hash: u32, origin: u32, score: Score) -> Self {
        let key = u64::from(rank.abs_diff(Score::MIN)) << 32 | u64::from(hash);
        Self { key: if score == 0 && hash == 0 { 0 } else { key }, origin, score }
    }

    #[inline]
    pub fn hash(&self) -> u32 {
        self.key as u32
    }

    pub fn is_goal(&self) -> bool {
        self.key == 0
    }
}

pub struct Selection {
    /// In their parents' order.
    pub candidates: Vec<Candidate>,
    /// Hashes of boards lately kept, at this depth or before. It forgets, and may rarely drop a board by mistake.
    seen: Vec<u32>,
    ranking: Vec<u64>,
}

impl Selection {
    /// For each unit of width: the candidates, each with a key to rank, and 16 slots of `seen` at most.
    pub fn bytes_per_node(children: usize) -> usize {
        children * (size_of::<Candidate>() + size_of::<u64>()) + 16 * size_of::<u32>()
    }

    /// For a beam whose nodes have up to this many children each.
    pub fn new(max_width: usize, children: usize) -> Result<Self, Refused> {
        let slots = (8 * max_width).next_power_of_two().max(1 << 12);
        let mut seen = reserved(slots)?;
        seen.resize(slots, u32::MAX);
        Ok(Self { seen, candidates: reserved(children * max_width)?, ranking: reserved(children * max_width)? })
    }

    /// Keeps the best candidates that are new, in their parents' order.
    pub fn select(&mut self, width: usize) {
        let mut threshold = u64::MAX;
        if self.candidates.len() > width {
            // A sample places the threshold nearly as well, for a fraction of the cost.
            // It is odd so that it does not keep landing on the same one of each parent's two or four children.
            let stride = (width / 500) | 1;
            self.ranking.clear();
            self.ranking.extend(self.candidates.iter().step_by(stride).map(|candidate| candidate.key));
            threshold = *self.ranking.select_nth_unstable((width - 1) / stride).1;
        }
        // The top bits of a hash choose its slot in `seen`, whose length is a power of two. Both loops below keep a
        // survivor by advancing a counter, because a branch would be guessed wrong about half of the time.
        let (mut kept, shift) = (0, self.seen.len().leading_zeros() + 33 - usize::BITS);
        for index in 0..self.candidates.len() {
            let Candidate { key, origin, score } = self.candidates[index];
            let slot = &mut self.candidates[kept];
            (slot.key, slot.origin, slot.score) = (key, origin, score);
            kept += usize::from(key <= threshold);
        }
        for index in 0..std::mem::take(&mut kept) {
            let Candidate { key, origin, score } = self.candidates[index];
            let slot = &mut self.candidates[kept];
            (slot.key, slot.origin, slot.score) = (key, origin, score);
            // Mixing in the score gives a mark more than the bits of the hash that did not choose its slot.
            let mark = key as u32 ^ score.cast_unsigned();
            kept += usize::from(std::mem::replace(&mut self.seen[(key as u32 >> shift) as usize], mark) != mark);
        }
        if kept > width {
            // The sample let too many through. The best must not be among those lost, since it may be the goal.
            let best = self.candidates[..kept].iter().map(|candidate| candidate.key).min();
            if let Some(index) = (width..kept).find(|&index| Some(self.candidates[index].key) == best) {
                self.candidates[width - 1] = self.candidates[index];
            }
        }
        self.candidates.truncate(kept.min(width));
    }

    /// The best of those that were kept, and its index.
    pub fn leader(&self) -> Option<(usize, &Candidate)> {
        self.candidates.iter().enumerate().min_by_key(|(_, candidate)| candidate.key)
    }
}
