//! Finds marks that stand in rows and columns.
//!
//! The numbers show where a board is more surely than its lines do, which may be faint, missing or drawn with dashes.
//! Three like marks at a rough right angle seed a lattice. It grows a ring at a time, taking the mark nearest to each
//! new point, and is fitted again after each ring, so that it follows the perspective.

use std::collections::BTreeMap;
use std::ops::Range;

use imageproc::geometric_transformations::Projection;
use itertools::Itertools;
use nalgebra::{SMatrix, SVector};
use rustc_hash::FxHashSet;

use super::marks::{Mark, within_factor};
use super::sheet::Sheet;
use crate::picture::MAX_PICTURE_SIDE;
use crate::picture::grid::{Grid, Point, Quad, project};
use crate::puzzle::{BLANK, Shape, Tile};

/// How far a mark may be from its point, in cells.
const TOLERANCE: f32 = 0.25;
/// How many of a mark's nearest are tried as the next in its row or column.
const NEIGHBOURS: usize = 20;
/// Bounds the time that a cluttered picture takes. It counts the marks that each seed weighs, plainest seed first.
const MOST_WORK: usize = 500_000;
/// What fitting a seed costs beside that, in marks.
const SEED_WORK: usize = 150;
const MOST_SHEETS: usize = 400;
/// A sheet's score is divided by one and this much for each better sheet in the same place.
const REPEAT_COST: f32 = 0.3;
/// From one mark to the next, in digits' sizes.
const PITCHES: Range<f32> = 1.0..20.0;
/// A terminal's cells may be this many times as wide as they are high.
const MOST_OBLONG: f32 = 2.8;
/// The sine of the sharpest angle at which a row may meet a column.
const LEAST_SINE: f32 = 0.87;
/// The most that one board's marks may differ, as factors. Two digits may be written half as large as one.
const SIZE_SPREAD: f32 = 2.4;
const CONTRAST_SPREAD: f32 = 3.5;
/// A board may have a line of labels on each side.
const MOST_LINES: i32 = MAX_PICTURE_SIDE as i32 + 2;
/// Holds the perspective back until enough marks call for it.
const FLATNESS: f32 = 2.0;

/// A column and a row, counted from the seed.
type Site = [i32; 2];

fn point(site: Site) -> Point {
    site.map(|count| count as f32).into()
}

struct Lattice {
    /// From sites to pixels.
    plane: Projection,
    /// The mark at each site, and how far it is from there in cells.
    taken: BTreeMap<Site, (usize, Point)>,
}

/// The projection that takes each site nearest to its pixel, by linear least squares.
fn fit(pairs: impl Iterator<Item = (Site, Point)>, origin: Point, pitch: f32) -> Option<Projection> {
    let (mut normal, mut target) = (SMatrix::<f32, 8, 8>::zeros(), SVector::<f32, 8>::zeros());
    for (site, pixel) in pairs {
        let ([u, v], [x, y]) = (point(site).into(), ((pixel - origin) / pitch).into());
        let across = [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x];
        let down = [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y];
        for (terms, value) in [(SVector::from(across), x), (SVector::from(down), y)] {
            normal += terms * terms.transpose();
            target += terms * value;
        }
    }
    normal[(6, 6)] += FLATNESS;
    normal[(7, 7)] += FLATNESS;
    let solution = normal.cholesky()?.solve(&target);
    let scaled = Projection::from_matrix(std::array::from_fn(|at| solution.get(at).copied().unwrap_or(1.0)))?;
    Some(Projection::translate(origin.x, origin.y) * Projection::scale(pitch, pitch) * scaled)
}

impl Lattice {
    /// `like` are the marks that it may take.
    fn grow(marks: &[Mark], like: &[usize], seed: [usize; 3]) -> Option<Self> {
        let (origin, pitch) = (marks[seed[0]].centre, (marks[seed[1]].centre - marks[seed[0]].centre).norm());
        let mut taken: BTreeMap<_, _> =
            [[0, 0], [1, 0], [0, 1]].into_iter().zip(seed.map(|mark| (mark, Point::zeros()))).collect();
        for _ in 0..MOST_LINES {
            let plane = fit(taken.iter().map(|(&site, &(mark, _))| (site, marks[mark].centre)), origin, pitch)?;
            let to_sites = plane.invert();
            let borders = |[col, row]: Site| {
                (col - 1..=col + 1).any(|col| taken.range([col, row - 1]..=[col, row + 1]).next().is_some())
            };
            let mut next: BTreeMap<Site, (usize, Point)> = BTreeMap::new();
            for &mark in like {
                let at = project(&to_sites, marks[mark].centre);
                let site = [at.x, at.y].map(|count| (count.round() as i32).clamp(-MOST_LINES, MOST_LINES));
                let error = at - point(site);
                let is_nearer = |&(_, other): &(usize, Point)| error.norm() < other.norm();
                if error.norm() < TOLERANCE && next.get(&site).is_none_or(is_nearer) && borders(site) {
                    next.insert(site, (mark, error));
                }
            }
            if next.len() <= taken.len() {
                return Some(Self { plane, taken: next });
            }
            taken = next;
        }
        None
    }

