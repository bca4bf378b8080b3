//! One direction of a grid: where its edges may be, and how many cells lie between them.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use crate::picture::MAX_PICTURE_SIDE;
use crate::picture::lines::Lines;

/// In the view's pixels.
pub const LEAST_CELL: f32 = 20.0;
/// How many of the strongest lines are tried as a board's edges, each way.
const MOST_EDGES: usize = 36;
/// How many spans between those are tried, each way and for each count of cells.
const MOST_SPANS: usize = 70;
/// A line counts for a grid if it is stronger than this and where a seam should be, and against it if it is elsewhere.
const PLAIN_LINE: f32 = 0.35;
/// The strength that the view's own border is taken to have, since a picture is often cropped to the board.
const BORDER: f32 = 0.6;
/// An edge that is weaker than this may run through the picture.
const WHOLE_EDGE: f32 = 0.8;
/// How far a seam may be from its place, in cells. A gutter's edges lie to each side of it.
const SEAM_SLACK: f32 = 0.07;
/// The seams are at least this share as strong in an outer row or column as they are overall.
const END_SHARE: f32 = 0.45;

fn strongest(strengths: &[f32], from: f32, to: f32) -> f32 {
    let between = strengths.get((from + 0.5) as usize..strengths.len().min((to + 1.5) as usize));
    between.into_iter().flatten().fold(0.0, |most, &strength| if strength > most { strength } else { most })
}

fn edge_strength(strengths: &[f32], x: u32) -> f32 {
    if x == 0 || x as usize == strengths.len() { BORDER } else { strongest(strengths, x as f32 - 1.0, x as f32 + 1.0) }
}

/// A board's columns, or its rows. Each `strengths` below is that of every line that would divide it.
#[derive(Clone)]
pub struct Span {
    pub pixels: Range<u32>,
    pub cells: usize,
}

impl Span {
    /// Those whose seams and edges show most across the whole view. If `is_filled`, the board is all of that.
    pub fn likeliest(lines: &Lines, cells: Option<usize>, is_filled: bool) -> Vec<Self> {
        let strengths = lines.strengths(&(0..lines.height()));
        let peaks = strengths.iter().tuple_windows().positions(|(before, own, after)| own > before && own >= after);
        let count = if is_filled { 0 } else { MOST_EDGES };
        let edges = peaks
            .map(|before| before + 1)
            .k_largest_by(count, |&one, &other| strengths[one].total_cmp(&strengths[other]));
        let ends = edges.map(|x| x as u32).chain([0, lines.width]).sorted().collect_vec();
        let with_cells = |cells: usize| {
            let spans = ends.iter().tuple_combinations().map(|(&start, &end)| Self { pixels: start..end, cells });
            let scored =
                spans.filter(|span| is_filled || span.cell() >= LEAST_CELL).map(|span| (span.score(&strengths), span));
            scored.k_largest_by(MOST_SPANS, |one, other| one.0.total_cmp(&other.0)).map(|(_, span)| span)
        };
        cells.map_or(2..=MAX_PICTURE_SIDE, |cells| cells..=cells).flat_map(with_cells).collect()
    }

    pub fn length(&self) -> f32 {
        self.pixels.len() as f32
    }

    pub fn cell(&self) -> f32 {
        self.length() / self.cells as f32
    }

    fn edges(&self, strengths: &[f32]) -> [f32; 2] {
        [self.pixels.start, self.pixels.end].map(|x| edge_strength(strengths, x))
    }

    pub fn has_edges(&self, strengths: &[f32]) -> bool {
        self.edges(strengths).iter().all(|&edge| edge > PLAIN_LINE)
    }

    /// The strongest line between two places, which are counted in cells.
    fn strongest(&self, strengths: &[f32], from: f32, to: f32) -> f32 {
        let [from, to] = [from, to].map(|place| self.pixels.start as f32 + place * self.cell());
        strongest(strengths, from, to)
    }

    /// The mean strength of the seams.
    fn seams(&self, strengths: &[f32]) -> f32 {
        let seam = |seam: usize| self.strongest(strengths, seam as f32 - SEAM_SLACK, seam as f32 + SEAM_SLACK);
        (1..self.cells).map(seam).sum::<f32>() / (self.cells - 1) as f32
    }

    /// How well its seams and edges show, for each pixel of their length.
    pub fn score(&self, strengths: &[f32]) -> f32 {
        let edges = self.edges(strengths).iter().sum::<f32>() / 2.0 - PLAIN_LINE;
        (self.seams(strengths) - PLAIN_LINE) * (self.cells - 1) as f32 + edges
    }

    /// What the lines between the seams take off that.
    pub fn strays(&self, strengths: &[f32]) -> f32 {
        let stray = |cell: usize| self.strongest(strengths, cell as f32 + 0.15, cell as f32 + 0.85) - PLAIN_LINE;
        2.0 * (0..self.cells).map(|cell| stray(cell).max(0.0)).sum::<f32>()
    }

    /// Whether the seams show, and run on through the first and the last cell of `along`. Otherwise that is a margin or
    /// a title bar, and no part of the board.
    pub fn is_divided_to_the_ends(&self, lines: &Lines, along: &Self) -> bool {
        let (Range { start, end }, cell) = (along.pixels.clone(), along.cell() as u32);
        let [whole, first, last] =
            [start..end, start..start + cell, end - cell..end].map(|part| self.seams(&lines.strengths(&part)));
        whole > PLAIN_LINE / 2.0 && first.min(last) > END_SHARE * whole
    }

    /// Pieces that are already home show no seams, so a board that is nearly solved is first taken for its scrambled
    /// part. This adds cells if an edge is broken, a better one lies whole cells beyond, and a side runs on to it.
    pub fn widen(&mut self, lines: &Lines, other_way: &Lines, along: &Self) -> bool {
        let (strengths, Range { start, end }) = (lines.strengths(&along.pixels), self.pixels.clone());
        let cell = self.cell();
        let further = |(cells, (edge, way)): (usize, (u32, f32))| {
            let [first, last] =
                [-SEAM_SLACK, SEAM_SLACK].map(|slack| (edge as f32 + (way * cells as f32 + slack) * cell) as i32);
            let places = (first..=last).filter_map(|x| u32::try_from(x).ok()).filter(|&x| x <= lines.width);
            let beyond = places
                .max_by(|&one, &other| edge_strength(&strengths, one).total_cmp(&edge_strength(&strengths, other)))?;
            let (own, sides) =
                (edge_strength(&strengths, edge), other_way.strengths(&(edge.min(beyond)..edge.max(beyond))));
            let runs_on = [along.pixels.start, along.pixels.end].iter().any(|&y| edge_strength(&sides, y) >= BORDER);
            (own < WHOLE_EDGE && edge_strength(&strengths, beyond) > own && runs_on).then_some((beyond, cells))
        };
        let found = iproduct!(1..=MAX_PICTURE_SIDE - self.cells, [(start, -1.0), (end, 1.0)]).find_map(further);
        if let Some((beyond, cells)) = found {
            *self = Self { pixels: start.min(beyond)..end.max(beyond), cells: self.cells + cells };
        }
        found.is_some()
    }
}
