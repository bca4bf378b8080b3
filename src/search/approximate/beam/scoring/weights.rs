//! The constants of the fitted score, for three sizes of board.
//!
//! They were fitted by self-play. A beam solves a seeded board, and at every third depth the ancestor of the path that
//! arrived is set beside seven boards drawn from the same depth. With each board's chance of being that ancestor taken
//! as proportional to exp(−score / 128), a damped Newton step on the likelihood follows every ten boards, and the next
//! beams use the new weights. Each set took 300 to 800 boards, with the goal's blank in a corner, at widths of 400 to
//! 1,000. Any weights give valid paths; these only make them short.

use crate::puzzle::Shape;

pub const TILE_TERMS: usize = 19;
const PAIR_TERMS: usize = 109;
/// A pair's weight counts this many times as much as a tile's.
pub const PAIR_UNIT: i32 = 4;

pub struct Weights {
    /// In the order of `tile_terms`.
    pub tiles: [i16; TILE_TERMS],
    /// In the order in which `pairs` deals them out.
    pub pairs: [i8; PAIR_TERMS],
}

impl Weights {
    /// The set for the square whose distances are most like this shape's.
    pub fn of(shape: Shape) -> &'static Self {
        match shape.rows() + shape.cols() {
            ..=11 => &FIVE_BY_FIVE,
            12..=16 => &SEVEN_BY_SEVEN,
            _ => &TEN_BY_TEN,
        }
    }
}

static FIVE_BY_FIVE: Weights = Weights {
    tiles: [-96, 93, -45, 15, 22, -2, 1, -16, 25, 37, -8, 7, -41, -40, 26, -15, 21, 15, 37],
    pairs: [
        -26, -22, 66, -4, -24, 31, -28, 64, -9, -23, 127, -2, -20, 29, -19, 90, -9, -20, -16, -26, 0, -24, 26, -12, 21,
        -7, -20, 8, 18, -20, -21, 23, -8, -14, -11, 25, 13, -11, -13, 36, -14, -1, -27, -21, -25, -15, -22, -14, -29,
        105, -2, -24, -17, -3, -18, -5, -9, -5, -11, 6, -3, -5, 20, -3, 15, -6, 23, 6, 2, -12, -10, -10, -5, 2, -6, -6,
        30, 7, -14, 0, 11, 0, -5, -10, -6, -5, -9, 6, -7, 64, -1, -3, 16, -9, -9, -11, -2, -8, -4, -6, 5, 1, -3, 2, 14,
        6, 2, -2, -1,
    ],
};

static SEVEN_BY_SEVEN: Weights = Weights {
    tiles: [-6, 55, -124, -1, -14, 0, 38, 19, 42, 47, 1, 4, -68, -30, 28, -33, 14, 15, 17],
    pairs: [
        -19, -18, 66, -8, -20, 30, -16, 59, -14, -26, 127, -5, -19, 30, -15, 82, -17, -25, -18, -26, 2, -14, 20, -19,
        4, -10, -20, 8, 19, -19, -19, 24, -10, -19, -7, 27, 20, -8, -10, 44, -6, -2, -23, -19, -22, -11, -24, -13, -18,
        105, -1, -20, -18, -12, -29, -11, -12, -6, -18, 14, -3, -6, 17, -4, 14, -8, 24, 9, 7, -13, -11, -13, -2, 0, -2,
        -6, 34, 13, -16, -3, 10, 8, -5, -9, -2, -4, -9, 8, -5, 49, -2, -4, 21, -9, -6, -6, 3, -4, -2, -5, 5, 4, -4, 3,
        18, 15, 4, -2, -3,
    ],
};

static TEN_BY_TEN: Weights = Weights {
    tiles: [83, 28, -315, -35, -13, 1, 52, 54, 39, 71, 0, 3, -102, -50, 81, -56, 15, 12, 11],
    pairs: [
        -23, -19, 66, -14, -19, 25, -18, 52, -14, -25, 112, -1, -13, 33, -14, 76, -6, -23, -20, -20, 6, -24, 11, -19,
        -2, -16, -15, 12, 19, -20, -20, 20, -12, -18, -2, 30, 28, -5, -6, 45, 1, 1, -20, -12, -16, -9, -26, -12, -21,
        94, 4, -17, -20, -14, -24, -22, -18, -9, -21, 14, -4, -7, 13, -6, 18, -8, 29, 8, 9, -17, -11, -15, 0, 2, -1,
        -1, 42, 19, -15, -1, 16, 10, -8, -10, 1, -6, -8, 8, -8, 51, 4, 3, 26, -11, -6, -4, 6, -2, -2, 1, 10, 10, -3,
        12, 25, 25, 10, 1, 4,
    ],
};
