//! A sheet that has been read, and the choice between two.

use super::assignment::{Assignment, assign};
use super::marks::within_factor;
use super::network::Sight;
use super::sheet::Sheet;
use crate::puzzle::BLANK;

/// A cell that is read surely gives about 3, and one that contradicts the rest about −4.
const LEAST_EVIDENCE_PER_CELL: f32 = 0.8;
/// Beyond that. A few specks in a photo may pass for a small board.
const LEAST_EVIDENCE: f32 = 5.0;
/// Most boards are square.
const SQUARE_EVIDENCE: f32 = 3.0;
/// Two boards are of one size if their areas are within this factor.
const SAME_AREA: f32 = 1.3;

/// An upright sheet, with what was seen in each cell and the board that it makes.
pub struct Candidate {
    pub sheet: Sheet,
    pub sights: Vec<Vec<Sight>>,
    pub assignment: Assignment,
    /// Whether the grid of numbers goes on beyond it.
    pub is_a_part: bool,
}

impl Candidate {
    pub fn new(sheet: Sheet, sights: Vec<Vec<Sight>>) -> Self {
        let assignment = assign(&sights);
        Self { sheet, sights, assignment, is_a_part: false }
    }

    pub fn is_plausible(&self) -> bool {
        self.assignment.evidence > LEAST_EVIDENCE + LEAST_EVIDENCE_PER_CELL * self.sights.len() as f32
    }

    pub fn is_sure(&self) -> bool {
        self.assignment.doubtful.is_empty()
    }

    /// As a logarithm.
    fn likelihood(&self) -> f32 {
        let shape = self.sheet.grid.shape;
        self.assignment.evidence + if shape.rows() == shape.cols() { SQUARE_EVIDENCE } else { 0.0 }
    }

    fn is_in_order(&self) -> bool {
        self.assignment.tiles.iter().filter(|&&tile| tile != BLANK).is_sorted()
    }

    /// Of two readings of one place, the likelier wins. A picture may also show a start and its goal, and then the start
    /// is usually the larger, or else the one that is out of order, or else the first.
    pub fn beats(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.sheet.grid.quad, other.sheet.grid.quad);
        let are_apart = !ours.contains(theirs.centre()) && !theirs.contains(ours.centre());
        let areas = [ours, theirs].map(|quad| quad.size().product());
        if !are_apart || self.sights.len() != other.sights.len() {
            self.likelihood() > other.likelihood()
        } else if !within_factor(SAME_AREA, areas[0], areas[1]) {
            areas[0] > areas[1]
        } else if self.is_in_order() != other.is_in_order() {
            other.is_in_order()
        } else {
            let way = theirs.centre() - ours.centre();
            if way.y.abs() > ours.size().y / 2.0 { way.y > 0.0 } else { way.x > 0.0 }
        }
    }
}

pub fn better(one: Option<Candidate>, other: Option<Candidate>) -> Option<Candidate> {
    one.into_iter().chain(other).reduce(|one, other| if other.beats(&one) { other } else { one })
}
