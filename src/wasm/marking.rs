//! The exports that judge a student's work.

use wasm_bindgen::prelude::*;

use super::JsResult;
use super::values::{self, JsBoard, JsGoal, JsMarkingOptions, JsNumber, JsOptions, JsText, to_js};
use crate::error::{Error, ErrorCode, Refusal};
use crate::solve::{Request, SearchAlgorithm};

/// Reads an answer, which may be a program's whole output, and says whether it is right and how far from shortest.
#[wasm_bindgen(js_name = checkAnswer, unchecked_return_type = "Verdict")]
pub fn check_answer(
    start: &JsBoard,
    #[wasm_bindgen(unchecked_param_type = "NamedGoal | BoardInput | null | undefined")] goal: Option<JsGoal>,
    moves: &JsText,
    options: Option<JsMarkingOptions>,
) -> JsResult {
    to_js(&Marking::new(start, goal, moves, options)?.0.finish()?)
}

/// `checkAnswer` in slices, for a worker that can be cancelled. Call `free` when done.
#[wasm_bindgen]
pub struct Marking(crate::Marking);

#[wasm_bindgen]
impl Marking {
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: &JsBoard,
        #[wasm_bindgen(unchecked_param_type = "NamedGoal | BoardInput | null | undefined")] goal: Option<JsGoal>,
        moves: &JsText,
        options: Option<JsMarkingOptions>,
    ) -> JsResult<Marking> {
        if !moves.is_string() {
            return Err(crate::error::refusal!(BadMoves, "the moves must be given as text").into());
        }
        let options = values::marking_options(options)?;
        let start = values::board(start).map_err(Refusal::of_start)?;
        let request = Request::checked(start, values::goal(goal)?, Some(SearchAlgorithm::Auto), None, &options)?;
        Ok(Self(crate::Marking::of(request, &values::text(moves)?)?))
    }

    /// Works for up to about this long, and returns whether the verdict is complete.
    pub fn advance(&mut self, milliseconds: &JsNumber) -> JsResult<bool> {
        Ok(self.0.advance(values::slice_ms(milliseconds)?)?)
    }

    /// The verdict so far.
    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn verdict(&self) -> JsResult {
        to_js(self.0.verdict())
    }
}

/// Tests a heuristic on every board that can reach the goal, which has at most 9 cells. A named goal means 3×3.
#[wasm_bindgen(js_name = auditHeuristic, unchecked_return_type = "Audit")]
pub fn audit_heuristic(
    #[wasm_bindgen(unchecked_param_type = "HeuristicName | HeuristicFunction")] heuristic: &JsValue,
    goal: Option<JsGoal>,
    options: Option<JsOptions>,
) -> JsResult {
    let mut options = values::options(options)?;
    options.set("heuristic", &values::option_value(heuristic))?;
    // The goal is the only board, and only a limit on memory can make anything else too large.
    let blame = |error: Error| {
        let is_too_large = error.code == ErrorCode::TooLarge && options.max_memory_mb.is_none();
        Refusal { argument: (error.code == ErrorCode::BadBoard || is_too_large).then_some("goal"), error }
    };
    to_js(&crate::teaching::audit::audit(values::goal(goal)?, &options).map_err(blame)?)
}
