//! Tests a heuristic against the exact distance of every board.

use rustc_hash::FxHashMap;

use crate::error::{Result, refusal};
use crate::heuristic::pattern::Supply;
use crate::heuristic::{Estimate, Heuristic, ONE_MOVE, in_moves};
use crate::puzzle::notation::GoalInput;
use crate::puzzle::{Board, Shape};
use crate::solve::engine::estimator;
use crate::solve::{Algorithm, HeuristicChoice, Options, Request};

const MAX_CELLS: usize = 9;

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Audit {
    /// How many boards can reach the goal.
    pub boards: usize,
    pub admissible: bool,
    /// Whether it is 0 at the goal, and no move changes it by more than 1.
    pub consistent: bool,
    /// On how many boards it is above the true distance.
    pub overestimates: usize,
    /// The overestimate nearest the goal or, if there is none, the nearest inconsistency.
    pub counterexample: Option<Counterexample>,
    pub mean: f64,
    /// Indexed by the true distance.
    pub by_distance: Vec<Spread>,
}

/// The estimates of all the boards at one distance from the goal.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Spread {
    pub boards: usize,
    pub lowest: f64,
    pub mean: f64,
    pub highest: f64,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Counterexample {
    pub board: Board,
    pub estimate: f64,
    pub distance: u32,
    /// For an inconsistency: a board one move away whose estimate differs by more than 1.
    pub neighbour: Option<Board>,
    pub neighbour_estimate: Option<f64>,
}

/// Evaluates a heuristic on every board that can reach `goal`, which has at most 9 cells. A named goal means 3×3.
///
/// # Errors
/// When the goal is not valid or too large, or a caller's heuristic fails.
pub fn audit_heuristic(
    heuristic: impl Into<HeuristicChoice>,
    goal: impl Into<GoalInput>,
    options: &Options,
) -> Result<Audit> {
    let goal = match goal.into() {
        GoalInput::Named(name) => (&name.board(Shape::new(3, 3)?)).into(),
        GoalInput::Board(board) => board,
    };
    let options = Options { heuristic: Some(heuristic.into()), ..options.clone() };
    let request = Request::new(goal.clone(), GoalInput::Board(goal), Algorithm::Astar, None, &options)?;
    if request.goal.tiles().len() > MAX_CELLS {
        return Err(refusal!(TooLarge, "a heuristic can be audited on boards of up to {MAX_CELLS} cells"));
    }
    let Supply::Ready(heuristic) = estimator(&request, u64::MAX) else {
        return Err(refusal!(TooLarge, "there is not enough memory for the heuristic's tables"));
    };
    let mean = |total: u64, boards: usize| total as f64 / f64::from(ONE_MOVE) / boards as f64;
    let (mut boards, mut overestimates, mut total, mut by_distance) = (0, 0, 0, Vec::new());
    let (mut too_high, mut uneven, mut nearer) = (None, None, FxHashMap::<Board, Estimate>::default());
    for (distance, layer) in (0..).zip(request.goal.layers()) {
        let mut estimates = FxHashMap::default();
        let (mut lowest, mut highest, mut sum) = (Estimate::MAX, 0, 0);
        for board in layer {
            let estimate = heuristic.evaluate(board.tiles());
            let example = |neighbour: Option<Board>| Counterexample {
                board: board.clone(),
                estimate: in_moves(estimate),
                distance,
                neighbour_estimate: neighbour.as_ref().and_then(|other| nearer.get(other)).copied().map(in_moves),
                neighbour,
            };
            if estimate > distance * ONE_MOVE {
                overestimates += 1;
                too_high.get_or_insert_with(|| example(None));
            }
            if uneven.is_none() {
                let jumps = |other: &Board| nearer.get(other).is_some_and(|other| other.abs_diff(estimate) > ONE_MOVE);
                uneven = board.neighbours().find(jumps).map(|neighbour| example(Some(neighbour)));
            }
            (lowest, highest, sum) = (lowest.min(estimate), highest.max(estimate), sum + u64::from(estimate));
            estimates.insert(board, estimate);
        }
        if let Some(error) = heuristic.failure() {
            return Err(error.clone());
        }
        let (size, lowest, highest) = (estimates.len(), in_moves(lowest), in_moves(highest));
        by_distance.push(Spread { boards: size, lowest, mean: mean(sum, size), highest });
        (boards, total, nearer) = (boards + size, total + sum, estimates);
    }
    let counterexample = too_high.or(uneven);
    Ok(Audit {
        boards,
        admissible: overestimates == 0,
        consistent: counterexample.is_none(),
        overestimates,
        counterexample,
        mean: mean(total, boards),
        by_distance,
    })
}
