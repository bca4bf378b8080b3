//! What a beam ranks boards by. It is no estimate of the moves left, only a slope to go down.
//!
//! A board's *score* is a sum of weighted terms, for each tile on its own and for tiles that lie close together. Its *rank*
//! adds a handicap for the blank's cell. Any weights give valid paths; the fitted ones make them short.
//!
//! A dearer score must beat a wider beam. On 7×7 boards, terms for three tiles in a line shorten paths by 0.3% for a fifth more
//! time, and a bonus for keeping a beam diverse does nothing. Weights that change as the goal nears gain 0.7% on a narrow beam,
//! but every board must be scored afresh at each change.
//!
//! A beam keeps its boards in the form that is quickest to score:
//!
//! ```text
//! | each cell's tile, in two bytes | each cell's class | room for a patch to overreach |
//! ```

mod classes;
#[cfg(not(target_arch = "wasm32"))]
pub mod fit;
mod handicap;
mod local;
#[cfg(test)]
mod tests;
mod tiles;
mod weights;

use crate::heuristic::Slide;
use crate::puzzle::{BLANK, Board, Direction, Shape, Tile};
use classes::NO_TILE;
use handicap::Handicaps;
pub use local::Patch;
use local::{LocalWeights, OVERREACH};
use tiles::TileCosts;
pub use weights::Weights;

/// Zero at the goal.
pub type Score = i32;

/// A board that scores this much less than another is e times as likely to lead to the beam's path.
const UNIT: f32 = 16.0;

pub struct Scoring<'a> {
    shape: Shape,
    local: &'a LocalWeights,
    tiles: TileCosts,
    handicaps: Handicaps,
    at_goal: Score,
}

impl<'a> Scoring<'a> {
    /// An upper estimate of what its tables take.
    pub fn bytes(shape: Shape) -> usize {
        TileCosts::bytes(shape)
    }

    pub fn board_bytes(shape: Shape) -> usize {
        3 * shape.cells() + OVERREACH + 1
    }

    pub fn new(goal: &Board, weights: Weights<'a>) -> Self {
        let (shape, local) = (goal.shape(), weights.local());
        let tiles = TileCosts::new(goal, &weights.tiles(shape));
        let mut scoring = Self { shape, local, tiles, handicaps: Handicaps::new(shape), at_goal: 0 };
        scoring.at_goal = scoring.score(&scoring.encode(goal));
        scoring
    }

    pub fn encode(&self, board: &Board) -> Vec<u8> {
        let class = |(cell, &tile)| if tile == BLANK { NO_TILE } else { self.tiles.of(tile, cell).1 };
        let tiles = board.tiles().iter().flat_map(|tile| tile.to_le_bytes());
        tiles.chain(board.tiles().iter().enumerate().map(class)).chain([0; OVERREACH + 1]).collect()
    }

    #[inline]
    pub fn tile(board: &[u8], cell: usize) -> Tile {
        Tile::from_le_bytes(board.as_chunks().0[cell])
    }

    fn tiles_of(&self, board: &[u8]) -> impl Iterator<Item = Tile> {
        (0..self.shape.cells()).map(|cell| Self::tile(board, cell))
    }

    fn classes_of<'b>(&self, board: &'b [u8]) -> &'b [u8] {
        &board[2 * self.shape.cells()..]
    }

    /// Moves the tile in `from` to the blank in `to`.
    #[inline]
    pub fn slide(&self, board: &mut [u8], from: usize, to: usize) {
        let (tile, (tiles, classes)) = (Self::tile(board, from), board.split_at_mut(2 * self.shape.cells()));
        let tiles = tiles.as_chunks_mut().0;
        (tiles[from], tiles[to]) = (BLANK.to_le_bytes(), tile.to_le_bytes());
        (classes[from], classes[to]) = (NO_TILE, self.tiles.of(tile, to).1);
    }

    pub fn score(&self, board: &[u8]) -> Score {
        let cost = |(cell, tile)| if tile == BLANK { self.tiles.blank[cell] } else { self.tiles.of(tile, cell).0 };
        let mut score = self.tiles_of(board).enumerate().map(cost).sum::<Score>() - self.at_goal;
        local::terms(self.shape, self.classes_of(board), |term| score += Score::from(self.local[term]));
        score
    }

    /// What `change` needs to know of a board whose blank is here.
    #[inline]
    pub fn patch(&self, board: &[u8], row: usize, col: usize) -> Patch {
        Patch::new(self.shape, &board[2 * self.shape.cells() - OVERREACH..], row, col)
    }

    /// What a slide adds to the score. The blank goes in `direction`.
    #[inline]
    pub fn change(&self, patch: &Patch, Slide { tile, from, to }: Slide, direction: Direction) -> Score {
        let ((before, _), (after, class)) = (self.tiles.of(tile, from), self.tiles.of(tile, to));
        after - before + self.tiles.blank[from] - self.tiles.blank[to] + patch.change(self.local, direction, class)
    }

    /// Sets the handicaps by a board that is typical of the beam.
    pub fn set_handicaps(&mut self, board: &[u8]) {
        self.handicaps.refresh(&self.tiles_of(board).collect::<Vec<_>>(), &self.tiles);
    }

    /// Lower is better.
    #[inline]
    pub fn rank(&self, score: Score, blank: usize) -> Score {
        score + self.handicaps.by_cell[blank]
    }
}
