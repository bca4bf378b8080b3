//! What a textbook engine is asked to do.

use super::{Conventions, Limits, Weights};
use crate::heuristic::Estimator;
use crate::puzzle::Board;

/// Everything that settles which steps a textbook engine takes.
pub struct Problem {
    pub start: Board,
    pub goal: Board,
    pub heuristic: Estimator,
    pub weights: Weights,
    pub conventions: Conventions,
    pub limits: Limits,
}
