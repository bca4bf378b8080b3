//! The exports that audit a heuristic.

use wasm_bindgen::prelude::*;

use super::JsResult;
use super::values::{self, JsGoal, JsOptions, JsText, to_js};
use crate::error::{Error, ErrorCode, Refusal};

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
    to_js(&crate::audit_chosen_heuristic(values::goal(goal)?, &options).map_err(blame)?)
}

/// Audits a heuristic by its values: a line of `board,h` for each of `auditBoards`, in any order.
#[wasm_bindgen(js_name = auditValues, unchecked_return_type = "Audit")]
pub fn audit_values(text: &JsText, goal: Option<JsGoal>, options: Option<JsOptions>) -> JsResult {
    to_js(&crate::audit_values(&values::text(text)?, values::goal(goal)?, &values::options(options)?)?)
}

/// Every board that can reach the goal, nearest first, as a line of digits. A named goal means 3×3.
#[wasm_bindgen(js_name = auditBoards)]
pub fn audit_boards(goal: Option<JsGoal>) -> JsResult<String> {
    Ok(crate::audit_boards(values::goal(goal)?)?)
}
