//! CSV: a row for each board, or with `--steps` for each step.

use std::io;

use tilestar::Error;

use super::{Answer, BAD_INPUT, Report, Step, in_flags};
use crate::batch::Origin;

const COLUMNS: [&str; 16] = [
    "line",
    "board",
    "status",
    "reason",
    "moves",
    "length",
    "optimal",
    "lowerBound",
    "expanded",
    "generated",
    "enqueued",
    "frontier",
    "maxFrontier",
    "maxDepth",
    "elapsedMs",
    "memoryBytes",
];
const MOVES_COLUMN: usize = 4;
const STEP_COLUMNS: [&str; 5] = ["move", "stepBoard", "g", "h", "f"];
/// Columns added since the first release come after the steps', so that no column ever moves.
const LATER_COLUMNS: [&str; 7] = ["stoppedBy", "name", "file", "goal", "note", "advice", "cost"];

fn columns(with_steps: bool) -> impl Iterator<Item = &'static str> {
    COLUMNS.into_iter().chain(STEP_COLUMNS.into_iter().filter(move |_| with_steps)).chain(LATER_COLUMNS)
}

pub fn header(report: &Report) -> io::Result<Vec<u8>> {
    encode([columns(report.steps).chain(report.orders.then_some("moveOrder")).map(str::to_owned).collect()])
}

pub fn rows(origin: &Origin, answer: &Result<Answer, Error>, report: &Report) -> io::Result<Vec<u8>> {
    let Origin { line, name, file, goal, move_order } = origin.clone();
    let (mut cells, steps) = match answer {
        Ok(answer) => (answer_cells(line, answer), &answer.steps[..]),
        Err(error) => (vec![line.to_string(), String::new(), BAD_INPUT.to_owned(), error.to_string()], &[][..]),
    };
    let result = answer.as_ref().ok().map(|answer| &answer.result);
    let stopped_by = result.and_then(|result| result.stopped_by).map(|limit| limit.to_string());
    let note = result.and_then(|result| result.note.clone());
    let advice = result.and_then(|result| result.advice.as_ref()).map(in_flags);
    let cost = result.and_then(|result| result.cost).map(|cost| cost.to_string());
    let later =
        [stopped_by, name, file, goal, note, advice, cost].into_iter().chain(report.orders.then_some(move_order));
    let later: Vec<String> = later.map(Option::unwrap_or_default).collect();
    if steps.is_empty() {
        cells.resize(columns(report.steps).count() - LATER_COLUMNS.len(), String::new());
        return encode([[&cells[..], &later].concat()]);
    }
    encode(steps.iter().map(|step| {
        let row = [&cells[..], &step_cells(step), &later].concat();
        // Repeating the whole path on each of its steps would make the output quadratic.
        cells[MOVES_COLUMN].clear();
        row
    }))
}

fn answer_cells(line: usize, Answer { board, result, .. }: &Answer) -> Vec<String> {
    let stats = &result.stats;
    vec![
        line.to_string(),
        board.to_string(),
        result.status.to_string(),
        result.reason.clone().unwrap_or_default(),
        result.moves.clone(),
        result.length.map(|length| length.to_string()).unwrap_or_default(),
        result.optimal.to_string(),
        result.lower_bound.to_string(),
        stats.expanded.to_string(),
        stats.generated.to_string(),
        stats.enqueued.to_string(),
        stats.frontier.to_string(),
        stats.max_frontier.to_string(),
        stats.max_depth.to_string(),
        format!("{:.3}", stats.elapsed_ms),
        stats.memory_bytes.to_string(),
    ]
}

fn step_cells(Step { letter, board, cost }: &Step) -> [String; 5] {
    let letter = letter.map(String::from).unwrap_or_default();
    [letter, board.clone(), cost.g.to_string(), cost.h.to_string(), cost.f.to_string()]
}

pub fn encode(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(defuse))?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A reason may quote a student's file, and a spreadsheet runs any cell that starts like a formula.
fn defuse(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r', '\n']) { format!("'{cell}") } else { cell }
}

#[test]
fn a_formula_becomes_text() {
    let row = ["=1+1", "@SUM(A1,A2)", "12"].map(str::to_owned).to_vec();
    assert_eq!(encode([row]).unwrap(), b"'=1+1,\"'@SUM(A1,A2)\",12\n");
}
