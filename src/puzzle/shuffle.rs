//! Seeded, always solvable boards.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use super::{Board, Direction};
use crate::names::named_enum;

named_enum! {
    /// How thoroughly to shuffle.
    #[derive(Default)]
    pub enum Difficulty {
        /// Every solvable board other than the goal is equally likely.
        #[default]
        Uniform,
        /// A random walk of rows + cols moves.
        Easy,
        /// A random walk of 1.5 moves for each cell.
        Medium,
        /// A random walk of 4 moves for each cell.
        Hard,
    }
}

/// A source of boards. A seed gives the same boards on every machine.
pub struct Shuffler(Pcg32);

impl Shuffler {
    /// Starts the sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A board that can reach `goal` and differs from it.
    pub fn shuffle(&mut self, goal: &Board, difficulty: Difficulty) -> Board {
        let shape = goal.shape();
        loop {
            let board = match difficulty {
                Difficulty::Uniform => self.permute(goal),
                Difficulty::Easy => self.walk(goal, shape.rows() + shape.cols()),
                Difficulty::Medium => self.walk(goal, shape.cells() * 3 / 2),
                Difficulty::Hard => self.walk(goal, shape.cells() * 4),
            };
            if board != *goal {
                return board;
            }
        }
    }

    /// The board after `moves` random moves, none of which undoes the one before.
    pub fn walk(&mut self, from: &Board, moves: usize) -> Board {
        let mut board = from.clone();
        let mut undoing = None;
        for _ in 0..moves {
            let legal = |&direction: &Direction| {
                Some(direction) != undoing && board.shape().neighbour(board.blank(), direction).is_some()
            };
            let choices: Vec<Direction> = Direction::ALL.into_iter().filter(legal).collect();
            if let Some(&direction) = choices.choose(&mut self.0) {
                board.slide(direction);
                undoing = Some(direction.opposite());
            }
        }
        board
    }

    fn permute(&mut self, goal: &Board) -> Board {
        let mut tiles = goal.tiles().to_vec();
        tiles.shuffle(&mut self.0);
        let board = Board::from_permutation(goal.shape(), tiles);
        // A fixed swap pairs the unsolvable boards one to one with the solvable, so the choice stays uniform.
        if board.can_reach(goal) { board } else { board.with_swapped([1, 2]) }
    }
}
