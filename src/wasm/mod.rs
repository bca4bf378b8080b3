//! The JavaScript exports. Only this module touches JavaScript values.

mod catalogue;
mod marking;
mod parsing;
mod values;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::names::choose;
use crate::{Board, Error, ExactDepth, Run, Shape, Shuffler};
use values::{JsAlgorithm, JsAlpha, JsBoard, JsGoal, JsOptions, request, to_js};

type JsResult<T = JsValue> = Result<T, JsValue>;

/// Makes a panic say what went wrong.
#[wasm_bindgen(start, private)]
pub fn start() {
    console_error_panic_hook::set_once();
}

/// Finds a way from `start` to `goal`. An unsolvable board or a limit is a result; bad input throws a `TilestarError`.
#[wasm_bindgen(unchecked_return_type = "SolveResult")]
pub fn solve(
    start: &JsBoard,
    goal: Option<JsGoal>,
    algo: Option<JsAlgorithm>,
    alpha: Option<JsAlpha>,
    options: Option<JsOptions>,
) -> JsResult {
    to_js(&Run::new(request(start, goal, algo, alpha, options)?).finish()?)
}

/// Checks the arguments of `solve` and says how they would be run, without searching.
#[wasm_bindgen(unchecked_return_type = "Plan")]
pub fn plan(
    start: &JsBoard,
    goal: Option<JsGoal>,
    algo: Option<JsAlgorithm>,
    alpha: Option<JsAlpha>,
    options: Option<JsOptions>,
) -> JsResult {
    to_js(&request(start, goal, algo, alpha, options)?.full_plan())
}

/// Records a textbook search node by node, up to about `maxNodes` of them, with the same record as CSV.
#[wasm_bindgen(unchecked_return_type = "{ trace: Trace; csv: string }")]
pub fn trace(
    #[wasm_bindgen(js_name = maxNodes)] max_nodes: usize,
    start: &JsBoard,
    goal: Option<JsGoal>,
    algo: Option<JsAlgorithm>,
    alpha: Option<JsAlpha>,
    options: Option<JsOptions>,
) -> JsResult {
    #[derive(serde::Serialize)]
    struct Record {
        csv: String,
        trace: crate::Trace,
    }
    let trace = crate::trace(&request(start, goal, algo, alpha, options)?, max_nodes)?;
    Ok(serde_wasm_bindgen::to_value(&Record { csv: trace.to_csv(), trace })?)
}

/// The only board of a call, so that an error names no `argument`.
fn lone_board(board: &JsBoard) -> Result<Board, Error> {
    Ok(request(board, None, None, None, None)?.start().clone())
}

/// The board of a named goal.
#[wasm_bindgen(js_name = goalBoard, unchecked_return_type = "Board")]
pub fn goal_board(
    #[wasm_bindgen(unchecked_param_type = "NamedGoal")] name: &str,
    rows: usize,
    cols: usize,
) -> JsResult {
    to_js(&choose::<crate::NamedGoal>("goal", name)?.board(Shape::new(rows, cols)?))
}

/// A board that can reach the goal board. A seed gives the same board everywhere.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn shuffle(
    goal: &JsBoard,
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: &str,
    seed: u32,
) -> JsResult {
    to_js(&Shuffler::new(seed.into()).shuffle(&lone_board(goal)?, choose("difficulty", difficulty)?))
}

/// Boards whose shortest way to the goal board has exactly `depth` moves. A seed gives the same boards everywhere.
#[wasm_bindgen(js_name = boardsAtDepth, unchecked_return_type = "Board[]")]
pub fn boards_at_depth(goal: &JsBoard, depth: usize, count: usize, seed: u32) -> JsResult {
    const MOST_BOARDS: usize = 100_000;
    if count > MOST_BOARDS {
        return Err(crate::error::refusal!(TooLarge, "count must be from 0 to {MOST_BOARDS}").into());
    }
    let mut source = ExactDepth::new(&lone_board(goal)?, depth, seed.into())?;
    to_js(&(0..count).map(|_| source.draw()).collect::<Result<Vec<_>, _>>()?)
}

/// The named large tables as bytes for a cache, once they are built.
#[wasm_bindgen(js_name = exportTables)]
pub fn export_tables(name: &str) -> Option<Uint8Array> {
    crate::export_tables(name, |[entries, checksum]| {
        let bytes = Uint8Array::new_with_length((entries.len() + checksum.len()) as u32);
        bytes.subarray(0, entries.len() as u32).copy_from(entries);
        bytes.subarray(entries.len() as u32, bytes.length()).copy_from(checksum);
        bytes
    })
}

/// Takes in what `exportTables` gave. False if it is damaged or of another version, or there is not the memory.
#[wasm_bindgen(js_name = importTables)]
pub fn import_tables(name: &str, bytes: &Uint8Array) -> bool {
    let read =
        |offset: usize, into: &mut [u8]| bytes.subarray(offset as u32, (offset + into.len()) as u32).copy_to(into);
    crate::import_tables(name, bytes.length() as usize, read)
}

/// Frees the large tables for reuse, once no search holds them.
#[wasm_bindgen(js_name = dropLargeTables)]
pub fn drop_large_tables() {
    crate::drop_large_tables();
}

/// `solve` in slices, for a worker that reports progress and can be cancelled. Call `free` when done.
#[wasm_bindgen]
pub struct Search(Run);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(
        start: &JsBoard,
        goal: Option<JsGoal>,
        algo: Option<JsAlgorithm>,
        alpha: Option<JsAlpha>,
        options: Option<JsOptions>,
    ) -> JsResult<Search> {
        Ok(Self(Run::new(request(start, goal, algo, alpha, options)?)))
    }

    /// Works for about this long, and returns whether the search has ended.
    pub fn advance(&mut self, milliseconds: f64) -> JsResult<bool> {
        Ok(self.0.advance(milliseconds)?)
    }

    /// The result if the search were to stop now.
    #[wasm_bindgen(unchecked_return_type = "SolveResult")]
    pub fn result(&self) -> JsResult {
        to_js(&self.0.result())
    }

    /// The name of the large tables that the search is waiting for, if it is.
    #[wasm_bindgen(js_name = wantedTables)]
    pub fn wanted_tables(&self) -> Option<String> {
        self.0.wanted_tables()
    }

    /// h and f, in pairs, for each board on the path.
    #[wasm_bindgen(js_name = stepCosts)]
    pub fn step_costs(&self) -> Vec<f64> {
        self.0.step_costs().iter().flat_map(|cost| [cost.h, cost.f]).collect()
    }
}
