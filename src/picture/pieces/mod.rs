//! Reads a board whose tiles are the pieces of a picture.
//!
//! `gutters` finds the faces within the grid. `seams` prices each piece as each other's neighbour, and
//! `assembly` finds the cheapest picture.

mod assembly;
mod gutters;
mod piece;
mod seams;

use itertools::Itertools;

use super::grid::Grid;
use super::raster::Raster;
use super::{Found, Known};
use crate::puzzle::{BLANK, Board, Tile};
use assembly::Jigsaw;
use piece::Mosaics;
use seams::Seams;

/// Blur, and corners that are a little out, spoil a piece's rim even within the gutters, so several trims are tried.
const INSETS: [usize; 4] = [0, 1, 2, 4];
/// The gap is doubtful unless it is emptier than any piece by this much.
const SURE_EMPTINESS: f32 = 0.5;
/// A picture is all in doubt unless some new seam stands out. A grid that misses the real seams "finds" them all in place.
const SURE_VAGUENESS: f32 = -1.0;

/// The emptiest cell, and then any that are nearly as empty.
fn gaps(mosaics: &Mosaics) -> Vec<usize> {
    let ranked =
        mosaics.emptiness().into_iter().enumerate().sorted_by(|one, other| other.1.total_cmp(&one.1)).collect_vec();
    ranked.iter().take_while(|(_, emptiness)| ranked[0].1 - emptiness < SURE_EMPTINESS).map(|&(cell, _)| cell).collect()
}

pub fn read(raster: &Raster, grid: Grid, known: &Known) -> Option<Found> {
    let cut = gutters::cut(raster, grid);
    let (shape, pieces) = (cut.grid.shape, piece::cut_out(raster, &cut));
    let mosaics = Mosaics::new(&pieces);
    let gaps = known.gap.map_or_else(|| gaps(&mosaics), |gap| vec![gap]);
    let gap = gaps[0];

    let attempts = INSETS.map(|inset| {
        let jigsaw = Jigsaw { shape, gap, seams: Seams::new(&pieces, gap, inset), details: mosaics.details(gap) };
        let (order, rivals) = jigsaw.assemble();
        (jigsaw.vagueness(&order), jigsaw, order, rivals)
    });
    let (vagueness, jigsaw, order, rivals) = attempts.into_iter().min_by(|one, other| one.0.total_cmp(&other.0))?;
    let unsure_gaps = if gaps.len() > 1 { gaps } else { Vec::new() };
    // Without gutters, pieces that are home show no seams, so what looks like an oblong board may be part of a square one.
    let has_gutters = (cut.pitch - cut.size).component_mul(&grid.cell_size()).min() > 1.5;
    let is_whole = has_gutters || shape.rows() == shape.cols() || known.outline.is_some();
    let doubtful = if is_whole && vagueness < SURE_VAGUENESS {
        jigsaw.doubtful(&order, rivals).chain(unsure_gaps).unique().sorted().collect()
    } else {
        (0..shape.cells()).collect()
    };

    let mut tiles = vec![BLANK; shape.cells()];
    for (index, &cell) in order.iter().filter(|&&cell| cell != gap).enumerate() {
        tiles[cell] = index as Tile + 1;
    }
    let goal = Board::from_permutation(shape, order.iter().map(|&cell| tiles[cell]).collect());
    Some(Found {
        board: Board::from_permutation(shape, tiles),
        doubtful,
        goal: Some(goal),
        twins: mosaics.twins(gap),
        cut,
    })
}
