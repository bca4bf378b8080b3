//! A heuristic that the caller supplies.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Estimate, Heuristic, ONE_MOVE};
use crate::error::{Error, refusal};
use crate::puzzle::{Board, Shape, Tile};

/// Takes the tiles row by row, with 0 for the blank, and returns the estimated moves or what went wrong.
pub type HeuristicFunction = Rc<dyn Fn(&[Tile]) -> Result<f64, String>>;

/// The engines cannot fail mid-step, so the first fault is kept here for the run to collect, and 0 is used meanwhile.
pub struct Custom {
    function: HeuristicFunction,
    shape: Shape,
    failure: OnceCell<Error>,
}

impl Custom {
    pub fn new(function: HeuristicFunction, shape: Shape) -> Self {
        Self { function, shape, failure: OnceCell::new() }
    }

    pub fn failure(&self) -> Option<&Error> {
        self.failure.get()
    }

    /// The function's own value, which a search rounds and an audit must not.
    pub fn moves(&self, tiles: &[Tile]) -> f64 {
        if self.failure().is_some() {
            return 0.0;
        }
        let fault = match (self.function)(tiles) {
            Ok(moves) if moves.is_nan() => "returned NaN".to_owned(),
            Ok(moves) if moves < 0.0 => "returned a negative number".to_owned(),
            Ok(moves) if moves.is_infinite() => "returned Infinity".to_owned(),
            Ok(moves) => return moves,
            Err(fault) => fault,
        };
        let board = Board::from_permutation(self.shape, tiles.to_vec());
        self.failure.get_or_init(|| refusal!(BadOption, "on the board {board}, the heuristic {fault}"));
        0.0
    }
}

impl Heuristic for Custom {
    /// Values past the largest `Estimate`, some 4.29 million moves, all count as that.
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        (self.moves(tiles) * f64::from(ONE_MOVE)).round() as Estimate
    }
}
