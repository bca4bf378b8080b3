//! Lets several workers mark one class. Each reads it all, so a board is named by its place among the problems.
//!
//! The lender works from the first board and lends from the last, so it comes in the end to any that was never reported.

use super::Gradebook;
use crate::error::Result;
use crate::teaching::check::{Bounds, Known};

/// A board's place, then its two pairs of bounds and its range of counts. What is not known is negative.
pub type Report = [f64; 7];

fn number(known: Option<u64>) -> f64 {
    known.map_or(-1.0, |known| known as f64)
}

fn known(number: f64) -> Option<u64> {
    (number >= 0.0).then_some(number as u64)
}

impl Gradebook {
    /// The last board that has been neither lent nor begun, once every submission has been read.
    pub(crate) fn lend(&mut self) -> Option<usize> {
        let index = self.problems.len().checked_sub(self.lent + 1)?;
        (self.read == self.students.len() && index > self.solved).then(|| {
            self.lent += 1;
            index
        })
    }

    pub(crate) fn settle_report(&mut self, [index, length_lower, length, cost_lower, cost, least, most]: Report) {
        let index = index as usize;
        let Some(problem) = self.problems.get_mut(index).filter(|_| index >= self.solved) else { return };
        let bounds = |lower: f64, best| Bounds { lower: lower as u64, best: known(best) };
        problem.known = Known { length: bounds(length_lower, length), cost: bounds(cost_lower, cost) };
        problem.range = known(least).map(|least| (least as usize, most as usize));
        self.settled.push(index);
    }

    /// Turns to a board that another gradebook has lent.
    pub(crate) fn take(&mut self, index: usize) {
        (self.solved, self.work) = (index, None);
    }

    /// Does one step towards the board that was taken, and reports on it once it is solved.
    pub(crate) fn advance_taken(&mut self, slice_ms: f64) -> Result<Option<Report>> {
        let index = self.solved;
        self.step(slice_ms)?;
        Ok(self.problems.get(index).filter(|_| self.solved > index).map(|problem| {
            let Known { length, cost } = problem.known;
            let (least, most) = problem.range.map_or((-1.0, -1.0), |(least, most)| (least as f64, most as f64));
            [index as f64, length.lower as f64, number(length.best), cost.lower as f64, number(cost.best), least, most]
        }))
    }
}
