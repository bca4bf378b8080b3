//! The terms for each tile on its own, and for the blank.
//!
//! Plain Manhattan distance lets a search settle the easy tiles and leave a few far from home, each of which then
//! ploughs through finished work. So distance may cost more than in proportion, and more for a *remote* home: one far from
//! the goal's blank, which should be filled first.

use super::UNIT;
use super::classes::{CLASSES, Class, NO_TILE, Offset, class_of, offset_of};
use crate::memory::boxed;
use crate::puzzle::{Board, MAX_CELLS, MAX_SIDE, Shape, Tile};

/// The numbers of the terms. The first three are measures of a tile's distance from home.
const MANHATTAN: usize = 0;
pub const EUCLIDEAN: usize = 1;
pub const SQUARED: usize = 2;
/// The Euclidean distance times the home's remoteness.
const REMOTE_DISTANCE: usize = 3;
/// The blank's distance from its home.
const BLANK_DISTANCE: usize = 4;
/// Remoteness, for a tile that is one step from home, two, or more.
const REMOTE: usize = 5;
/// A term for each two `situation`s, one along each axis.
const SITUATED: usize = 8;
const SITUATIONS: usize = 12;
pub const TILE_TERMS: usize = SITUATED + SITUATIONS * (SITUATIONS + 1) / 2;

pub type TileWeights = [f32; TILE_TERMS];
/// A term's number, and what its weight is multiplied by.
type Term = (usize, f32);

fn place(shape: Shape, cell: usize) -> Offset {
    let (row, col) = shape.locate(cell);
    [row as i32, col as i32]
}

fn distance_terms([rows, cols]: Offset) -> [Term; 3] {
    let square = (rows * rows + cols * cols) as f32;
    [(MANHATTAN, (rows.abs() + cols.abs()) as f32), (EUCLIDEAN, square.sqrt()), (SQUARED, square / 8.0)]
}

/// From 0 beside the goal's blank to 1 in the opposite corner.
fn remoteness(goal: &Board, home: usize) -> f32 {
    let shape = goal.shape();
    shape.distance(home, goal.blank()) as f32 / (shape.rows() + shape.cols() - 2) as f32
}

/// Along one axis: whether a home is on the edge, beside it or further in, and how many steps away its tile is.
fn situation(home: i32, length: usize, steps: i32) -> usize {
    (4 * home.min(length as i32 - 1 - home).min(2) + steps.abs()) as usize
}

/// Those that depend on no more of a tile's place than its class.
fn class_terms(goal: &Board, home: usize, class: Class) -> [Term; 2] {
    let (shape, [rows, cols]) = (goal.shape(), offset_of(class));
    let ([row, col], steps) = (place(shape, home), (rows.abs() + cols.abs()) as usize);
    let [first, second] = [situation(row, shape.rows(), rows), situation(col, shape.cols(), cols)];
    let (low, high) = (first.min(second), first.max(second));
    let remote = if steps == 0 { (REMOTE, 0.0) } else { (REMOTE + steps.min(3) - 1, remoteness(goal, home)) };
    [remote, (SITUATED + high * (high + 1) / 2 + low, 1.0)]
}

fn blank_term(goal: &Board, cell: usize) -> Term {
    (BLANK_DISTANCE, remoteness(goal, cell))
}

/// All the terms of a board, given where each tile's home is.
#[cfg(not(target_arch = "wasm32"))]
pub fn terms(goal: &Board, homes: &[usize], tiles: impl Iterator<Item = Tile>, mut term: impl FnMut(Term)) {
    for (cell, home) in tiles.map(|tile| homes[usize::from(tile)]).enumerate() {
        if home == goal.blank() {
            term(blank_term(goal, cell));
            continue;
        }
        let ([row, col], [home_row, home_col]) = (place(goal.shape(), cell), place(goal.shape(), home));
        let offset = [home_row - row, home_col - col];
        let distances = distance_terms(offset);
        term((REMOTE_DISTANCE, distances[EUCLIDEAN].1 * remoteness(goal, home)));
        distances.into_iter().chain(class_terms(goal, home, class_of(offset))).for_each(&mut term);
    }
}

