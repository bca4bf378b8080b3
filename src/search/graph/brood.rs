//! The node in hand and its children, packed. They are all made before any is looked up, so that the lookups overlap.

use super::index::hash;
use super::node_store::BROOD;
use super::packing::Packing;
use crate::heuristic::Slide;
use crate::puzzle::Tile;

pub struct Brood {
    words: usize,
    /// The parent's board, and then each child's.
    boards: Vec<u64>,
    /// Each child's hash, and the tile that it moved.
    children: [(u64, Tile); BROOD],
}

impl Brood {
    pub fn new(words: usize) -> Self {
        Self { words, boards: vec![0; (1 + BROOD) * words], children: Default::default() }
    }

    #[inline]
    fn words<const ONE_WORD: bool>(&self) -> usize {
        if ONE_WORD { 1 } else { self.words }
    }

    #[inline]
    pub fn set_parent(&mut self, board: &[u64]) {
        self.boards[..board.len()].copy_from_slice(board);
    }

    /// Makes the child in which the blank has gone to the cell `target`, and gives its hash.
    #[inline]
    pub fn make<const ONE_WORD: bool>(&mut self, index: usize, packing: &Packing, blank: usize, target: usize) -> u64 {
        let words = self.words::<ONE_WORD>();
        let (parent, children) = self.boards.split_at_mut(words);
        let (child, tile) = (&mut children[index * words..][..words], packing.tile::<ONE_WORD>(parent, target));
        child.copy_from_slice(parent);
        packing.slide::<ONE_WORD>(child, Slide { tile, from: target, to: blank });
        let hash = hash(child);
        self.children[index % BROOD] = (hash, tile);
        hash
    }

    /// A child's board, its hash, and the tile that it moved.
    #[inline]
    pub fn child<const ONE_WORD: bool>(&self, index: usize) -> (&[u64], u64, Tile) {
        let ((hash, tile), words) = (self.children[index % BROOD], self.words::<ONE_WORD>());
        (&self.boards[(1 + index) * words..][..words], hash, tile)
    }
}
