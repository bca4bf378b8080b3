//! The goals that have names.

use super::{BLANK, Board, Direction, Shape, Tile};
use crate::names::named_enum;

named_enum! {
    /// A goal that exists for every shape.
    #[derive(Default)]
    pub enum NamedGoal {
        /// 1 2 … 0
        #[default]
        BlankLast,
        /// 0 1 2 …
        BlankFirst,
        /// A clockwise spiral that ends on the blank.
        Snail,
    }
}

impl NamedGoal {
    /// This goal in the given shape.
    pub fn board(self, shape: Shape) -> Board {
        let cells = shape.cells() as Tile;
        let tiles = match self {
            Self::BlankLast => (1..cells).chain([BLANK]).collect(),
            Self::BlankFirst => (0..cells).collect(),
            Self::Snail => spiral(shape),
        };
        Board::from_permutation(shape, tiles)
    }
}

fn spiral(shape: Shape) -> Vec<Tile> {
    const CLOCKWISE: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut tiles = vec![BLANK; shape.cells()];
    let (mut cell, mut heading) = (0, 0);
    for tile in 1..shape.cells() as Tile {
        tiles[cell] = tile;
        cell = loop {
            match shape.neighbour(cell, CLOCKWISE[heading % 4]) {
                Some(next) if tiles[next] == BLANK => break next,
                _ => heading += 1,
            }
        };
    }
    tiles
}
