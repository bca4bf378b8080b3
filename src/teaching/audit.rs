//! Tests a heuristic against the exact distance of every board.

use rustc_hash::FxHashMap;

use crate::error::{Result, refusal};
use crate::heuristic::pattern::Supply;
use crate::heuristic::{Estimate, Heuristic, ONE_MOVE, in_moves};
use crate::puzzle::notation::GoalInput;
use crate::puzzle::{Board, Shape};
use crate::released::HeuristicChoice;
use crate::solve::{Options, Request, shared_store};

pub const MAX_AUDITED_CELLS: usize = 9;

/// What a heuristic does on every board that can reach one goal.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Audit {
    /// How many boards can reach the goal.
    pub boards: usize,
    /// Whether it is never above the true distance.
    pub admissible: bool,
    /// Whether it is 0 at the goal, and no move changes it by more than 1.
    pub consistent: bool,
    /// On how many boards it is above the true distance.
    pub overestimates: usize,
    /// The overestimate nearest the goal or, if there is none, the nearest inconsistency.
    pub counterexample: Option<Counterexample>,
    /// The mean estimate over all the boards.
    pub mean: f64,
    /// Indexed by the true distance.
    pub by_distance: Vec<Spread>,
}

/// The estimates of all the boards at one distance from the goal.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Spread {
    /// How many lie at this distance.
    pub boards: usize,
    /// The least estimate.
    pub lowest: f64,
    /// The mean estimate.
    pub mean: f64,
    /// The greatest estimate.
    pub highest: f64,
}

/// A board on which a heuristic is not admissible, or not consistent.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Counterexample {
    /// Where it goes wrong.
    pub board: Board,
    /// What the heuristic gives there.
    pub estimate: f64,
    /// The true distance to the goal.
    pub distance: u32,
    /// For an inconsistency: a board one move away whose estimate differs by more than 1.
    pub neighbour: Option<Board>,
    /// What the heuristic gives for that neighbour.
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
    audit(goal.into(), &Options { heuristic: Some(heuristic.into()), ..options.clone() })
}

/// Audits the heuristic that `options` name.
pub fn audit(goal: GoalInput, options: &Options) -> Result<Audit> {
    let goal = match goal {
        GoalInput::Named(name) => (&name.board(Shape::new(3, 3)?)).into(),
        GoalInput::Board(board) => board,
    };
    let request = Request::with_algorithm(goal.clone(), GoalInput::Board(goal), None, None, options)?;
    if request.goal.tiles().len() > MAX_AUDITED_CELLS {
        return Err(refusal!(TooLarge, "a heuristic can be audited on boards of up to {MAX_AUDITED_CELLS} cells"));
    }
    let Supply::Ready(heuristic) = request.estimator(&shared_store(), u64::MAX) else {
        return Err(refusal!(TooLarge, "there is not enough memory for the heuristic's tables"));
    };
    let mean = |total: u64, boards: usize| total as f64 / f64::from(ONE_MOVE) / boards as f64;
    let (mut boards, mut overestimates, mut total, mut by_distance) = (0, 0, 0, Vec::new());
    let (mut too_high, mut uneven, mut nearer) = (None, None, FxHashMap::<Board, Estimate>::default());
    for (distance, layer) in (0..).zip(request.goal.layers()) {
        Board::room_after(&layer)?;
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