/// Offsets between cells run from −31 to 31 each way.
const SPAN: usize = 2 * MAX_SIDE;
const CENTRE: usize = MAX_SIDE * SPAN + MAX_SIDE;
/// The fraction bits of `Way::length` and `Home::slope`.
const FRACTION_BITS: u32 = 5;

/// An offset from a tile to its home.
#[derive(Clone, Copy, Default)]
struct Way {
    cost: i32,
    /// Euclidean.
    length: i16,
    class: Class,
}

#[derive(Clone, Copy, Default)]
struct Home {
    place: u16,
    /// What each step of a way's length costs for the remoteness.
    slope: i16,
}

/// The terms summed ahead, in tables that stay small on the largest board.
pub struct TileCosts {
    /// A cell's row and column as one number, so that an offset is one subtraction.
    places: Box<[u16; MAX_CELLS]>,
    homes: Box<[Home; MAX_CELLS]>,
    ways: Box<[Way; SPAN * SPAN]>,
    /// By tile, then class.
    by_class: Vec<[i16; CLASSES]>,
    /// By the blank's cell.
    pub blank: Vec<i32>,
}

impl TileCosts {
    pub fn bytes(shape: Shape) -> usize {
        (1 << 16) + shape.cells() * size_of::<[i16; CLASSES]>()
    }

    pub fn new(goal: &Board, weights: &TileWeights) -> Self {
        let (shape, fraction) = (goal.shape(), f32::from(1_u8 << FRACTION_BITS));
        let cost = |terms: &[Term]| (UNIT * terms.iter().map(|&(term, size)| weights[term] * size).sum::<f32>()) as i32;
        let mut costs = Self {
            places: Box::new([0; MAX_CELLS]),
            homes: Box::new([Home::default(); MAX_CELLS]),
            ways: boxed(),
            by_class: vec![[0; CLASSES]; shape.cells()],
            blank: (0..shape.cells()).map(|cell| cost(&[blank_term(goal, cell)])).collect(),
        };
        for (cell, tile) in goal.tiles().iter().map(|&tile| usize::from(tile)).enumerate() {
            let [row, col] = place(shape, cell);
            costs.places[cell] = (row * SPAN as i32 + col) as u16;
            let slope = cost(&[(REMOTE_DISTANCE, fraction * remoteness(goal, cell))]) as i16;
            costs.homes[tile] = Home { place: costs.places[cell], slope };
            for class in 0..NO_TILE {
                costs.by_class[tile][usize::from(class)] = cost(&class_terms(goal, cell, class)) as i16;
            }
            for offset in [[row, col], [row, -col], [-row, col], [-row, -col]] {
                let terms = distance_terms(offset);
                costs.ways[CENTRE.wrapping_add_signed((offset[0] * SPAN as i32 + offset[1]) as isize)] =
                    Way { cost: cost(&terms), length: (fraction * terms[EUCLIDEAN].1) as i16, class: class_of(offset) };
            }
        }
        costs
    }

    #[inline]
    fn way(&self, home: Home, cell: usize) -> Way {
        self.ways[(CENTRE + usize::from(home.place) - usize::from(self.places[cell % MAX_CELLS])) % (SPAN * SPAN)]
    }

    /// What a tile's distance alone costs it.
    pub fn of_distance(&self, tile: Tile, cell: usize) -> i32 {
        self.way(self.homes[usize::from(tile) % MAX_CELLS], cell).cost
    }

    /// A tile's cost in a cell, and its class there.
    #[inline]
    pub fn of(&self, tile: Tile, cell: usize) -> (i32, Class) {
        let home = self.homes[usize::from(tile) % MAX_CELLS];
        let Way { cost, length, class } = self.way(home, cell);
        let remote = (i32::from(length) * i32::from(home.slope)) >> (2 * FRACTION_BITS);
        (cost + remote + i32::from(self.by_class[usize::from(tile)][usize::from(class) % CLASSES]), class)
    }
}
