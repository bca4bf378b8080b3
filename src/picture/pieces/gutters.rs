//! Finds where the pieces' faces end and the gutters and bevels between them begin.
//!
//! Every seam has the same gutter, whereas the picture differs from one to the next. So the lines near all the seams
//! are averaged, and the outermost that remain strong are the gutter's edges.

use itertools::Itertools;

use crate::picture::grid::{Cut, Grid, Point};
use crate::picture::lines::Lines;
use crate::picture::raster::{Raster, view};

/// Cells are seen at their own size, so that a rim of one pixel shows, but at no more than this.
const MOST_CELL: f32 = 160.0;
/// How far a gutter may reach from its seam, in cells.
const REACH: f32 = 0.16;
/// By how much the seams may be further apart or closer than the outline implies, as a share. An outline that is drawn
/// tight round the pieces leaves out half a gutter at each end, and a loose one takes in some frame.
const PITCH_SLACK: f32 = 0.08;
/// A line is a gutter's edge if it rises this share of the way from the picture's usual strength to the strongest.
const EDGE_SHARE: f32 = 0.3;
const LEAST_RISE: f32 = 0.12;

/// The first face's start, the pitch and a face's length, in cells.
fn faces(lines: &Lines, cells: usize) -> [f32; 3] {
    let (length, count) = (lines.width as f32, cells as f32);
    let strengths = lines.strengths(&(0..lines.height()));
    let usual = strengths.iter().copied().sorted_by(f32::total_cmp).nth(strengths.len() / 2).unwrap_or(0.0);
    let (cell, reach) = (length / count, (REACH * length / count) as i32);
    // The first seam is put on a whole pixel, so that a screenshot's faces can be taken without blurring them.
    let seam =
        |index: usize, pitch: f32| (length / 2.0 + (1.0 - count / 2.0) * pitch).round() + (index as f32 - 1.0) * pitch;
    let rises = |pitch: f32| {
        let at =
            |index, offset: i32| strengths.get((seam(index, pitch) + offset as f32).round() as usize).unwrap_or(&usual);
        let rise = |offset| (1..cells).map(|index| at(index, offset) - usual).sum::<f32>() / (count - 1.0);
        (-reach..=reach).map(rise).collect_vec()
    };
    // The right pitch lines the seams' edges up, and so gives the sharpest peaks. Of equals, a whole number is taken.
    let sharpness = |&pitch: &f32| rises(pitch).iter().map(|rise| rise.max(0.0).powi(2)).sum::<f32>();
    let steps = (4.0 * PITCH_SLACK * cell) as i32;
    let pitches = (-steps..=steps)
        .sorted_by_key(|step| (step % 4 == 0, -step.abs()))
        .map(|step| cell.round() + step as f32 / 4.0);
    let pitch = pitches.max_by(|one, other| sharpness(one).total_cmp(&sharpness(other))).unwrap_or(cell);

    let rises = rises(pitch);
    let least = LEAST_RISE.max(EDGE_SHARE * rises.iter().copied().fold(0.0, f32::max));
    let edges = rises.iter().positions(|&rise| rise > least).map(|at| at as i32 - reach).minmax().into_option();
    let Some((end, start)) = edges else { return [0.0, 1.0, 1.0] };
    [seam(0, pitch) + start as f32, pitch, pitch - (start - end) as f32].map(|pixels| pixels / cell)
}

pub fn cut(raster: &Raster, grid: Grid) -> Cut {
    let size = grid.cell_size().map(|side| side.clamp(16.0, MOST_CELL)).component_mul(&grid.extent()).map(f32::round);
    let [upright, level] = Lines::both_ways(&view(&raster.colour, &grid.quad, size.x as u32, size.y as u32));
    let (across, down) = (faces(&upright, grid.shape.cols()), faces(&level, grid.shape.rows()));
    let [start, pitch, size] = [0, 1, 2].map(|measure| Point::new(across[measure], down[measure]));
    Cut { grid, start, pitch, size }
}
