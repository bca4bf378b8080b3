//! The terms for tiles that lie close together: one for each pair of them, and one for each *window* of 2×2 cells.
//!
//! The blank moves tiles along its path, so what a tile costs depends on where its neighbours are going. Tiles that
//! follow one another, or pass on either side of a loop, all gain from one trip of the blank. Tiles that meet head on,
//! or that must cross one already home, do not. Distance sees none of this, and linear conflict only a little.

use seq_macro::seq;

use super::classes::{CLASSES, Class, HEADING_BITS, HEADINGS, NO_TILE, OFF_BOARD, Offset};
use crate::puzzle::{Direction, Shape};

/// From a cell to the others that it pairs with. Each is beside its opposite.
#[rustfmt::skip]
pub const NEIGHBOURS: [Offset; 20] = [
    [0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, -1], [1, -1], [-1, 1], [0, 2], [0, -2], [2, 0], [-2, 0],
    [1, 2], [-1, -2], [1, -2], [-1, 2], [2, 1], [-2, -1], [2, -1], [-2, 1],
];
/// From a window's first cell to each of them.
pub const WINDOW: [Offset; 4] = [[0, 0], [0, 1], [1, 0], [1, 1]];

pub const WINDOW_TERMS: usize = 1 << (HEADING_BITS * WINDOW.len());
const TERMS_PER_CLASS: usize = NEIGHBOURS.len() * CLASSES;
/// Those of the windows, and then those of the pairs. A pair has two, one from each end, with the same weight.
pub const LOCAL_TERMS: usize = WINDOW_TERMS + NO_TILE as usize * TERMS_PER_CLASS;

pub type LocalWeights = [i8; LOCAL_TERMS];

#[inline]
pub fn window_term(headings: [u8; 4]) -> usize {
    headings.iter().fold(0, |term, &heading| term << HEADING_BITS | usize::from(heading)) % WINDOW_TERMS
}

#[inline]
pub fn pair_term(own: Class, neighbour: usize, other: Class) -> usize {
    WINDOW_TERMS + usize::from(own) * TERMS_PER_CLASS + neighbour * CLASSES + usize::from(other)
}

/// All the terms of a board with these classes.
pub fn terms(shape: Shape, classes: &[Class], mut term: impl FnMut(usize)) {
    let (rows, cols) = (shape.rows() as i32, shape.cols() as i32);
    for (row, col) in (-1..rows).flat_map(|row| (-1..cols).map(move |col| (row, col))) {
        let at = |[down, right]: Offset| {
            let (row, col) = (row + down, col + right);
            let is_inside = (0..rows).contains(&row) && (0..cols).contains(&col);
            if is_inside { classes[(row * cols + col) as usize] } else { OFF_BOARD }
        };
        term(window_term(WINDOW.map(|offset| HEADINGS[usize::from(at(offset))])));
        for (neighbour, &offset) in NEIGHBOURS.iter().enumerate().step_by(2) {
            if at([0, 0]) < NO_TILE && at(offset) < NO_TILE {
                term(pair_term(at([0, 0]), neighbour, at(offset)));
            }
        }
    }
}

/// How far from the blank a move's terms can reach.
const RADIUS: usize = 3;
/// A patch reads this many bytes before a board's first class, and one more after its last.
pub const OVERREACH: usize = RADIUS;

/// The classes around the blank, a row in each word. With these at hand, a move's terms need no test for the board's edge.
pub struct Patch([[Class; 8]; 2 * RADIUS + 1]);

impl Patch {
    /// `classes` begins `OVERREACH` bytes early.
    #[inline]
    pub fn new(shape: Shape, classes: &[u8], row: usize, col: usize) -> Self {
        let (before, inside) = (RADIUS.saturating_sub(col), (shape.cols() + RADIUS - col).min(2 * RADIUS + 1));
        let outside = u64::MAX << (8 * inside) | !(u64::MAX << (8 * before));
        Self(std::array::from_fn(|index| {
            let row = (row + index).wrapping_sub(RADIUS);
            let bytes = classes[row.min(shape.rows() - 1) * shape.cols() + col..].first_chunk();
            let outside = if row < shape.rows() { outside } else { u64::MAX };
            let word = u64::from_le_bytes(*bytes.expect("a board has room for the overreach")) | outside;
            word.to_le_bytes()
        }))
    }

    #[inline]
    fn at(&self, row: i32, col: i32) -> Class {
        self.0[(RADIUS as i32 + row) as usize][(RADIUS as i32 + col) as usize] % CLASSES as Class
    }

    /// What the local terms gain when the blank goes this way, and the tile that it displaces takes the class `new`.
    #[inline]
    pub fn change(&self, weights: &LocalWeights, direction: Direction, new: Class) -> i32 {
        match direction {
            Direction::Up => self.change_towards::<-1, 0>(weights, new),
            Direction::Down => self.change_towards::<1, 0>(weights, new),
            Direction::Left => self.change_towards::<0, -1>(weights, new),
            Direction::Right => self.change_towards::<0, 1>(weights, new),
        }
    }

    /// The pairs that a tile of this class would make in a cell.
    #[inline]
    fn pairs<const ROW: i32, const COL: i32>(&self, weights: &LocalWeights, class: Class) -> i32 {
        let (by_neighbour, _) = weights[pair_term(class, 0, 0)..][..TERMS_PER_CLASS].as_chunks::<CLASSES>();
        let mut sum = 0;
        // The compiler leaves a loop this long rolled up, and it then takes twice the time.
        seq!(N in 0..20 {
            let [row, col] = const { NEIGHBOURS[N] };
            sum += i32::from(by_neighbour[N][usize::from(self.at(ROW + row, COL + col))]);
        });
        sum
    }

    /// With the direction a constant, the loops unroll and every cell is at a fixed place.
    fn change_towards<const DOWN: i32, const RIGHT: i32>(&self, weights: &LocalWeights, new: Class) -> i32 {
        let [old, new] = [self.at(DOWN, RIGHT), new].map(|class| class.min(NO_TILE - 1));
        // The tile is not its own neighbour. The blank weighs nothing in a pair, so it need not be left out.
        let own = NEIGHBOURS.iter().position(|&offset| offset == [DOWN, RIGHT]).unwrap_or(0);
        let mut change = self.pairs::<0, 0>(weights, new)
            - i32::from(weights[pair_term(new, own, old)])
            - self.pairs::<DOWN, RIGHT>(weights, old);
        let heading = |class: Class| HEADINGS[usize::from(class)];
        let mut add_window = |top: i32, left: i32| {
            let [mut before, mut after] = [[0; 4]; 2];
            for (corner, [down, right]) in WINDOW.into_iter().enumerate() {
                (before[corner], after[corner]) = match [top + down, left + right] {
                    [0, 0] => (heading(NO_TILE), heading(new)),
                    cell if cell == [DOWN, RIGHT] => (heading(old), heading(NO_TILE)),
                    [row, col] => (heading(self.at(row, col)), heading(self.at(row, col))),
                };
            }
            change += i32::from(weights[window_term(after)]) - i32::from(weights[window_term(before)]);
        };
        for row in 0..2 + DOWN.abs() {
            for col in 0..2 + RIGHT.abs() {
                add_window(DOWN.min(0) - 1 + row, RIGHT.min(0) - 1 + col);
            }
        }
        change
    }
}
