//! What a beam ranks boards by. It is no estimate of the moves left, only a slope to go down.
//!
//! Plain Manhattan distance lets a search settle the easy tiles and leave a few far from home, each of which then
//! ploughs through finished work. So distance costs more than in proportion. The constants were tuned on seeded
//! uniform boards.

use crate::heuristic::{Estimate, Heuristic, LinearConflict, ONE_MOVE, Slide};
use crate::puzzle::{BLANK, Board, MAX_CELLS, MAX_SIDE, Tile};

/// Offsets between cells run from −31 to 31 each way.
const SPAN: usize = 2 * MAX_SIDE;
const CENTRE: usize = MAX_SIDE * SPAN + MAX_SIDE;
/// Up to this many cells, linear conflict is worth its cost. Above, the blank's handicap is.
const CONFLICT_CELLS: usize = 150;
/// The score of one move of linear conflict.
const CONFLICT_WEIGHT: u32 = 36;

pub struct Scoring {
    /// A cell's row and column as one number, so that an offset is one subtraction.
    places: Box<[u16; MAX_CELLS]>,
    /// The place of each tile's home.
    homes: Box<[u16; MAX_CELLS]>,
    by_offset: Box<[u16; SPAN * SPAN]>,
    /// By the blank's cell, in 2³²nds of the score.
    handicaps: Box<[u32; MAX_CELLS]>,
    conflict: Option<LinearConflict>,
}

impl Scoring {
    pub fn new(goal: &Board) -> Self {
        let (shape, is_small) = (goal.shape(), goal.tiles().len() <= CONFLICT_CELLS);
        let (mut places, mut homes) = (Box::new([0; MAX_CELLS]), Box::new([0; MAX_CELLS]));
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let (row, col) = shape.locate(cell);
            places[cell] = (row * SPAN + col) as u16;
            homes[usize::from(tile)] = places[cell];
        }
        let by_offset = Box::new(std::array::from_fn(|offset| {
            let (rows, cols) = ((offset / SPAN).abs_diff(MAX_SIDE), (offset % SPAN).abs_diff(MAX_SIDE));
            let square = (rows * rows + cols * cols) as f64;
            // Near home, linear conflict alone is the better judge.
            (if is_small { 9.0 * square - 15.0 * (rows + cols) as f64 } else { 4.0 * square * square.sqrt().sqrt() })
                as u16
        }));
        let conflict = is_small.then(|| LinearConflict::new(goal));
        let mut scoring = Self { places, homes, by_offset, handicaps: Box::new([0; MAX_CELLS]), conflict };
        if !is_small {
            scoring.set_handicaps(goal);
        }
        scoring
    }

    /// On a shuffled board any tile costs most in a corner, so the score is lowest with the blank there, and a beam
    /// would never leave. The blank is therefore charged what an average tile would cost in its cell.
    fn set_handicaps(&mut self, goal: &Board) {
        let stranger = |cell| goal.tiles().iter().map(|&tile| u64::from(self.cost(tile, cell))).sum::<u64>();
        let costs: Vec<u64> = (0..goal.tiles().len()).map(stranger).collect();
        let (total, least) = (costs.iter().sum::<u64>(), costs.iter().copied().min().unwrap_or(0));
        for (handicap, cost) in self.handicaps.iter_mut().zip(costs) {
            *handicap = (((cost - least) << 32) / total) as u32;
        }
    }

    #[inline]
    fn cost(&self, tile: Tile, cell: usize) -> u32 {
        let offset = CENTRE + usize::from(self.places[cell % MAX_CELLS])
            - usize::from(self.homes[usize::from(tile) % MAX_CELLS]);
        self.by_offset[offset % (SPAN * SPAN)].into()
    }

    /// The score with the blank's handicap.
    #[inline]
    pub fn rank(&self, score: u32, blank: usize) -> u32 {
        score + ((u64::from(score) * u64::from(self.handicaps[blank % MAX_CELLS])) >> 32) as u32
    }

    /// Zero at the goal alone.
    pub fn score(&self, tiles: &[Tile]) -> u32 {
        let conflicts = self.conflict.as_ref().map_or(0, |conflict| conflict.evaluate(tiles) / ONE_MOVE);
        let distances =
            tiles.iter().enumerate().filter(|(_, tile)| **tile != BLANK).map(|(cell, &tile)| self.cost(tile, cell));
        conflicts * CONFLICT_WEIGHT + distances.sum::<u32>()
    }

    #[inline]
    pub fn update(&self, before: u32, tiles: &[Tile], slide: Slide) -> u32 {
        // One move changes linear conflict by exactly one, so any starting value shows which way.
        const ANY: Estimate = 100 * ONE_MOVE;
        let score = before + self.cost(slide.tile, slide.to) - self.cost(slide.tile, slide.from);
        let Some(conflict) = &self.conflict else { return score };
        score + 2 * CONFLICT_WEIGHT * u32::from(conflict.update(ANY, tiles, slide) > ANY) - CONFLICT_WEIGHT
    }
}
