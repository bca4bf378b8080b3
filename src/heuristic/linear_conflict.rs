//! Manhattan distance, plus 2 for each of the fewest tiles that must leave a line to let the others pass.
//!
//! The tiles that may stay are a longest increasing subsequence of those whose home is in the line. Counting
//! conflicts pair by pair instead would overestimate.

use super::{Estimate, Heuristic, ONE_MOVE, PerTile, Slide};
use crate::puzzle::{BLANK, Board, Shape, Tile};

const DETOUR: Estimate = 2 * ONE_MOVE;
const ROW: usize = 0;
const COLUMN: usize = 1;

pub struct LinearConflict {
    manhattan: PerTile,
    shape: Shape,
    /// The row and column of each cell.
    places: Vec<[u8; 2]>,
    /// The goal row and column of each tile. The blank belongs to no line.
    homes: Vec<[u8; 2]>,
}

impl LinearConflict {
    pub fn new(goal: &Board) -> Self {
        let shape = goal.shape();
        let places: Vec<[u8; 2]> =
            (0..shape.cells()).map(|cell| shape.locate(cell)).map(|(row, col)| [row as u8, col as u8]).collect();
        let mut homes: Vec<[u8; 2]> = goal.positions().into_iter().map(|cell| places[cell]).collect();
        homes[usize::from(BLANK)] = [u8::MAX; 2];
        Self { manhattan: PerTile::manhattan(goal), shape, places, homes }
    }

    /// How many tiles must leave one row or column.
    #[inline]
    fn evictions(&self, axis: usize, line: u8, tile_at: impl Fn(usize) -> Tile) -> u32 {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let (first, stride, length) =
            if axis == ROW { (usize::from(line) * cols, 1, cols) } else { (usize::from(line), cols, rows) };
        // Patience sorting, with the tops of the piles as the bits of a word. A tile that lands on a pile does not
        // lengthen the subsequence.
        let (mut tops, mut evictions) = (0_u32, 0);
        for step in 0..length {
            let home = self.homes[usize::from(tile_at(first + step * stride))];
            if home[axis] == line {
                let bit = 1_u32 << home[1 - axis];
                let higher = tops & bit.wrapping_neg();
                tops ^= (higher & higher.wrapping_neg()) | bit;
                evictions += u32::from(higher != 0);
            }
        }
        evictions
    }
}

impl Heuristic for LinearConflict {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        let along = |axis, lines: usize| -> u32 {
            (0..lines as u8).map(|line| self.evictions(axis, line, |cell| tiles[cell])).sum()
        };
        self.manhattan.evaluate(tiles) + DETOUR * (along(ROW, self.shape.rows()) + along(COLUMN, self.shape.cols()))
    }

    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        let estimate = self.manhattan.update(before, tiles, slide);
        let (from, to) = (self.places[slide.from], self.places[slide.to]);
        // The order along the line of travel is unchanged, so only a home line that the tile enters or leaves matters.
        let axis = if from[ROW] == to[ROW] { COLUMN } else { ROW };
        let line = self.homes[usize::from(slide.tile)][axis];
        let (changed, replacement) = match line {
            _ if line == from[axis] => (slide.from, BLANK),
            _ if line == to[axis] => (slide.to, slide.tile),
            _ => return estimate,
        };
        let after = self.evictions(axis, line, |cell| if cell == changed { replacement } else { tiles[cell] });
        estimate + DETOUR * after - DETOUR * self.evictions(axis, line, |cell| tiles[cell])
    }
}
