//! Reads a board whose tiles have numbers.
//!
//! 1. `blobs` finds patches of ink, and `marks` picks those that could be numbers.
//! 2. `lattice` finds marks that stand in rows and columns. Each such `Sheet` may be the board.
//! 3. `reader` shows a few of a sheet's cells to `network`, which rejects most sheets and shows which way up the rest are.
//! 4. It then shows every cell, and `assignment` finds the likeliest permutation. The sheet that is most like a
//!    permutation is the board.

mod assignment;
mod blobs;
mod candidate;
mod lattice;
mod marks;
mod network;
mod reader;
mod sheet;

use itertools::{Itertools, iproduct};

use super::grid::{Cut, Grid};
use super::raster::Raster;
use super::{Found, Known, MAX_PICTURE_SIDE};
use crate::error::{Result, refusal};
use crate::puzzle::Board;
use candidate::Candidate;
use reader::{Reader, outline_of};
use sheet::Sheet;

/// How many sheets of marks that stand alone are tried before the rest.
const SHEETS_APART: usize = 12;
/// A smaller board may be a part of the real one, so the search goes on.
const USUAL_CELLS: usize = 9;
/// In a grid that is known by its lines, windows of these shares of a cell are tried.
const BLIND_WINDOWS: [f32; 3] = [1.0, 0.7, 0.45];

/// `outlined` gives the grid that the picture's lines make, or that is known.
pub fn read(raster: &Raster, known: &Known, outlined: impl FnOnce() -> Option<Grid>) -> Result<Option<Found>> {
    let mut blobs = blobs::find(&raster.grey);
    blobs.retain(|blob| known.outline.is_none_or(|outline| outline.contains(blob.centre)));
    let mut reader = Reader::new(raster, known);
    let marks = marks::among(blobs);
    // Most numbers have room round them, which tells them from the letters of any text.
    let apart = lattice::find(&marks.iter().copied().filter(|mark| mark.stands_alone).collect_vec());
    let mut best = reader.best_of(apart.into_iter().take(SHEETS_APART), None);
    if !best.as_ref().is_some_and(|best| best.is_sure() && best.sights.len() >= USUAL_CELLS) {
        best = reader.best_of(lattice::find(&marks).into_iter(), best);
    }
    let grid = if best.as_ref().is_some_and(Candidate::is_sure) { known.grid() } else { outlined() };
    let blind =
        iproduct!(grid, BLIND_WINDOWS).map(|(grid, share)| Sheet::centred(grid, share * grid.cell_size().max()));
    // These are tried however many looks the sheets of marks have taken.
    reader.looks = 0;
    best = reader.best_of(blind, best);
    if known.outline.is_none() && known.rows.and(known.cols).is_none() {
        best = best.map(|best| reader.complete(best));
    }
    if reader.has_met_too_many {
        let side = MAX_PICTURE_SIDE;
        return Err(refusal!(TooLarge, "a picture can be read up to {side}x{side}, and this board is larger"));
    }
    let Some(best) = best else { return Ok(None) };
    let is_a_part = best.is_a_part;

    let sheet = lattice::refit(&best.sheet, &best.assignment.tiles, &marks).unwrap_or_else(|| best.sheet.clone());
    let Candidate { sheet: Sheet { mut grid, .. }, assignment, .. } = reader.look_again(best, sheet);
    grid.quad = outline_of(known, &grid).unwrap_or(grid.quad);
    let board = Board::from_permutation(grid.shape, assignment.tiles);
    let doubtful = if is_a_part { (0..grid.shape.cells()).collect() } else { assignment.doubtful };
    Ok(Some(Found { board, doubtful, goal: None, twins: None, cut: Cut::whole(grid) }))
}
