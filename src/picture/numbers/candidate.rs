//! A sheet that has been read, and the choice between two.

use itertools::Itertools;

use super::assignment::{Assignment, Chances};
use super::marks::within_factor;
use super::network::Sight;
use super::sheet::Sheet;

/// A cell that is read surely gives about 3, and one that contradicts the rest about −4.
const LEAST_EVIDENCE_PER_CELL: f32 = 0.8;
/// Beyond that. A few specks in a photo may pass for a small board.
const LEAST_EVIDENCE: f32 = 5.0;
/// Two boards are of one size if their areas are within this factor.
const SAME_AREA: f32 = 1.3;

/// An upright sheet, with what was seen in each cell and the board that it makes.
pub struct Candidate {
    pub sheet: Sheet,
    pub sights: Vec<Vec<Sight>>,
    pub assignment: Assignment,
}

impl Candidate {
    pub fn new(sheet: Sheet, sights: Vec<Vec<Sight>>) -> Self {
        let assignment = Chances::new(&sights.iter().map(Vec::as_slice).collect_vec()).assign();
        Self { sheet, sights, assignment }
    }

    pub fn is_plausible(&self) -> bool {
        self.assignment.evidence > LEAST_EVIDENCE + LEAST_EVIDENCE_PER_CELL * self.sights.len() as f32
    }

    pub fn is_sure(&self) -> bool {
        self.assignment.doubtful.is_empty()
    }

    /// Of two readings of one place, the likelier wins. A picture may also show a start and its goal, and then the start
    /// is usually the larger, or else comes first.
    fn beats(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.sheet.grid.quad, other.sheet.grid.quad);
        let are_apart = !ours.contains(theirs.centre()) && !theirs.contains(ours.centre());
        let areas = [ours, theirs].map(|quad| quad.size().product());
        if !are_apart || self.sights.len() != other.sights.len() {
            self.assignment.evidence > other.assignment.evidence
        } else if within_factor(SAME_AREA, areas[0], areas[1]) {
            let way = theirs.centre() - ours.centre();
            if way.y.abs() > ours.size().y / 2.0 { way.y > 0.0 } else { way.x > 0.0 }
        } else {
            areas[0] > areas[1]
        }
    }
}

pub fn better(one: Option<Candidate>, other: Option<Candidate>) -> Option<Candidate> {
    one.into_iter().chain(other).reduce(|one, other| if other.beats(&one) { other } else { one })
}