    /// Drops outer lines that are more than half empty, and gives the first and last site of what is left.
    fn trim(&mut self) -> Option<(Site, Site)> {
        loop {
            let [cols, rows] = [0, 1].map(|axis| self.taken.keys().map(|site| site[axis]).minmax().into_option());
            let (first, last) = ([cols?.0, rows?.0], [cols?.1, rows?.1]);
            let fullness = |&(axis, line): &(usize, i32)| {
                let count = self.taken.keys().filter(|site| site[axis] == line).count();
                count as f32 / (last[1 - axis] - first[1 - axis] + 1) as f32
            };
            let outer = [(0, first[0]), (0, last[0]), (1, first[1]), (1, last[1])];
            let emptiest = outer.into_iter().min_by(|one, other| fullness(one).total_cmp(&fullness(other)))?;
            if fullness(&emptiest) >= 0.5 {
                return Some((first, last));
            }
            self.taken.retain(|site, _| site[emptiest.0] != emptiest.1);
        }
    }

    /// Its sheet, and a score for how much it looks like a board.
    fn sheet(&mut self, marks: &[Mark], like: &[usize]) -> Option<(Sheet, f32)> {
        let (first, last) = self.trim()?;
        let [cols, rows] = [0, 1].map(|axis| last[axis] - first[axis] + 1);
        let shape = Shape::new(rows as usize, cols as usize).ok().filter(|_| rows.max(cols) <= MOST_LINES)?;
        let quad = Quad::from_projection(self.plane).part(point(first).add_scalar(-0.5), point([cols, rows]));
        let grid = Grid { quad, shape };

        let sizes = self.taken.values().map(|&(mark, _)| marks[mark].size).sorted_by(f32::total_cmp).collect_vec();
        let sites = (first[1]..=last[1]).flat_map(|row| (first[0]..=last[0]).map(move |col| [col, row]));
        let offsets = sites.map(|site| self.taken.get(&site).map(|&(_, error)| error)).collect_vec();
        let sheet = Sheet::round_marks(grid, sizes[sizes.len() * 3 / 4], &offsets);

        let neatness: f32 = offsets.iter().flatten().map(|error| 1.0 - error.norm() / TOLERANCE).sum();
        let holes = (shape.cells() - sizes.len()).abs_diff(1) as f32;
        // Where marks are dense, any lattice will find some.
        let crowding =
            like.iter().filter(|&&mark| quad.contains(marks[mark].centre)).count() as f32 / sizes.len() as f32;
        // Large marks are somewhat likelier to be the board than small ones.
        Some((sheet, (neatness - 0.5 * holes) / (1.0 + 0.5 * crowding.max(1.0).ln()) * sizes[0].powf(0.3)))
    }
}

/// The pairs of a mark's neighbours that could be the next in its row and in its column.
fn steps(marks: &[Mark], from: usize, like: &[usize]) -> Vec<[usize; 2]> {
    let way = |to: usize| marks[to].centre - marks[from].centre;
    let apart = like.iter().copied().filter(|&to| PITCHES.contains(&(way(to).norm() / marks[from].size)));
    let around = apart
        .k_smallest_by(4 * NEIGHBOURS, |&one, &other| way(one).norm_squared().total_cmp(&way(other).norm_squared()))
        .collect_vec();
    let near = &around[..NEIGHBOURS.min(around.len())];
    let is_cell = |&[across, down]: &[usize; 2]| {
        let (across, down) = (way(across), way(down));
        // Of a lattice's four turns, only the one nearest to upright is grown.
        across.x + down.y >= (across.y - down.x).abs()
            && across.perp(&down) > LEAST_SINE * across.norm() * down.norm()
            && within_factor(MOST_OBLONG, across.norm(), down.norm())
    };
    // With the gap, three marks may be all there is. In a crowd, that is too little to go on.
    let is_borne_out = |&[across, down]: &[usize; 2]| {
        let (across, down) = (way(across), way(down));
        let slack = 0.7 * TOLERANCE * across.norm().min(down.norm());
        let is_marked = |place: &Point| around.iter().any(|&mark| (way(mark) - place).norm_squared() < slack * slack);
        near.len() < 6
            || [across + down, -across, -down, 2.0 * across, 2.0 * down].into_iter().filter(is_marked).count() >= 2
    };
    itertools::iproduct!(near, near)
        .map(|(&across, &down)| [across, down])
        .filter(is_cell)
        .filter(is_borne_out)
        .collect()
}

