//! Shows a sheet's cells to the network, as few of them as it can.

use std::array::from_fn;
use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct, izip};

use super::candidate::{Candidate, better};
use super::network::{Network, Sight, WINDOW};
use super::sheet::Sheet;
use crate::picture::grid::{Grid, Quad};
use crate::picture::raster::{Raster, view};
use crate::picture::{Known, MAX_PICTURE_SIDE};

/// Bounds the time: no further sheet is begun after the network has looked so often.
const MOST_LOOKS: usize = 260;
/// How many cells are looked at before a sheet is read in full.
const GLANCES: usize = 5;
/// A sheet is given up once so many of its inner cells show no new number, if that is more than half of those seen.
const MOST_MISSES: usize = 3;
/// How far a given corner may be from the grid's, in cells, since numbers can sit in their tiles' corners. It may be twice
/// as far if the size is given too, as no line of cells can then be missing.
const MOST_SLIP: f32 = 0.7;
/// A doubtful cell is looked at again, and from nearer and from further.
const SECOND_ZOOMS: [f32; 3] = [1.0, 1.25, 0.87];

pub struct Reader<'a> {
    raster: &'a Raster,
    known: &'a Known,
    network: Network,
    pub looks: usize,
    /// Whether it has met a grid of numbers that is larger than it can read.
    pub has_met_too_many: bool,
}

impl<'a> Reader<'a> {
    pub fn new(raster: &'a Raster, known: &'a Known) -> Self {
        Self { raster, known, network: Network::load(), looks: 0, has_met_too_many: false }
    }

    fn look(&mut self, window: &Quad) -> Sight {
        self.looks += 1;
        self.network.look(&view(&self.raster.grey, window, WINDOW as u32, WINDOW as u32))
    }

    /// The quarter turns by which a sheet's numbers may be turned. There are none if it shows no numbers.
    fn glance(&mut self, sheet: &Sheet) -> Vec<usize> {
        let cells = sheet.grid.shape.cells();
        let spread = (0..GLANCES).map(|glance| (2 * glance + 1) * cells / (2 * GLANCES)).dedup();
        let sights = spread.map(|cell| self.look(&sheet.window(cell, 1.0))).collect_vec();
        let total = |chance: &dyn Fn(&Sight) -> f32| sights.iter().map(chance).sum::<f32>();
        // The bars of a table all look like 1, and the eyes of digits like 0.
        let is_repetitive = (0..10).any(|number| total(&|sight| sight.number(number)) > 2.5);
        let votes = [0, 1, 2, 3].map(|quarters| total(&|sight| sight.turned(quarters)));
        let most = votes.into_iter().fold(0.0, f32::max);
        if is_repetitive || most < 0.3 * sights.len() as f32 {
            return Vec::new();
        }
        votes.iter().positions(|&vote| vote > 0.5 * most).collect()
    }

    /// Whether the board could be this one. The size of a board that lies on its side may have been given as it is seen.
    fn agrees(&self, grid: &Grid) -> bool {
        let (rows, cols) = (grid.shape.rows(), grid.shape.cols());
        let top = (grid.quad.corners()[1] - grid.quad.corners()[0]).abs();
        rows.max(cols) <= MAX_PICTURE_SIDE
            && (self.known.allows(rows, cols) || (top.y > top.x && self.known.allows(cols, rows)))
            && (self.known.outline.is_none() || outline_of(self.known, grid).is_some())
    }

    /// What each cell shows, unless it is soon plain that they are not different numbers.
    fn survey(&mut self, sheet: &Sheet) -> Option<Vec<Sight>> {
        let grid = sheet.grid;
        let off_centre = |&cell: &usize| {
            (grid.place(cell).add_scalar(0.5).component_div(&grid.extent()).add_scalar(-0.5).amax() * 1e3) as u32
        };
        let (mut sights, mut numbers) = (BTreeMap::new(), BTreeSet::new());
        for cell in (0..grid.shape.cells()).sorted_by_key(off_centre) {
            let sight = self.look(&sheet.window(cell, 1.0));
            numbers.extend(sight.plain_number().filter(|&number| number < 2 * grid.shape.cells()));
            sights.insert(cell, sight);
            if sights.len() - numbers.len() >= MOST_MISSES.max(numbers.len() + 1) {
                return None;
            }
        }
        self.has_met_too_many |= numbers.len() > MAX_PICTURE_SIDE * MAX_PICTURE_SIDE;
        Some(sights.into_values().collect())
    }

