//! The constants of the score. `npm run fit` remakes their file, by the method in `fit/`.

use super::local::{LOCAL_TERMS, LocalWeights};
use super::tiles::{TILE_TERMS, TileWeights};
use crate::puzzle::Shape;

/// The tiles' own terms have a set of weights for each of these squares, since distances grow with the board.
pub const SIDES: [usize; 4] = [5, 6, 7, 10];
const FILE_BYTES: usize = LOCAL_TERMS + SIDES.len() * size_of::<TileWeights>();

/// The local weights, a signed byte each, and then each set of the tiles' weights as little-endian floats.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8; FILE_BYTES]);

/// The set for the square whose distances are most like this shape's.
pub fn size_of_board(shape: Shape) -> usize {
    let difference = |size: &usize| (2 * SIDES[*size]).abs_diff(shape.rows() + shape.cols());
    (0..SIDES.len()).min_by_key(difference).unwrap_or(0)
}

impl<'a> Weights<'a> {
    pub const FITTED: Weights<'static> = Weights(include_bytes!("weights.bin"));

    pub fn local(self) -> &'a LocalWeights {
        bytemuck::cast_slice(self.0).first_chunk().expect("the file begins with them")
    }

    pub fn tiles(self, shape: Shape) -> TileWeights {
        let (floats, _) = self.0[LOCAL_TERMS..].as_chunks();
        std::array::from_fn(|term| f32::from_le_bytes(floats[size_of_board(shape) * TILE_TERMS + term]))
    }
}
