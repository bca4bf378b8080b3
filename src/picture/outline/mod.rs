//! Finds a board by its lines: a rectangle that is crossed by evenly spaced lines, with few lines between them.

mod slant;

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::grid::{Grid, Point, Quad};
use super::lines::Lines;
use super::raster::{Raster, view};
use super::{Known, MAX_PICTURE_SIDE};
use crate::puzzle::Shape;

/// The longer side of the view that is searched, in pixels. A photo's is small enough to hide its blur.
const SCREEN_SIDE: f32 = 640.0;
const PHOTO_SIDE: f32 = 240.0;
/// In that view's pixels.
const LEAST_CELL: f32 = 20.0;
/// How many of the strongest lines are tried as a board's edges, each way.
const MOST_EDGES: usize = 36;
/// A line counts for a grid if it is stronger than this and where a seam should be, and against it if it is elsewhere.
const PLAIN_LINE: f32 = 0.35;
/// The strength that the view's own border is taken to have, since a picture is often cropped to the board.
const BORDER: f32 = 0.6;
/// How far a seam may be from its place, in cells. A gutter's edges lie to each side of it.
const SEAM_SLACK: f32 = 0.07;
/// A grid needs this score to be believed. A 3×3 with plain seams has about 8, and a 5×5 about 25.
const LEAST_SCORE: f32 = 3.5;
/// The seams are at least this share as strong in an outer row or column as they are overall.
const END_SHARE: f32 = 0.25;
/// Pieces are mostly square, and seldom twice as long as wide.
const OBLONG_COST: f32 = 0.3;
const MOST_OBLONG: f32 = 1.9;

/// How well the lines of one direction fit a count of cells.
struct Division {
    cells: usize,
    /// For each pixel of the lines' length.
    score: f32,
}

/// The stretch between two lines that could be a board's edges.
struct Span {
    pixels: Range<u32>,
    /// The strength within it of each line that runs the other way.
    crossing: Vec<f32>,
}

fn strongest(strengths: &[f32], from: f32, to: f32) -> f32 {
    let between = strengths.get((from + 0.5) as usize..strengths.len().min((to + 1.5) as usize));
    between.into_iter().flatten().fold(0.0, |most, &strength| if strength > most { strength } else { most })
}

impl Span {
    fn all(lines: &Lines, other_way: &Lines, is_filled: bool) -> Vec<Self> {
        let strengths = lines.strengths(&(0..lines.height()));
        let peaks = strengths.iter().tuple_windows().positions(|(before, own, after)| own > before && own >= after);
        let count = if is_filled { 0 } else { MOST_EDGES };
        let edges = peaks
            .map(|before| before + 1)
            .k_largest_by(count, |&one, &other| strengths[one].total_cmp(&strengths[other]));
        let spans =
            edges.map(|x| x as u32).chain([0, lines.width]).sorted().tuple_combinations().map(|(from, to)| from..to);
        let roomy = spans.filter(|pixels| is_filled || pixels.len() as f32 >= 2.0 * LEAST_CELL);
        roomy.map(|pixels| Self { crossing: other_way.strengths(&pixels), pixels }).collect()
    }

    fn length(&self) -> f32 {
        self.pixels.len() as f32
    }

    fn edges(&self, strengths: &[f32]) -> [f32; 2] {
        let is_border = |x: u32| x == 0 || x as usize == strengths.len();
        [self.pixels.start, self.pixels.end]
            .map(|x| if is_border(x) { BORDER } else { strongest(strengths, x as f32 - 1.0, x as f32 + 1.0) })
    }

    /// The strongest line between two places, which are counted in cells.
    fn strongest(&self, strengths: &[f32], cells: usize, from: f32, to: f32) -> f32 {
        let [from, to] = [from, to].map(|place| self.pixels.start as f32 + place * self.length() / cells as f32);
        strongest(strengths, from, to)
    }

