//! Every board that can reach a goal, in order of distance.

use rustc_hash::FxHashSet;

use super::{Board, Direction};

impl Board {
    /// The boards one move away.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(|direction| self.after(&[direction]))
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
