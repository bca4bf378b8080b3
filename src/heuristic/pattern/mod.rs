//! Additive pattern databases, built on the spot for any goal.
//!
//! The tiles are split into patterns. A pattern's table holds the fewest moves of its own tiles that bring them home,
//! given where they and the blank are, so the values of all patterns can be added. A tile goes by its home cell rather
//! than its number, which lets one set of tables serve every goal with the blank in the same place.

mod automaton;
mod bit_tables;
mod build;
mod byte_tables;
mod file;
mod key;
mod lookup;
mod partition;
mod push_tables;
mod store;
mod symmetry;

use std::sync::Arc;

pub use automaton::{Edge, MOVE_BITS};
pub use bit_tables::BitTables;
#[cfg(target_arch = "wasm32")]
pub use key::FILE_PREFIX;
pub use key::Key;
pub use lookup::{Lookup, PatternState, Step, VIEWS};
pub use partition::{PROVABLE_CELLS, Tier};
pub use push_tables::{PATTERNS, PushTables, Sequence};
#[cfg(not(target_arch = "wasm32"))]
pub use store::TableCache;
pub use store::{Supply, TableStore};

use super::{Estimate, Heuristic, ONE_MOVE, PerTile, Slide};
use crate::puzzle::{Board, Tile};
use byte_tables::ByteTables;
use symmetry::Symmetry;

/// The heuristic `pattern-database`: one fixed partition for each shape and place of the blank.
pub enum PatternDatabase {
    /// Up to 16 cells.
    Bits(Arc<BitTables>, Symmetry),
    /// Under 9 cells, with the goal. A pattern then holds so many of the tiles that it has no value for a board that
    /// cannot reach the goal, and such a board is estimated at 0.
    Small(Box<Self>, Board),
    /// With the home of each tile.
    Bytes(Arc<ByteTables>, Vec<usize>),
    /// Patterns of one tile, where even pairs would not fit. That is the Manhattan distance.
    Singles(PerTile),
}

impl PatternDatabase {
    /// Does up to `budget` of work on the tables, and gives the heuristic once they are ready.
    pub fn supply(store: &TableStore, goal: &Board, max_bytes: usize, budget: u64) -> Supply<Self> {
        if Tier::Standard.suits(goal.shape()) {
            let bits = |tables| Self::Bits(tables, Symmetry::all(goal).swap_remove(0));
            return store
                .bit_tables(Key::new(goal, Tier::Standard), budget)
                .map(bits)
                .map(|bits| if goal.tiles().len() < 9 { Self::Small(Box::new(bits), goal.clone()) } else { bits });
        }
        match byte_tables::pattern_size(goal.shape().cells(), max_bytes) {
            1 => Supply::Ready(Self::Singles(PerTile::manhattan(goal))),
            size => store.byte_tables(goal, size, budget).map(|tables| Self::Bytes(tables, goal.positions())),
        }
    }
}

impl Heuristic for PatternDatabase {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        match self {
            Self::Bits(tables, symmetry) => {
                let distance = |pattern| {
                    tables.distance(pattern, symmetry.placement(tables, pattern, tiles), symmetry.blank(tiles))
                };
                (0..tables.patterns.len()).map(distance).sum::<u32>() * ONE_MOVE
            }
            Self::Small(bits, goal) => {
                let is_solvable = Board::from_permutation(goal.shape(), tiles.to_vec()).can_reach(goal);
                if is_solvable { bits.evaluate(tiles) } else { 0 }
            }
            Self::Bytes(tables, homes) => tables.sum(tiles, homes) * ONE_MOVE,
            Self::Singles(manhattan) => manhattan.evaluate(tiles),
        }
    }

    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        let rises = match self {
            Self::Bits(tables, symmetry) => {
                let pattern = symmetry.pattern_of(tables, slide.tile);
                let (from, to) = (symmetry.turn(slide.from), symmetry.turn(slide.to));
                let placement = symmetry.placement(tables, pattern, tiles);
                tables.step(placement, tables.residue(pattern, placement, to), from, to).1
            }
            Self::Small(..) => return self.evaluate(&slide.applied_to(tiles)),
            Self::Bytes(tables, homes) => tables.rises(tiles, homes, slide),
            Self::Singles(manhattan) => return manhattan.update(before, tiles, slide),
        };
        if rises { before + ONE_MOVE } else { before - ONE_MOVE }
    }
}

#[cfg(test)]
mod tests;