    /// A line of faint or odd numbers may have had no marks, so any that lies next to the sheet is taken in.
    fn extend(&mut self, mut sheet: Sheet, mut sights: Vec<Sight>) -> (Sheet, Vec<Sight>) {
        for side in 0..4 {
            let Some((wider, cells)) = sheet.widened(from_fn(|each| isize::from(each == side))) else { continue };
            let (mut seen, mut numbers) = (Vec::new(), 0);
            for (cell, before) in cells.iter().enumerate() {
                seen.push(before.map_or_else(|| self.look(&wider.window(cell, 1.0)), |before| sights[before]));
                numbers += usize::from(before.is_none() && seen[cell].plain_number().is_some());
            }
            if 2 * numbers >= seen.len() - sights.len() {
                (sheet, sights) = (wider, seen);
            }
        }
        (sheet, sights)
    }

    /// The sheet's outer lines may be labels or buttons, so each is also left out in turn.
    fn best_within(&self, sheet: &Sheet, sights: &[Sight]) -> Option<Candidate> {
        iproduct!(-1..1, -1..1, -1..1, -1..1)
            .filter_map(|lines| sheet.widened(lines.into()))
            .filter(|(inner, _)| self.agrees(&inner.grid))
            .map(|(inner, cells)| {
                Candidate::new(inner, cells.iter().flatten().map(|&cell| vec![sights[cell]]).collect())
            })
            .fold(None, |best, candidate| better(best, candidate.is_plausible().then_some(candidate)))
    }

    fn read(&mut self, sheet: &Sheet) -> Option<Candidate> {
        let sights = self.survey(sheet)?;
        let best = self.best_within(sheet, &sights);
        let overflows = sights.iter().filter_map(Sight::plain_number).any(|number| number >= sights.len());
        if !overflows || best.as_ref().is_some_and(Candidate::is_sure) {
            return best;
        }
        let (sheet, sights) = self.extend(sheet.clone(), sights);
        better(best, self.best_within(&sheet, &sights))
    }

    pub fn best_of(&mut self, sheets: impl Iterator<Item = Sheet>, mut best: Option<Candidate>) -> Option<Candidate> {
        for sheet in sheets {
            let is_covered = |Candidate { sheet: Sheet { grid, .. }, assignment, .. }: &Candidate| {
                let is_larger = sheet.grid.shape.cells() > grid.shape.cells();
                assignment.doubtful.is_empty() && !is_larger && grid.quad.contains(sheet.grid.quad.centre())
            };
            if self.looks > MOST_LOOKS || best.as_ref().is_some_and(is_covered) {
                continue;
            }
            for quarters in self.glance(&sheet) {
                let upright = (0..quarters).fold(sheet.clone(), |sheet, _| sheet.turned());
                best = better(best, self.read(&upright));
            }
        }
        best
    }

    /// A board may be a part of one whose other numbers are faint, since a nearly solved board's first rows are a
    /// permutation too. If the numbers go on but make no board, all is in doubt.
    pub fn complete(&mut self, mut best: Candidate) -> Candidate {
        let cells = best.sights.len();
        let (sheet, sights) = self.extend(best.sheet.clone(), best.sights.iter().map(|looks| looks[0]).collect());
        let overflows = sights.iter().filter_map(Sight::plain_number).any(|number| number >= cells);
        if sights.len() == cells || !overflows {
            return best;
        }
        self.has_met_too_many |= sheet.grid.shape.rows().max(sheet.grid.shape.cols()) > MAX_PICTURE_SIDE;
        best.is_a_part = true;
        self.best_within(&sheet, &sights)
            .filter(|wider| wider.sights.len() > cells && wider.beats(&best))
            .unwrap_or(best)
    }

    /// `sheet` is the candidate's, fitted more closely.
    pub fn look_again(&mut self, Candidate { mut sights, assignment, .. }: Candidate, sheet: Sheet) -> Candidate {
        for cell in assignment.doubtful {
            sights[cell] = SECOND_ZOOMS.map(|zoom| self.look(&sheet.window(cell, zoom))).into();
        }
        Candidate::new(sheet, sights)
    }
}

/// The given outline, from the corner that is the grid's top left, if the two agree.
pub fn outline_of(known: &Known, grid: &Grid) -> Option<Quad> {
    let in_cells = |corner| grid.quad.locate(corner).component_mul(&grid.extent());
    let slip = |quad: &Quad| {
        izip!(quad.corners(), grid.quad.corners())
            .map(|(given, own)| (in_cells(given) - in_cells(own)).amax())
            .fold(0.0, f32::max)
    };
    let turns = std::iter::successors(known.outline, |quad| Some(quad.turned())).take(4);
    let most = if known.grid().is_some() { 2.0 * MOST_SLIP } else { MOST_SLIP };
    turns.min_by(|one, other| slip(one).total_cmp(&slip(other))).filter(|nearest| slip(nearest) < most)
}
