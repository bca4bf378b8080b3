//! Finds the slant at which a photo sees its board.
//!
//! A board's frame and seams are two families of straight lines, each of which meets at a vanishing point. A Hough
//! transform finds the lines, and the outermost of each family bound a rectangle that holds the board.

use image::GrayImage;
use image::imageops::{flip_horizontal, rotate90};
use imageproc::gradients::{horizontal_sobel, vertical_sobel};
use itertools::{Itertools, iproduct};

use crate::picture::grid::{Point, Quad};
use crate::picture::raster::{Raster, view};

/// The longer side of the view that is searched, in pixels.
const VIEW_SIDE: f32 = 400.0;
/// In Sobel's units, which are a quarter of a grey level. Above the most, an edge gets no more weight.
const LEAST_EDGE: f32 = 40.0;
const MOST_EDGE: f32 = 400.0;
/// Slopes run from −1 to 1, in so many steps to each.
const SLOPE_STEPS: i32 = 100;
/// How many steps an edge's own slope may be from its line's.
const SLOPE_SLACK: i32 = 16;
const MOST_LINES: usize = 14;
/// How far a line's slope may be from that which its family has there.
const FAMILY_SLACK: f32 = 0.01;
/// Round the outermost lines, as a share of the distance between them.
const MARGIN: f32 = 0.05;

/// A line that is nearer upright than level, whose slope is its change in x for each in y. An edge is one pixel of one.
#[derive(Clone, Copy)]
struct Line {
    through: Point,
    slope: f32,
    weight: f32,
}

impl Line {
    fn x_at(&self, y: f32) -> f32 {
        self.through.x + self.slope * (y - self.through.y)
    }

    /// The line of least squares.
    fn along(edges: &[Self]) -> Self {
        let through = edges.iter().map(|edge| edge.through).sum::<Point>() / edges.len() as f32;
        let moments = edges.iter().map(|edge| (edge.through - through) * (edge.through.y - through.y)).sum::<Point>();
        Self { through, slope: moments.x / (moments.y + 1.0), weight: edges.iter().map(|edge| edge.weight).sum() }
    }
}

/// The pixels at which the grey changes faster than to their left and right, and faster sideways than downwards.
fn edges(picture: &GrayImage) -> Vec<Line> {
    let (sideways, downwards) = (horizontal_sobel(picture), vertical_sobel(picture));
    let edge = |(y, x): (u32, u32)| {
        let [left, own, right] = [x - 1, x, x + 1].map(|x| f32::from(sideways[(x, y)][0]).abs());
        let slope = -f32::from(downwards[(x, y)][0]) / f32::from(sideways[(x, y)][0]);
        let through = Point::new(x as f32 + 0.5, y as f32 + 0.5);
        (own > left.max(LEAST_EDGE) && own >= right && slope.abs() < 1.0).then_some(Line {
            through,
            slope,
            weight: own.min(MOST_EDGE),
        })
    };
    iproduct!(0..picture.height(), 1..picture.width().saturating_sub(1)).filter_map(edge).collect()
}

/// Each edge votes for the lines that it could be on. Those on the winner then withdraw, so that no line is found twice.
fn lines(picture: &GrayImage) -> Vec<Line> {
    let (mut edges, reach) = (edges(picture), picture.height() as f32);
    let starts = (picture.width() + 2 * picture.height()) as usize;
    let mut votes = vec![0; starts * (2 * SLOPE_STEPS as usize + 1)];
    let vote = |votes: &mut [i32], edges: &[Line], sign: i32| {
        for (edge, slack) in iproduct!(edges, -SLOPE_SLACK..=SLOPE_SLACK) {
            let step = (edge.slope * SLOPE_STEPS as f32) as i32 + slack;
            if step.abs() > SLOPE_STEPS {
                continue;
            }
            let start = Line { slope: step as f32 / SLOPE_STEPS as f32, ..*edge }.x_at(0.0) + reach;
            votes[(step + SLOPE_STEPS) as usize * starts + start as usize] += sign * edge.weight as i32;
        }
    };
    vote(&mut votes, &edges, 1);
    let next = || {
        let most = votes.iter().copied().max().filter(|&most| most > 0)?;
        let best = votes.iter().position(|&count| count == most)?;
        let through = Point::new((best % starts) as f32 + 0.5 - reach, 0.0);
        let line = Line { through, slope: (best / starts) as f32 / SLOPE_STEPS as f32 - 1.0, weight: 0.0 };
        let is_on = |edge: &mut Line| {
            (line.x_at(edge.through.y) - edge.through.x).abs() < 1.3 && (edge.slope - line.slope).abs() < 0.25
        };
        let on = edges.extract_if(.., is_on).collect_vec();
        vote(&mut votes, &on, -1);
        Some(Line::along(&on))
    };
    std::iter::from_fn(next).take(MOST_LINES).collect()
}

/// The outermost lines of the weightiest family. Among lines that meet at one point, the slope changes evenly with x.
fn sides(picture: &GrayImage) -> Option<[Line; 2]> {
    let x = |line: &Line| line.x_at(picture.height() as f32 / 2.0);
    let lines = lines(picture).into_iter().sorted_by(|one, other| x(one).total_cmp(&x(other))).collect_vec();
    let family = |&[first, last]: &[Line; 2]| {
        let change = (last.slope - first.slope) / (x(&last) - x(&first));
        let is_member = |line: &&Line| {
            (x(&first)..=x(&last)).contains(&x(line))
                && (first.slope + change * (x(line) - x(&first)) - line.slope).abs() < FAMILY_SLACK
        };
        lines.iter().filter(is_member).map(|line| line.weight as u32).sum::<u32>()
    };
    lines.iter().copied().array_combinations().max_by_key(family)
}

pub fn find(raster: &Raster) -> Option<Quad> {
    let size = (raster.size() * (VIEW_SIDE / raster.size().max()).min(1.0)).map(f32::ceil);
    let picture = view(&raster.grey, &raster.whole(), size.x as u32, size.y as u32);
    let ([left, right], [top, bottom]) = (sides(&picture)?, sides(&flip_horizontal(&rotate90(&picture)))?);
    let meeting = |(upright, level): (Line, Line)| {
        let x = upright.x_at(level.x_at(0.0)) / (1.0 - upright.slope * level.slope);
        Point::new(x, level.x_at(x)).component_mul(&raster.size()).component_div(&size)
    };
    let quad = Quad::new([(left, top), (right, top), (right, bottom), (left, bottom)].map(meeting))?;
    Some(quad.part(Point::repeat(-MARGIN), Point::repeat(1.0 + 2.0 * MARGIN)))
}
