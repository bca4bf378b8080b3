//! Places the pieces so that their seams cost little in all.

use std::hash::BuildHasher;

use itertools::{Itertools, iproduct};
use nalgebra::DMatrix;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::seams::Seams;
use crate::puzzle::Shape;

/// A beam tries about this many placements, whatever the board's size.
const BEAM_WORK: usize = 400_000;
/// What is taken off a picture's cost for each row of a square board, if its gap is in the last cell, as in most puzzles.
/// Skies and fields often match as well round the edge of a picture as within it, and then only what is usual tells a
/// picture from a shift of it.
const GAP_LAST: f32 = 1.0;
/// The same for the other corners.
const GAP_IN_CORNER: f32 = 0.5;
/// A picture's subject is usually in its middle. These weigh a piece's detail at the sides, and at the top or bottom.
const DETAIL_AT_SIDE: f32 = 1.2;
const DETAIL_AT_END: f32 = 0.3;
/// A piece is doubtful if it has another place in a picture that costs no more than this above the best.
const SURE_MARGIN: f32 = 1.5;

/// For each cell of a finished picture, the cell of the puzzle that holds its piece.
pub type Order = Vec<usize>;

/// The costs of one direction's seams, less the best that their edges could have had. Every whole picture is shifted by
/// the same amount, but a beginning no longer looks good merely for having spent the best matches first.
struct Regrets {
    costs: DMatrix<f32>,
    /// Half the cost of the best match before each piece, and after it.
    before: Vec<f32>,
    after: Vec<f32>,
}

impl Regrets {
    fn new(costs: &DMatrix<f32>, is_reversed: bool) -> Self {
        let costs = if is_reversed { costs.transpose() } else { costs.clone() };
        let before = costs.column_iter().map(|matches| matches.min() / 2.0).collect();
        let after = costs.row_iter().map(|matches| matches.min() / 2.0).collect();
        Self { costs, before, after }
    }

    /// An edge at the picture's border gives up its best match.
    fn of(&self, previous: Option<usize>, piece: usize, is_last: bool) -> f32 {
        let seam = previous.map_or(0.0, |previous| self.costs[(previous, piece)] - self.after[previous]);
        seam - self.before[piece] - if is_last { self.after[piece] } else { 0.0 }
    }
}

pub struct Jigsaw {
    pub shape: Shape,
    pub gap: usize,
    pub seams: Seams,
    pub details: Vec<f32>,
}

impl Jigsaw {
    /// What is known of where a piece belongs, apart from its seams.
    fn prior(&self, piece: usize, home: usize) -> f32 {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let (row, col) = self.shape.locate(home);
        let off_centre = |line: usize, lines: usize| (2.0 * line as f32 / (lines - 1) as f32 - 1.0).powi(2);
        let (down, across) = (off_centre(row, rows), off_centre(col, cols));
        let side = (self.shape.cells() as f32).sqrt();
        if piece != self.gap {
            self.details[piece] * (DETAIL_AT_SIDE * across + DETAIL_AT_END * down)
        } else if home == rows * cols - 1 {
            -GAP_LAST * side
        } else if [0, rows - 1].contains(&row) && [0, cols - 1].contains(&col) {
            -GAP_IN_CORNER * side
        } else {
            0.0
        }
    }

    /// The pieces and the cost of each seam of a picture.
    fn seams_of<'a>(&'a self, order: &'a [usize]) -> impl Iterator<Item = ((usize, usize), f32)> + 'a {
        let cols = self.shape.cols();
        let across = order.chunks(cols).flat_map(|row| row.iter().copied().tuple_windows());
        let down = order.iter().copied().zip(order[cols..].iter().copied());
        across.map(|pair| (pair, self.seams.across[pair])).chain(down.map(|pair| (pair, self.seams.down[pair])))
    }

    fn cost(&self, order: &[usize]) -> f32 {
        order.iter().enumerate().map(|(home, &piece)| self.prior(piece, home)).sum::<f32>()
            + self.seams_of(order).map(|(_, cost)| cost).sum::<f32>()
    }

    /// The lower, the more a picture's seams stand out. Pieces that already touch in the puzzle earn nothing: if the cut
    /// is a little out, both sides of their seam come from the same piece, and match perfectly.
    pub fn vagueness(&self, order: &[usize]) -> f32 {
        let are_apart = |&((first, second), _): &((usize, usize), f32)| {
            ![1, self.shape.cols()].contains(&second.wrapping_sub(first))
        };
        self.seams_of(order).filter(are_apart).map(|(_, cost)| cost).sum()
    }

