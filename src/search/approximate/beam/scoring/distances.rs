//! The score of a very large board: each tile costs its straight-line distance from home to the power 2.5. The power
//! was tuned on seeded uniform boards.

use crate::heuristic::Slide;
use crate::puzzle::{BLANK, Board, MAX_CELLS, MAX_SIDE, Tile};

/// Offsets between cells run from −31 to 31 each way.
const SPAN: usize = 2 * MAX_SIDE;
const CENTRE: usize = MAX_SIDE * SPAN + MAX_SIDE;

pub struct Distances {
    /// A cell's row and column as one number, so that an offset is one subtraction.
    places: Box<[u16; MAX_CELLS]>,
    /// The place of each tile's home.
    homes: Box<[u16; MAX_CELLS]>,
    by_offset: Box<[u16; SPAN * SPAN]>,
    /// By the blank's cell, in 2³²nds of the score.
    handicaps: Box<[u32; MAX_CELLS]>,
}

impl Distances {
    pub fn new(goal: &Board) -> Self {
        let shape = goal.shape();
        let (mut places, mut homes) = (Box::new([0; MAX_CELLS]), Box::new([0; MAX_CELLS]));
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            let (row, col) = shape.locate(cell);
            places[cell] = (row * SPAN + col) as u16;
            homes[usize::from(tile)] = places[cell];
        }
        let by_offset = Box::new(std::array::from_fn(|offset| {
            let (rows, cols) = ((offset / SPAN).abs_diff(MAX_SIDE), (offset % SPAN).abs_diff(MAX_SIDE));
            let square = (rows * rows + cols * cols) as f64;
            (4.0 * square * square.sqrt().sqrt()) as u16
        }));
        let mut distances = Self { places, homes, by_offset, handicaps: Box::new([0; MAX_CELLS]) };
        distances.set_handicaps(goal);
        distances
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

    pub fn score(&self, tiles: &[Tile]) -> u32 {
        tiles.iter().enumerate().filter(|(_, tile)| **tile != BLANK).map(|(cell, &tile)| self.cost(tile, cell)).sum()
    }

    #[inline]
    pub fn update(&self, before: u32, slide: Slide) -> u32 {
        before + self.cost(slide.tile, slide.to) - self.cost(slide.tile, slide.from)
    }
}