/// The likeliest come first.
pub fn find(marks: &[Mark]) -> Vec<Sheet> {
    let mut found = Vec::new();
    let (mut grown_from, mut known) = (FxHashSet::default(), FxHashSet::default());
    let mut work = 0;
    for (index, mark) in marks.iter().enumerate() {
        let is_like = |other: &Mark| {
            within_factor(SIZE_SPREAD, mark.size, other.size)
                && within_factor(CONTRAST_SPREAD, mark.contrast, other.contrast)
        };
        let like = marks.iter().positions(is_like).collect_vec();
        work += like.len();
        for [across, down] in steps(marks, index, &like) {
            if grown_from.contains(&[index, across, down]) {
                continue;
            }
            work += like.len() + SEED_WORK;
            let Some(mut lattice) = Lattice::grow(marks, &like, [index, across, down]) else { continue };
            let Some(sheet) = lattice.sheet(marks, &like) else { continue };
            let mark_at = |site: Site| lattice.taken.get(&site).map(|&(mark, _)| mark);
            let seed_at =
                |&[col, row]: &Site| Some([mark_at([col, row])?, mark_at([col + 1, row])?, mark_at([col, row + 1])?]);
            grown_from.extend(lattice.taken.keys().filter_map(seed_at));
            if known.insert(lattice.taken.values().map(|&(mark, _)| mark).sorted().collect_vec()) {
                found.push(sheet);
            }
            if work > MOST_WORK {
                break;
            }
        }
        if work > MOST_WORK {
            break;
        }
    }
    let by_score = |(_, one): &(Sheet, f32), (_, other): &(Sheet, f32)| other.total_cmp(one);
    let mut found = found.into_iter().k_smallest_by(MOST_SHEETS, by_score).collect_vec();
    // A block of text gives many sheets, which must not all come before a small board elsewhere.
    for later in 0..found.len() {
        let repeats = found[..later].iter().filter(|(earlier, _)| earlier.overlaps(&found[later].0)).count();
        found[later].1 /= 1.0 + REPEAT_COST * repeats as f32;
    }
    found.into_iter().sorted_by(by_score).map(|(sheet, _)| sheet).collect()
}

/// Once a sheet has been read, it is known which cells hold two digits, and so which marks are their numbers' centres.
pub fn refit(sheet: &Sheet, tiles: &[Tile], marks: &[Mark]) -> Option<Sheet> {
    let Sheet { grid, digit_size, .. } = *sheet;
    let middle = [grid.shape.cols(), grid.shape.rows()].map(|lines| lines as i32 / 2);
    let centre = |cell: usize| {
        let (window, tile) = (sheet.window(cell, 1.0).centre(), tiles[cell]);
        let sizes = digit_size / SIZE_SPREAD..grid.cell_size().max();
        let fits = |mark: &&Mark| mark.is_pair == (tile > 9) && sizes.contains(&mark.size);
        let distance = |at: &Point| (at - window).norm() / grid.cell_size().mean();
        let nearest = marks
            .iter()
            .filter(fits)
            .map(|mark| mark.centre)
            .min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.filter(|at| tile != BLANK && distance(at) < 1.5 * TOLERANCE)
    };
    let centres = (0..tiles.len()).map(centre).collect_vec();
    if 4 * centres.iter().flatten().count() < 3 * tiles.len() {
        return None;
    }
    let site = |cell: usize| [0, 1].map(|axis| grid.place(cell)[axis] as i32 - middle[axis]);
    let pairs = centres.iter().enumerate().filter_map(|(cell, &centre)| Some((site(cell), centre?)));
    let plane = fit(pairs, grid.quad.centre(), grid.cell_size().mean())?;
    let quad = Quad::from_projection(plane).part(point(site(0)).add_scalar(-0.5), grid.extent());
    let offset = |cell: usize| Some(project(&plane.invert(), centres[cell]?) - point(site(cell)));
    Some(Sheet::round_marks(Grid { quad, ..grid }, digit_size, &(0..tiles.len()).map(offset).collect_vec()))
}
