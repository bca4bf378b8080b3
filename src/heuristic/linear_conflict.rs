//! Manhattan distance, plus 2 for each of the fewest tiles that must leave a line to let the others pass.
//!
//! The tiles that may stay are a longest increasing subsequence of those whose home is in the line. Counting
//! conflicts pair by pair instead would overestimate.

use super::{Estimate, Heuristic, ONE_MOVE, PerTile, Slide};
use crate::puzzle::{Board, MAX_CELLS, Tile};

const DETOUR: Estimate = 2 * ONE_MOVE;

/// A row or a column.
#[derive(Clone, Copy)]
struct Line {
    first: u16,
    stride: u16,
    length: u16,
}

pub struct LinearConflict {
    manhattan: PerTile,
    cells: usize,
    /// The rows, then the columns.
    lines: Vec<Line>,
    /// The two lines through each cell, and through each tile's home.
    crossings: Box<[[u8; 2]; MAX_CELLS]>,
    homes: Box<[[u8; 2]; MAX_CELLS]>,
    /// By line, then tile: a bit for the place of the tile's home in that line, or 0 if it is elsewhere.
    places: Vec<u32>,
}

/// Patience sorting, with the tops of the piles as the bits of a word. There are as many piles as tiles may stay.
#[inline]
fn stack(tops: u32, place: u32) -> u32 {
    let higher = tops & place.wrapping_neg();
    tops ^ ((higher & higher.wrapping_neg()) | place)
}

impl Line {
    #[inline]
    fn cells(self) -> impl Iterator<Item = usize> {
        (0..usize::from(self.length)).map(move |step| usize::from(self.first) + step * usize::from(self.stride))
    }
}

impl LinearConflict {
    pub fn new(goal: &Board) -> Self {
        let (shape, cells) = (goal.shape(), goal.tiles().len());
        let (rows, cols) = (shape.rows() as u16, shape.cols() as u16);
        let across = (0..rows).map(|row| Line { first: row * cols, stride: 1, length: cols });
        let lines: Vec<Line> =
            across.chain((0..cols).map(|first| Line { first, stride: cols, length: rows })).collect();
        let (mut crossings, mut homes) = (Box::new([[0; 2]; MAX_CELLS]), Box::new([[0; 2]; MAX_CELLS]));
        let mut places = vec![0; lines.len() * cells];
        for (cell, tile) in goal.tiles().iter().map(|&tile| usize::from(tile)).enumerate() {
            let (row, col) = shape.locate(cell);
            crossings[cell] = [row as u8, (shape.rows() + col) as u8];
            homes[tile] = crossings[cell];
            if cell != goal.blank() {
                places[row * cells + tile] = 1 << col;
                places[(shape.rows() + col) * cells + tile] = 1 << row;
            }
        }
        Self { manhattan: PerTile::manhattan(goal), cells, lines, crossings, homes, places }
    }
}

impl Heuristic for LinearConflict {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        let evictions = |(line, places): (&Line, &[u32])| {
            let sequence = line.cells().map(|cell| places[usize::from(tiles[cell])]);
            let (tops, members) = sequence.fold((0, 0), |(tops, members), place| (stack(tops, place), members | place));
            u32::count_ones(members) - tops.count_ones()
        };
        self.manhattan.evaluate(tiles)
            + DETOUR * self.lines.iter().zip(self.places.chunks(self.cells)).map(evictions).sum::<u32>()
    }

    #[inline]
    fn update(&self, before: Estimate, tiles: &[Tile], slide: Slide) -> Estimate {
        let estimate = self.manhattan.update(before, tiles, slide);
        let (from, to) = (&self.crossings[slide.from % MAX_CELLS], &self.crossings[slide.to % MAX_CELLS]);
        // The order along the line of travel is unchanged, so only a home line that the tile enters or leaves matters.
        let axis = usize::from(from[0] == to[0]);
        let line = self.homes[usize::from(slide.tile) % MAX_CELLS][axis];
        let enters = line == to[axis];
        if !enters && line != from[axis] {
            return estimate;
        }
        let places = &self.places[usize::from(line) * self.cells..];
        let (own_cell, own_place) = (if enters { slide.to } else { slide.from }, places[usize::from(slide.tile)]);
        let (mut with, mut without) = (0, 0);
        for cell in self.lines[usize::from(line)].cells() {
            let place = places[usize::from(tiles[cell])] & !own_place;
            without = stack(without, place);
            with = stack(with, place | (own_place * u32::from(cell == own_cell)));
        }
        let detour = DETOUR * u32::from(with.count_ones() == without.count_ones());
        if enters { estimate + detour } else { estimate - detour }
    }
}
