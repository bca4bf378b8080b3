//! Finds a board by its lines: a rectangle that is crossed by evenly spaced lines, with few lines between them.

mod slant;
mod span;

use itertools::{Itertools, iproduct};

use super::Known;
use super::grid::{Grid, Point, Quad};
use super::lines::Lines;
use super::raster::{Raster, view};
use crate::puzzle::Shape;
use span::{LEAST_CELL, Span};

/// The longer side of the view that is searched, in pixels. A photo's is small enough to hide its blur.
const SCREEN_SIDE: f32 = 640.0;
const PHOTO_SIDE: f32 = 240.0;
/// A grid needs this score to be believed. A 3×3 with plain seams has about 8, and a 5×5 about 25.
const LEAST_SCORE: f32 = 3.5;
/// Pieces are mostly square, and seldom twice as long as wide.
const OBLONG_COST: f32 = 0.3;
const MOST_OBLONG: f32 = 1.9;

/// The likeliest grid within a part of the picture, and its score. If `is_filled`, the grid is all of that part.
fn best_within(raster: &Raster, part: &Quad, side: f32, known: &Known, is_filled: bool) -> Option<(Grid, f32)> {
    let size = (part.size() * (side / part.size().max()).min(1.0)).map(|side| side.round().max(LEAST_CELL));
    let [upright, level] = Lines::both_ways(&view(&raster.colour, part, size.x as u32, size.y as u32));
    // With each span come the strengths within it of the lines that run the other way.
    let spans = |lines, other_way: &Lines, cells| {
        Span::likeliest(lines, cells, is_filled)
            .into_iter()
            .map(|span| (other_way.strengths(&span.pixels), span))
            .collect_vec()
    };
    let (widths, heights) = (spans(&upright, &level, known.cols), spans(&level, &upright, known.rows));
    let mut best: Option<([Span; 2], f32)> = None;
    for ((levels, across), (uprights, down)) in iproduct!(&widths, &heights) {
        let cell = Point::new(across.cell(), down.cell());
        let oblong = cell.max() / cell.min();
        if !(is_filled || oblong < MOST_OBLONG && across.has_edges(uprights) && down.has_edges(levels)) {
            continue;
        }
        let total = |cols: f32, rows: f32| {
            (cols * down.length() + rows * across.length()) / (1.0 + OBLONG_COST * (oblong - 1.0))
        };
        let least = best.as_ref().map_or(f32::MIN, |&(_, best)| best);
        // Strays are slow to look for, and can only lower a score.
        let at_most = total(across.score(uprights), down.score(levels));
        if at_most <= least {
            continue;
        }
        let score = at_most - total(across.strays(uprights), down.strays(levels));
        let is_grid = || {
            score > LEAST_SCORE * cell.mean()
                && across.is_divided_to_the_ends(&upright, down)
                && down.is_divided_to_the_ends(&level, across)
        };
        if score > least && (is_filled || is_grid()) {
            best = Some(([across.clone(), down.clone()], score));
        }
    }
    let ([mut across, mut down], score) = best?;
    while (known.cols.is_none() && across.widen(&upright, &level, &down))
        || (known.rows.is_none() && down.widen(&level, &upright, &across))
    {}
    let [start, end] = [[across.pixels.start, down.pixels.start], [across.pixels.end, down.pixels.end]]
        .map(|at| Point::from(at.map(|pixel| pixel as f32)).component_div(&size));
    let quad = if is_filled { *part } else { part.part(start, end - start) };
    Some((Grid { quad, shape: Shape::new(down.cells, across.cells).ok()? }, score * part.size().max() / size.max()))
}

pub fn find(raster: &Raster, known: &Known) -> Option<Grid> {
    if let Some(outline) = &known.outline {
        return known.grid().or_else(|| Some(best_within(raster, outline, PHOTO_SIDE, known, true)?.0));
    }
    // A screenshot is square on as it is. A photo is so once its slant has been taken out.
    let parts = [(Some(raster.whole()), SCREEN_SIDE), (slant::find(raster), PHOTO_SIDE)];
    let grids = parts.into_iter().filter_map(|(part, side)| best_within(raster, &part?, side, known, false));
    grids.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(grid, _)| grid)
}
