//! The JavaScript exports. Only this module touches JavaScript values.

mod audit;
mod catalogue;
mod class;
mod count_range;
mod helpers;
mod log;
mod marking;
mod parsing;
mod picture;
mod values;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::heuristic::pattern::Key;
use crate::memory::Refused;
use crate::names::choose;
use crate::solve::shared_store;
use crate::{Board, Error, ExactDepth, NamedGoal, Run, Shape, Shuffler};
use values::{Bytes, JsAlgorithm, JsBoard, JsGoal, JsNumber, JsOptions, JsText, request, to_js};

type JsResult<T = JsValue> = Result<T, JsValue>;

/// Makes a panic say on the console what went wrong, and where.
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
    alpha: Option<JsNumber>,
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
    alpha: Option<JsNumber>,
    options: Option<JsOptions>,
) -> JsResult {
    to_js(&request(start, goal, algo, alpha, options)?.plan())
}

/// Records a textbook search node by node, up to about `maxNodes` of them, with the same record as CSV.
#[wasm_bindgen(unchecked_return_type = "{ trace: Trace; csv: string }")]
pub fn trace(
    #[wasm_bindgen(js_name = maxNodes)] max_nodes: &JsNumber,
    start: &JsBoard,
    goal: Option<JsGoal>,
    algo: Option<JsAlgorithm>,
    alpha: Option<JsNumber>,
    options: Option<JsOptions>,
) -> JsResult {
    #[derive(serde::Serialize)]
    struct Record {
        csv: String,
        trace: crate::Trace,
    }
    let trace = crate::trace(&request(start, goal, algo, alpha, options)?, values::cap(max_nodes, "maxNodes")?)?;
    Ok(serde_wasm_bindgen::to_value(&Record { csv: trace.to_csv(), trace })?)
}

/// The only board of a call, so that an error names no `argument`.
fn lone_board(board: &JsBoard) -> Result<Board, Error> {
    let request = request(board, None, None, None, None).map_err(|error| Error { argument: None, ..error })?;
    Ok(request.start().clone())
}

/// For the page alone: rows as CSV, with every cell safe to open in a spreadsheet.
#[wasm_bindgen(js_name = __csv)]
pub fn csv(#[wasm_bindgen(unchecked_param_type = "string[][]")] rows: JsValue) -> JsResult<String> {
    Ok(crate::to_csv(serde_wasm_bindgen::from_value::<Vec<Vec<String>>>(rows)?))
}

/// The board of a named goal.
#[wasm_bindgen(js_name = goalBoard, unchecked_return_type = "Board")]
pub fn goal_board(
    #[wasm_bindgen(unchecked_param_type = "NamedGoal")] name: &JsValue,
    rows: &JsNumber,
    cols: &JsNumber,
) -> JsResult {
    let goal: NamedGoal = choose("goal", &values::name(name, "goal")?)?;
    to_js(&goal.board(Shape::new(values::count(rows, "rows")?, values::count(cols, "cols")?)?))
}

/// A board that can reach the goal board. A seed gives the same board everywhere.
#[wasm_bindgen(unchecked_return_type = "Board")]
pub fn shuffle(
    goal: &JsBoard,
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: &JsValue,
    seed: &JsNumber,
) -> JsResult {
    let (goal, difficulty) = (lone_board(goal)?, values::name(difficulty, "difficulty")?);
    to_js(&Shuffler::new(values::seed(seed)?).shuffle(&goal, choose("difficulty", &difficulty)?))
}

