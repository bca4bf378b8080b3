//! Ranks a beam's boards by pattern databases, where `auto` has some, and drops those that cannot beat its best path.
//!
//! The tables alone let a few tiles stay far from home, as Manhattan distance does, so the tiles' squared distances
//! are added. The weights were tuned on seeded uniform boards.

use std::sync::Arc;

use crate::heuristic::Slide;
use crate::heuristic::pattern::{BitTables, Lookup, PatternState, Step};
use crate::memory::{Refused, reserved};
use crate::puzzle::{BLANK, Board, Tile};

/// The moves that are looked up together.
pub const CHUNK: usize = 256;
/// A power of two above the cells of any board with tables, so that an index needs no bounds check.
const ROOM: usize = 32;
const SQUARE_WEIGHT: usize = 4;
const VIEW_WEIGHT: u32 = 10;

/// What the tables say of a board in each view.
#[derive(Clone, Copy)]
struct Views {
    states: [PatternState; 2],
    distances: [u32; 2],
}

/// The tile in `from` goes to the blank in `to`.
#[derive(Clone, Copy)]
pub struct Move {
    /// The parent's index times four, plus which of its moves this is.
    pub origin: usize,
    pub from: usize,
    pub to: usize,
}

pub struct Guide {
    lookups: Vec<Lookup>,
    /// By tile and cell.
    costs: Box<[[u8; ROOM]; ROOM]>,
    /// By node.
    views: Vec<Views>,
    children: Vec<Views>,
    /// By origin, the distances after that move.
    outcomes: Vec<[u32; 2]>,
    steps: Box<[[Step; CHUNK]; 2]>,
    /// The length of a path that is already known.
    to_beat: usize,
}

impl Guide {
    pub const BYTES_PER_NODE: usize = 2 * size_of::<Views>() + 4 * size_of::<[u32; 2]>();

    pub fn new(
        tables: &Arc<BitTables>,
        start: &Board,
        goal: &Board,
        width: usize,
        to_beat: usize,
    ) -> Result<Self, Refused> {
        let (lookups, mut costs) = (Lookup::views(tables, goal), Box::new([[0; ROOM]; ROOM]));
        for (home, &tile) in goal.tiles().iter().enumerate().filter(|(_, tile)| **tile != BLANK) {
            for cell in 0..goal.tiles().len() {
                let (rows, cols) = goal.shape().offset(cell, home);
                costs[usize::from(tile)][cell] = (SQUARE_WEIGHT * (rows * rows + cols * cols)) as u8;
            }
        }
        let [first, second] = [0, lookups.len() - 1].map(|view| lookups[view].evaluate(start));
        let (mut views, children) = (reserved(width)?, reserved(width)?);
        views.push(Views { states: [first.0, second.0], distances: [first.1, second.1] });
        let (outcomes, steps) = (reserved(4 * width)?, Box::new([[Step::default(); CHUNK]; 2]));
        Ok(Self { lookups, costs, views, children, outcomes, steps, to_beat })
    }

    #[inline]
    fn cost(&self, tile: Tile, cell: usize) -> u32 {
        self.costs[usize::from(tile) % ROOM][cell % ROOM].into()
    }

    /// The squared distances, which are zero at the goal alone.
    pub fn score(&self, tiles: &[Tile]) -> u32 {
        tiles.iter().enumerate().map(|(cell, &tile)| self.cost(tile, cell)).sum()
    }

    #[inline]
    pub fn update(&self, before: u32, slide: Slide) -> u32 {
        before + self.cost(slide.tile, slide.to) - self.cost(slide.tile, slide.from)
    }

    /// Looks up at most `CHUNK` moves.
    #[inline]
    pub fn look_up(&mut self, moves: impl Iterator<Item = Move>) {
        let (last, mut count) = (self.lookups.len() - 1, 0);
        let lookups = [&self.lookups[0], &self.lookups[last]];
        for Move { origin, from, to } in moves {
            let Views { states, distances } = &self.views[origin / 4];
            for view in [0, 1] {
                self.steps[view][count % CHUNK] = lookups[view].begin(&states[view], distances[view], from, to, [0; 2]);
            }
            count += 1;
        }
        for view in [0, 1] {
            lookups[view].finish(&mut self.steps[view][..count]);
        }
        self.outcomes.resize(4 * self.views.len(), [0; 2]);
    }

    /// What the tables add to the score of a move just looked up, unless it leads to no shorter path.
    #[inline]
    pub fn rank(&mut self, place: usize, origin: usize, depth: usize) -> Option<u32> {
        let distances = [self.steps[0][place % CHUNK].distances, self.steps[1][place % CHUNK].distances];
        self.outcomes[origin] = distances;
        let (first, second) = (Lookup::estimate(distances[0]), Lookup::estimate(distances[1]));
        (depth + (first.max(second) as usize) < self.to_beat).then_some(VIEW_WEIGHT * (first + second))
    }

    /// Goes on to the nodes that these moves lead to.
    #[inline]
    pub fn follow(&mut self, moves: impl Iterator<Item = Move>) {
        let lookups = [&self.lookups[0], &self.lookups[self.lookups.len() - 1]];
        self.children.clear();
        for Move { origin, from, to } in moves {
            let mut states = self.views[origin / 4].states;
            for view in [0, 1] {
                let step = lookups[view].begin(&states[view], 0, from, to, [0; 2]);
                states[view].apply(&step);
            }
            self.children.push(Views { states, distances: self.outcomes[origin] });
        }
        std::mem::swap(&mut self.views, &mut self.children);
    }
}
