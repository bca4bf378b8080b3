//! Keeps a beam's blank roaming.
//!
//! On a shuffled board, most tiles near a corner want to leave it. The blank therefore lowers the score with every step
//! towards a corner, gives it all back on the way out, and a beam would never let it leave. Only what the blank gains
//! around a loop is progress. So each cell has a *handicap*, which is added to a board's score when the blank is there,
//! and whose slope cancels the part of the gain that no loop keeps.
//!
//! The handicaps whose slopes come closest to the gains, by least squares, solve Poisson's equation on the grid. In a
//! basis of cosines that is one division for each wave, and leaving out the short waves keeps the gains that are local.
//! The tiles move, so it is solved afresh every few depths, on the beam's best board.

use std::f32::consts::PI;

use super::tiles::TileCosts;
use crate::puzzle::{BLANK, Shape, Tile};

/// The most waves along each axis.
const WAVES: usize = 8;

/// A cosine along one axis.
struct Wave {
    /// By row or column. Their squares add up to 1.
    heights: Vec<f32>,
    /// Its eigenvalue: the factor by which taking the second difference multiplies it, negated.
    curvature: f32,
}

fn waves(length: usize) -> Vec<Wave> {
    let wave = |number: usize| {
        let angle = PI * number as f32 / length as f32;
        let scale = (if number == 0 { 1.0 } else { 2.0 } / length as f32).sqrt();
        let heights = (0..length).map(|place| scale * libm::cosf(angle * (place as f32 + 0.5))).collect();
        Wave { heights, curvature: 2.0 - 2.0 * libm::cosf(angle) }
    };
    (0..length.min(WAVES)).map(wave).collect()
}

pub struct Handicaps {
    shape: Shape,
    /// Down the columns, and along the rows.
    waves: [Vec<Wave>; 2],
    pub by_cell: Vec<i32>,
}

impl Handicaps {
    pub fn new(shape: Shape) -> Self {
        Self { shape, waves: [waves(shape.rows()), waves(shape.cols())], by_cell: vec![0; shape.cells()] }
    }

    pub fn refresh(&mut self, tiles: &[Tile], costs: &TileCosts) {
        let (divergence, cols) = (divergence(tiles, self.shape.cols(), costs), self.shape.cols());
        let add = |sums: &mut [f32], values: &[f32], factor: f32| {
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
        };
        let mut handicaps = vec![0.0; tiles.len()];
        // A wave on the grid is the product of two, so the rows and the columns can be taken in turn.
        for (number, down) in self.waves[0].iter().enumerate() {
            let (mut by_col, mut solved) = (vec![0.0; cols], vec![0.0; cols]);
            divergence.chunks(cols).zip(&down.heights).for_each(|(row, &height)| add(&mut by_col, row, height));
            // The flat wave would only add the same to every cell.
            for along in &self.waves[1][usize::from(number == 0)..] {
                let size: f32 = by_col.iter().zip(&along.heights).map(|(value, height)| value * height).sum();
                let curvature = down.curvature + along.curvature;
                // The second factor fades the shorter waves out.
                add(&mut solved, &along.heights, size / curvature / (1.0 + curvature));
            }
            handicaps.chunks_mut(cols).zip(&down.heights).for_each(|(row, &height)| add(row, &solved, height));
        }
        self.by_cell.iter_mut().zip(handicaps).for_each(|(whole, handicap)| *whole = handicap as i32);
    }
}

/// By cell, what a blank would pay in the tiles' distances to leave it, less what it would pay to enter it.
fn divergence(tiles: &[Tile], cols: usize, costs: &TileCosts) -> Vec<f32> {
    let cost = |from: usize, cell| if tiles[from] == BLANK { 0 } else { costs.of_distance(tiles[from], cell) };
    let step = |blank: usize, target: usize| (cost(target, blank) - cost(target, target)) as f32;
    let mut divergence = vec![0.0; tiles.len()];
    let along = (1..tiles.len()).filter(|next| next % cols > 0).map(|next| (next - 1, next));
    for (cell, next) in along.chain((cols..tiles.len()).map(|next| (next - cols, next))) {
        let onward = (step(cell, next) - step(next, cell)) / 2.0;
        divergence[cell] += onward;
        divergence[next] -= onward;
    }
    divergence
}