/// Boards whose shortest way to the goal board has exactly `depth` moves. A seed gives the same boards everywhere.
#[wasm_bindgen(js_name = boardsAtDepth, unchecked_return_type = "Board[]")]
pub fn boards_at_depth(goal: &JsBoard, depth: &JsNumber, count: &JsNumber, seed: &JsNumber) -> JsResult {
    const MOST_BOARDS: usize = 100_000;
    let (depth, count) = (values::count(depth, "depth")?, values::count(count, "count")?);
    if count > MOST_BOARDS {
        return Err(crate::error::refusal!(TooLarge, "count must be from 0 to {MOST_BOARDS}").into());
    }
    let mut source = ExactDepth::new(&lone_board(goal)?, depth, values::seed(seed)?)?;
    let boards = Array::new();
    for _ in 0..count {
        boards.push(&to_js(&source.draw()?)?);
    }
    Ok(boards.into())
}

/// The named large tables as bytes for a cache, once they are built.
#[wasm_bindgen(js_name = exportTables)]
pub fn export_tables(name: &JsText) -> JsResult<Option<Uint8Array>> {
    let Some(key) = Key::of_large(&values::name(name, "name")?) else { return Ok(None) };
    // They go out piece by piece, since the memory for a copy here would never be given back.
    let write = |bytes: &mut Bytes, offset: usize, piece: &[u8]| {
        bytes.subarray(offset as u32, (offset + piece.len()) as u32).copy_from(piece);
    };
    let bytes = shared_store().export(key, Bytes::new, write).transpose().map_err(|_| Error::from(Refused))?;
    Ok(bytes.map(Into::into))
}

/// Takes in what `exportTables` gave. False if it is damaged or of another version, or there is not the memory; the
/// tables that were there then stay.
#[wasm_bindgen(js_name = importTables)]
pub fn import_tables(
    name: &JsText,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
) -> JsResult<bool> {
    let (name, bytes) = (values::name(name, "name")?, values::bytes(bytes)?);
    let read =
        |offset: usize, into: &mut [u8]| bytes.subarray(offset as u32, (offset + into.len()) as u32).copy_to(into);
    Ok(crate::import_tables(&name, bytes.length() as usize, read))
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
        alpha: Option<JsNumber>,
        options: Option<JsOptions>,
    ) -> JsResult<Search> {
        Ok(Self(Run::new(request(start, goal, algo, alpha, options)?)))
    }

    /// Works for about this long, and returns whether the search has ended.
    pub fn advance(&mut self, milliseconds: &JsNumber) -> JsResult<bool> {
        Ok(self.0.advance(values::slice_ms(milliseconds)?)?)
    }

    /// Gives a search that is paused, or that its time limit has ended, this much time from now. It goes on where it was.
    pub fn extend(&mut self, milliseconds: &JsNumber) -> JsResult<()> {
        self.0.extend(values::slice_ms(milliseconds)?);
        Ok(())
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

    /// For the page alone: the name of the large tables for a 4×4's or a 5×5's goal, whether or not it may build them.
    #[wasm_bindgen(js_name = __largeTables)]
    pub fn large_tables(&self) -> String {
        self.0.large_tables_name()
    }

    /// For the page alone: a part of the proof for a helper, if there is one to spare just now.
    #[wasm_bindgen(js_name = __assign, unchecked_return_type = "object | undefined")]
    pub fn assign(&mut self) -> JsResult {
        values::optional_js(self.0.assign().as_ref())
    }

    /// For the page alone: takes in what a helper has found.
    #[wasm_bindgen(js_name = __report)]
    pub fn report(&mut self, #[wasm_bindgen(unchecked_param_type = "object")] report: JsValue) -> JsResult<()> {
        self.0.report(&serde_wasm_bindgen::from_value(report)?);
        Ok(())
    }

    /// h and f, in pairs, for each board on the path.
    #[wasm_bindgen(js_name = stepCosts)]
    pub fn step_costs(&self) -> Vec<f64> {
        self.0.step_costs().iter().flat_map(|cost| [cost.h, cost.f]).collect()
    }

    /// g for each board on the path.
    #[wasm_bindgen(js_name = pathCosts)]
    pub fn path_costs(&self) -> Vec<f64> {
        self.0.step_costs().iter().map(|cost| cost.g.into()).collect()
    }
}
