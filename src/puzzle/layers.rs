//! Every board that can reach a goal, in order of distance.

use rustc_hash::FxHashSet;

use super::{Board, Direction};
use crate::memory::{Refused, room_for};

impl Board {
    /// The boards one move away.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(|direction| self.after(&[direction]))
    }

    /// Whether there is the memory to go on from a layer of [`Board::layers`], and to keep a value for each board.
    pub(crate) fn room_after(layer: &[Self]) -> Result<(), Refused> {
        // The next layer is at most three times this one, and is held twice over and in a set that doubles.
        let board = layer.first().map_or(0, |board| size_of::<Self>() + size_of_val(board.tiles()));
        room_for(12 * layer.len() * board)
    }

    /// The boards 0, 1, 2, … moves from this one. Each layer is worked out only when it is asked for.
    pub(crate) fn layers(&self) -> impl Iterator<Item = Vec<Self>> {
        let (mut previous, mut layer): (Vec<Self>, Vec<Self>) = Default::default();
        std::iter::from_fn(move || {
            // Every move changes the depth by one, so a neighbour that is not in the previous layer is in the next.
            let mut seen: FxHashSet<Self> = std::mem::take(&mut previous).into_iter().collect();
            let found = layer.iter().flat_map(Self::neighbours).filter(|board| seen.insert(board.clone()));
            let next: Vec<Self> = found.chain(layer.is_empty().then(|| self.clone())).collect();
            previous = std::mem::replace(&mut layer, next);
            Some(layer.clone())
        })
        .take_while(|layer| !layer.is_empty())
    }
}