    /// The mean strength of the seams.
    fn seams(&self, strengths: &[f32], cells: usize) -> f32 {
        let seam = |seam: usize| self.strongest(strengths, cells, seam as f32 - SEAM_SLACK, seam as f32 + SEAM_SLACK);
        (1..cells).map(seam).sum::<f32>() / (cells - 1) as f32
    }

    fn divisions(&self, strengths: &[f32], given: Option<usize>) -> Vec<Division> {
        let edges = self.edges(strengths).iter().sum::<f32>() / 2.0 - PLAIN_LINE;
        let divide = |cells: usize| {
            let seams = self.seams(strengths, cells);
            let is_possible = self.length() >= LEAST_CELL * cells as f32 && seams >= PLAIN_LINE / 2.0;
            let stray =
                |cell: usize| self.strongest(strengths, cells, cell as f32 + 0.15, cell as f32 + 0.85) - PLAIN_LINE;
            let strays = || (0..cells).map(|cell| stray(cell).max(0.0)).sum::<f32>();
            (is_possible || given.is_some())
                .then(|| Division { cells, score: (seams - PLAIN_LINE) * (cells - 1) as f32 + edges - 2.0 * strays() })
        };
        given.map_or(2..=MAX_PICTURE_SIDE, |cells| cells..=cells).filter_map(divide).collect()
    }

    /// Whether the seams run on through the first and the last of the `strips` that `along` is cut into. Otherwise that
    /// strip is a margin or a title bar, and no part of the board.
    fn is_divided_to_the_ends(&self, lines: &Lines, cells: usize, along: &Self, strips: usize) -> bool {
        let (Range { start, end }, strip) = (along.pixels.clone(), (along.pixels.len() / strips) as u32);
        let least = END_SHARE * self.seams(&along.crossing, cells);
        [start..start + strip, end - strip..end].iter().all(|strip| self.seams(&lines.strengths(strip), cells) > least)
    }
}

/// The likeliest grid within a part of the picture, and its score. If `is_filled`, the grid is all of that part.
fn best_within(raster: &Raster, part: &Quad, side: f32, known: &Known, is_filled: bool) -> Option<(Grid, f32)> {
    let size = (part.size() * (side / part.size().max()).min(1.0)).map(|side| side.round().max(LEAST_CELL));
    let [upright, level] = Lines::both_ways(&view(&raster.colour, part, size.x as u32, size.y as u32));
    let (widths, heights) = (Span::all(&upright, &level, is_filled), Span::all(&level, &upright, is_filled));
    let mut best: Option<(Grid, f32)> = None;
    for (across, down) in iproduct!(&widths, &heights) {
        let has_edges = |span: &Span, along: &Span| span.edges(&along.crossing).iter().all(|&edge| edge > PLAIN_LINE);
        if !has_edges(across, down) || !has_edges(down, across) {
            continue;
        }
        let extent = Point::new(across.length(), down.length());
        for (cols, rows) in
            iproduct!(&across.divisions(&down.crossing, known.cols), &down.divisions(&across.crossing, known.rows))
        {
            let cell = extent.component_div(&Point::new(cols.cells as f32, rows.cells as f32));
            let oblong = cell.max() / cell.min();
            let score = (cols.score * extent.y + rows.score * extent.x) / (1.0 + OBLONG_COST * (oblong - 1.0));
            let is_grid = || {
                oblong < MOST_OBLONG
                    && score > LEAST_SCORE * cell.mean()
                    && across.is_divided_to_the_ends(&upright, cols.cells, down, rows.cells)
                    && down.is_divided_to_the_ends(&level, rows.cells, across, cols.cells)
            };
            if best.is_none_or(|(_, best)| score > best) && (is_filled || is_grid()) {
                let top_left = Point::new(across.pixels.start as f32, down.pixels.start as f32).component_div(&size);
                let quad = if is_filled { *part } else { part.part(top_left, extent.component_div(&size)) };
                best = Some((Grid { quad, shape: Shape::new(rows.cells, cols.cells).ok()? }, score));
            }
        }
    }
    best.map(|(grid, score)| (grid, score * part.size().max() / size.max()))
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