    /// A beam search over the cells in reading order, or in its reverse. It gives the last beam's pictures.
    fn beam(&self, is_reversed: bool) -> Vec<Order> {
        let (count, cols) = (self.shape.cells(), self.shape.cols());
        let width = BEAM_WORK / (count * count);
        let [across, down] = [&self.seams.across, &self.seams.down].map(|costs| Regrets::new(costs, is_reversed));
        let mut beam = vec![(0.0, Order::new(), 0_u64)];
        for cell in 0..count {
            let priors = (0..count)
                .map(|piece| self.prior(piece, if is_reversed { count - 1 - cell } else { cell }))
                .collect_vec();
            let mut next = Vec::new();
            for (index, (cost, order, used)) in beam.iter().enumerate() {
                next.extend((0..count).filter(|piece| used & 1 << piece == 0).map(|piece| {
                    let beside = across.of((cell % cols > 0).then(|| order[cell - 1]), piece, cell % cols == cols - 1);
                    let above = down.of((cell >= cols).then(|| order[cell - cols]), piece, cell + cols >= count);
                    (cost + beside + above + priors[piece], index, piece)
                }));
            }
            // Of beginnings with the same pieces and the same last row, only the cheapest can lead to the best picture.
            let mut seen = FxHashSet::default();
            let cheapest =
                next.into_iter().k_smallest_relaxed_by(2 * width, |one, other| f32::total_cmp(&one.0, &other.0));
            let extended = cheapest.filter_map(|(cost, index, piece)| {
                let (_, order, used) = &beam[index];
                let is_new =
                    seen.insert(FxBuildHasher.hash_one((used, piece, &order[(cell + 1).saturating_sub(cols)..])));
                is_new.then(|| (cost, [order.as_slice(), &[piece]].concat(), used | 1 << piece))
            });
            beam = extended.take(width).collect();
        }
        let in_reading_order = |order: Order| if is_reversed { order.into_iter().rev().collect() } else { order };
        beam.into_iter().map(|(_, order, _)| in_reading_order(order)).collect()
    }

    /// The pictures that differ by one swap, or by a shift of all the rows or columns round the edge.
    fn variations<'a>(&self, order: &'a [usize]) -> impl Iterator<Item = Order> + use<'a> {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let swapped = (0..order.len()).tuple_combinations().map(|(first, second)| {
            let mut order = order.to_vec();
            order.swap(first, second);
            order
        });
        let shifted = iproduct!(0..rows, 0..cols).skip(1).map(move |(up, left)| {
            iproduct!(0..rows, 0..cols)
                .map(|(row, col)| order[(row + up) % rows * cols + (col + left) % cols])
                .collect()
        });
        swapped.chain(shifted)
    }

    fn cheapest(&self, orders: impl Iterator<Item = Order>) -> (f32, Order) {
        let priced = orders.map(|order| (self.cost(&order), order));
        priced.min_by(|one, other| one.0.total_cmp(&other.0)).expect("a board has more than one order")
    }

    fn polished(&self, order: Order) -> Order {
        let (cost, better) = self.cheapest(self.variations(&order));
        if cost < self.cost(&order) { self.polished(better) } else { order }
    }

    /// The best picture that is found, and its rivals. A beam can go astray in a plain first row, so one begins at each end.
    pub fn assemble(&self) -> (Order, Vec<Order>) {
        let beams = [self.beam(false), self.beam(true)];
        let (_, best) = self.cheapest(beams.iter().map(|beam| self.polished(beam[0].clone())));
        (best, beams.concat())
    }

    /// The pieces that might as well be elsewhere, or that fit their neighbours worse than others would.
    pub fn doubtful(&self, order: &[usize], rivals: Vec<Order>) -> impl Iterator<Item = usize> {
        let limit = self.cost(order) + SURE_MARGIN;
        let close = self.variations(order).chain(rivals).filter(move |rival| self.cost(rival) < limit);
        let movable = close.flat_map(|rival| {
            order.iter().zip(rival).filter(|&(&piece, other)| piece != other).map(|(&piece, _)| piece)
        });
        let mut fits = vec![0.0; order.len()];
        for ((first, second), cost) in self.seams_of(order) {
            fits[first] += cost;
            fits[second] += cost;
        }
        movable.chain(fits.into_iter().positions(|cost| cost >= 0.0).filter(|&piece| piece != self.gap))
    }
}
