//! Nilsson's sequence score: Manhattan distance + 3·S, for a 3×3 goal with the blank in the centre. It overestimates.

use super::{Estimate, Heuristic, ONE_MOVE, PerTile};
use crate::puzzle::{BLANK, Board, Tile};

const CENTRE: usize = 4;
/// Clockwise, and back to the first.
const EDGE: [usize; 9] = [0, 1, 2, 5, 8, 7, 6, 3, 0];

pub struct Nilsson {
    pub manhattan: PerTile,
    /// The tile that follows each in the goal.
    successors: [Tile; 9],
}

impl Nilsson {
    pub fn suits(goal: &Board) -> bool {
        (goal.shape().rows(), goal.shape().cols(), goal.blank()) == (3, 3, CENTRE)
    }

    pub fn new(goal: &Board) -> Self {
        let mut successors = [BLANK; 9];
        for pair in EDGE.windows(2) {
            successors[usize::from(goal.tiles()[pair[0]])] = goal.tiles()[pair[1]];
        }
        Self { manhattan: PerTile::manhattan(goal), successors }
    }
}

impl Heuristic for Nilsson {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        let is_break =
            |pair: &&[usize]| tiles[pair[0]] != BLANK && self.successors[usize::from(tiles[pair[0]])] != tiles[pair[1]];
        let score = 2 * EDGE.windows(2).filter(is_break).count() as u32 + u32::from(tiles[CENTRE] != BLANK);
        self.manhattan.evaluate(tiles) + 3 * score * ONE_MOVE
    }
}
