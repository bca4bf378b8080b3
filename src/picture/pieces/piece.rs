//! The pieces as small patches of colour, and what can be told from one piece at a time.

use itertools::{Itertools, iproduct};
use nalgebra::{DMatrix, Vector3};

use crate::picture::grid::Cut;
use crate::picture::raster::{Raster, view};

/// A piece is seen at its own size, within these limits.
const SIDES: (f32, f32) = (24.0, 64.0);
/// Pieces are compared in so many blocks each way: small enough to show a printed mark, and large enough to hide noise.
const BLOCKS: usize = 12;
/// The most that any block may differ, in levels of 255, between pieces that look alike.
const ALIKE: f32 = 12.0;

/// Brightness and two colour differences, which vary far more independently than red, green and blue do.
pub type Colour = Vector3<f32>;

/// Indexed by row and then column.
pub type Piece = DMatrix<Colour>;

/// One for each cell.
pub fn cut_out(raster: &Raster, cut: &Cut) -> Vec<Piece> {
    let size = cut.face_size().map(|side| side.round().clamp(SIDES.0, SIDES.1));
    let piece = |cell| {
        let face = view(&raster.colour, &cut.face(cell), size.x as u32, size.y as u32);
        let colours = face.pixels().map(|pixel| pixel.0.map(f32::from)).map(|[red, green, blue]| {
            Colour::new((red + green + blue) / 3.0, (red - blue) / 2.0, (2.0 * green - red - blue) / 4.0)
        });
        Piece::from_row_iterator(size.y as usize, size.x as usize, colours)
    };
    (0..cut.grid.shape.cells()).map(piece).collect()
}

fn mean(colours: impl ExactSizeIterator<Item = Colour>) -> Colour {
    let count = colours.len() as f32;
    colours.sum::<Colour>() / count
}

/// Each piece's blocks, less those of its rim, where a grid line, a shadow or a neighbour may show.
pub struct Mosaics(Vec<Vec<Colour>>);

impl Mosaics {
    pub fn new(pieces: &[Piece]) -> Self {
        let blocks = |piece: &Piece| {
            let (rows, cols) = piece.shape();
            let block =
                |(row, col)| piece.view((row * rows / BLOCKS, col * cols / BLOCKS), (rows / BLOCKS, cols / BLOCKS));
            iproduct!(1..BLOCKS - 1, 1..BLOCKS - 1).map(|place| mean(block(place).iter().copied())).collect()
        };
        Self(pieces.iter().map(blocks).collect())
    }

    /// How much each cell looks like the gap, as a logarithm. The gap is plain, and its colour is no part of the picture,
    /// whereas that of a plain piece goes on into its neighbours.
    pub fn emptiness(&self) -> Vec<f32> {
        let emptiness = |(cell, blocks): (usize, &Vec<Colour>)| {
            let colour = mean(blocks.iter().copied());
            let spread = blocks.iter().map(|block| (block - colour).norm()).sum::<f32>() / blocks.len() as f32;
            let others = self.0.iter().enumerate().filter(|&(other, _)| other != cell).flat_map(|(_, blocks)| blocks);
            let nearest =
                others.map(|block| (block - colour).norm()).k_smallest_by(BLOCKS, f32::total_cmp).sum::<f32>();
            0.7 * (nearest / BLOCKS as f32 + 2.0).ln() - (spread + 1.0).ln()
        };
        self.0.iter().enumerate().map(emptiness).collect()
    }

    /// How much detail each piece has, as a logarithm, against the mean of all but the gap.
    pub fn details(&self, gap: usize) -> Vec<f32> {
        let detail = |blocks: &Vec<Colour>| {
            let rows = blocks.chunks(BLOCKS - 2);
            let changes = rows.flat_map(|row| row.iter().tuple_windows().map(|(left, right)| (left - right).norm()));
            (1.0 + changes.sum::<f32>() / blocks.len() as f32).ln()
        };
        let details = self.0.iter().map(detail).collect_vec();
        let others = nalgebra::DVector::from_vec(details.clone()).remove_row(gap);
        details.iter().map(|detail| detail - others.mean()).collect()
    }

    /// The cells of the two pieces that are hardest to tell apart, if they look alike.
    pub fn twins(&self, gap: usize) -> Option<[usize; 2]> {
        let difference = |&[first, second]: &[usize; 2]| {
            self.0[first].iter().zip(&self.0[second]).map(|(ours, theirs)| (ours - theirs).norm()).fold(0.0, f32::max)
        };
        let pairs = (0..self.0.len()).filter(|&cell| cell != gap).array_combinations();
        pairs.min_by(|one, other| difference(one).total_cmp(&difference(other))).filter(|pair| difference(pair) < ALIKE)
    }
}
