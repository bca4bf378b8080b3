//! How well one piece's edge continues into another's.
//!
//! It follows Mahalanobis gradient compatibility (Gallagher, 2012): each edge predicts the colours just beyond it, and
//! a difference counts in proportion to how little the piece was changing there. Three things let it bear a lost strip
//! between the pieces. The variance is local, so a busy stretch does not excuse a mismatch in the sky. A slanting line is
//! followed to where it would cross the seam. And errors are summed as logarithms, so a few large ones cannot outvote
//! the rest.

use itertools::{Itertools, izip};
use nalgebra::DMatrix;

use super::piece::{Colour, Piece};

/// A stretch of an edge reaches this many pixels to each side.
const STRETCH: usize = 4;
/// The variance of a flat stretch, in squared levels: about that of a camera's noise.
const NOISE: Colour = Colour::new(3.0, 1.0, 1.0);
/// The whole edge's share in the variance of each stretch.
const WHOLE_SHARE: f32 = 0.1;
/// How many pixels beyond the edge a slanting line is followed.
const REACH: f32 = 1.5;
/// Keeps the slant near zero where there is no line to follow.
const SLANT_DAMPING: f32 = 20.0;
/// How far an edge's last change is expected to go on, in pixels.
const EXTRAPOLATION: f32 = 0.25;
/// Keeps the ratio of two good matches near one.
const LEAST_MISMATCH: f32 = 1.5;
/// The most that an edge earns by standing out. Bands of sky match perfectly round the edge of a picture, and must not
/// outweigh a broken seam within it.
const MOST_MERIT: f32 = 0.8;

/// What is expected just beyond one pixel of an edge.
struct Prediction {
    colour: Colour,
    /// One over the variance.
    weights: Colour,
}

/// `outer` is an edge's last line of pixels, and `inner` the one before.
fn predict(outer: &[Colour], inner: &[Colour]) -> Vec<Prediction> {
    let last = outer.len() - 1;
    let outward = izip!(outer, inner).map(|(outer, inner)| outer - inner).collect_vec();
    let beyond = izip!(outer, &outward).map(|(outer, outward)| outer + outward * EXTRAPOLATION).collect_vec();
    let middle = |pixel: usize| (outer[pixel] + inner[pixel]) / 2.0;
    let sideways =
        (0..=last).map(|pixel| (middle(last.min(pixel + 1)) - middle(pixel.saturating_sub(1))) / 2.0).collect_vec();
    let variance = |changes: &[Colour]| {
        changes.iter().map(|change| change.component_mul(change)).sum::<Colour>() / changes.len() as f32
    };
    let overall = NOISE + WHOLE_SHARE * variance(&outward);
    let predict = |pixel: usize| {
        let stretch = pixel.saturating_sub(STRETCH)..=last.min(pixel + STRETCH);
        // As in optical flow, the slant is the sideways shift that best explains the change outward, by least squares.
        let agreement: f32 = stretch.clone().map(|near| sideways[near].dot(&outward[near])).sum();
        let strength: f32 = stretch.clone().map(|near| sideways[near].norm_squared()).sum();
        let source = (pixel as f32 + REACH * agreement / (strength + SLANT_DAMPING)).clamp(0.0, last as f32);
        Prediction {
            colour: beyond[source as usize].lerp(&beyond[source.ceil() as usize], source.fract()),
            weights: (overall + (1.0 - WHOLE_SHARE) * variance(&outward[stretch])).map(f32::recip),
        }
    };
    (0..=last).map(predict).collect()
}

/// As a logarithm.
fn mismatch(first: &[Prediction], second: &[Prediction]) -> f32 {
    let surprise = |(first, second): (&Prediction, &Prediction)| {
        let squared = (first.colour - second.colour).map(|difference| difference * difference);
        ((1.0 + squared.dot(&first.weights)) * (1.0 + squared.dot(&second.weights))).ln()
    };
    2.0 * (LEAST_MISMATCH + izip!(first, second).map(surprise).sum::<f32>() / first.len() as f32).ln()
}

/// A match is measured against its two edges' best other matches: it is below zero if it stands out, and near zero if,
/// as with blank sky, many would do. The gap fits anything, and so costs zero.
fn side_by_side(pieces: &[Piece], gap: usize, inset: usize) -> DMatrix<f32> {
    let (count, (rows, cols)) = (pieces.len(), pieces[0].shape());
    let edges = |outer: usize, inner: usize| {
        let line = |piece: &Piece, col: usize| piece.column(col).as_slice()[inset..rows - inset].to_vec();
        pieces.iter().map(|piece| predict(&line(piece, outer), &line(piece, inner))).collect_vec()
    };
    let (ends, starts) = (edges(cols - 1 - inset, cols - 2 - inset), edges(inset, inset + 1));
    let is_seam = |first: usize, second: usize| first != second && first != gap && second != gap;
    let mismatches = DMatrix::from_fn(count, count, |first, second| {
        if is_seam(first, second) { mismatch(&ends[first], &starts[second]) } else { f32::INFINITY }
    });
    let best_but = |own: usize, of: &dyn Fn(usize) -> f32| {
        (0..count).filter(|&rival| rival != own).map(of).fold(f32::MAX, f32::min)
    };
    DMatrix::from_fn(count, count, |first, second| {
        let rivals = [
            best_but(second, &|rival| mismatches[(first, rival)]),
            best_but(first, &|rival| mismatches[(rival, second)]),
        ];
        if is_seam(first, second) {
            rivals.iter().map(|rival| (mismatches[(first, second)] - rival).max(-MOST_MERIT)).sum()
        } else {
            0.0
        }
    })
}

/// `[(first, second)]` is the cost of `second` lying to the right of `first`, or below it.
pub struct Seams {
    pub across: DMatrix<f32>,
    pub down: DMatrix<f32>,
}

impl Seams {
    /// `inset` pixels are first trimmed from every edge.
    pub fn new(pieces: &[Piece], gap: usize, inset: usize) -> Self {
        let transposed = pieces.iter().map(Piece::transpose).collect_vec();
        Self { across: side_by_side(pieces, gap, inset), down: side_by_side(&transposed, gap, inset) }
    }
}
