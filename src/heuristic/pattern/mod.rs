//! Additive pattern databases, built on the spot for any goal.
//!
//! The tiles are split into patterns. A pattern's table holds the fewest moves of its own tiles that bring them home,
//! given where they and the blank are, so the values of all patterns can be added. A tile goes by its home cell rather
//! than its number, which lets one set of tables serve every goal with the blank in the same place.

mod bit_tables;
mod byte_tables;
mod file;
mod partition;
mod store;
mod symmetry;

use std::rc::Rc;

pub use bit_tables::{BitTables, Placement};
pub use file::{export_tables, import_tables};
pub use partition::{MAX_PATTERNS, SMALL_CELLS, Tier};
pub use store::{Key, Supply, drop_large_tables, is_ready, supply};
pub use symmetry::View;

use super::{Estimate, Heuristic, ONE_MOVE, PerTile, Slide};
use crate::puzzle::{Board, Tile};
use byte_tables::PlainTables;

/// The heuristic `pattern-database`: one fixed partition for each shape and place of the blank.
pub enum PatternDatabase {
    /// Up to 16 cells.
    Bits(Rc<BitTables>, View),
    /// With the home of each tile.
    Plain(Rc<PlainTables>, Vec<usize>),
    /// Patterns of one tile, where even pairs would not fit. That is the Manhattan distance.
    Singles(PerTile),
}

impl PatternDatabase {
    /// Does up to `budget` of work on the tables, and gives the heuristic once they are ready.
    pub fn supply(goal: &Board, max_bytes: usize, budget: u64) -> Supply<Self> {
        if goal.shape().cells() <= SMALL_CELLS {
            let bits = |tables| Self::Bits(tables, View::all(goal).swap_remove(0));
            return supply(Key::new(goal, Tier::Standard), budget).map(bits);
        }
        match byte_tables::pattern_size(goal.shape().cells(), max_bytes) {
            1 => Supply::Ready(Self::Singles(PerTile::manhattan(goal))),
            size => byte_tables::supply(goal, size, budget).map(|tables| Self::Plain(tables, goal.positions())),
        }
    }
}

impl Heuristic for PatternDatabase {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        match self {
            Self::Bits(tables, view) => {
                let distance =
                    |pattern| tables.distance(pattern, view.placement(tables, pattern, tiles), view.blank(tiles));
                (0..tables.patterns.len()).map(distance).sum::<u32>() * ONE_MOVE
            }
            Self::Plain(tables, homes) => tables.sum(tiles, homes) * ONE_MOVE,
            Self::Singles(manhattan) => manhattan.evaluate(tiles),
        }
    }

    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        let rises = match self {
            Self::Bits(tables, view) => {
                let pattern = view.pattern_of(tables, slide.tile);
                let (from, to) = (view.cells[slide.from].into(), view.cells[slide.to].into());
                let placement = view.placement(tables, pattern, tiles);
                tables.step(pattern, placement, tables.residue(pattern, placement, to), from, to).1
            }
            Self::Plain(tables, homes) => tables.rises(tiles, homes, slide),
            Self::Singles(manhattan) => return manhattan.update(before, tiles, slide),
        };
        if rises { before + ONE_MOVE } else { before - ONE_MOVE }
    }
}

#[cfg(test)]
mod tests;
