//! Prints each board's answer as soon as it is known.

mod json;
mod summary;
mod table;
mod text;

use std::io::{self, IsTerminal, Write};

use heck::ToKebabCase;
use tilestar::{Advice, Board, Error, SolveResult, StepCost};

use crate::batch::Origin;
use crate::progress;
pub use summary::Summary;

/// The status of a line that could not be read, beside the library's statuses.
const BAD_INPUT: &str = "bad-input";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

pub struct Answer {
    pub board: Board,
    pub result: SolveResult,
    /// The fewest moves, if they are proven.
    pub depth: Option<usize>,
    /// Empty unless asked for.
    pub steps: Vec<Step>,
}

/// Why a limit ended the search, and the flags to try.
pub fn in_flags(advice: &Advice) -> String {
    let spell = |option: &str, value: Option<&str>| {
        format!("--{}{}", option.to_kebab_case(), value.map(|value| format!(" {value}")).unwrap_or_default())
    };
    advice.sentences(spell)
}

#[derive(serde::Serialize)]
pub struct Step {
    /// The move that led here; the start has none.
    #[serde(rename = "move")]
    pub letter: Option<char>,
    pub board: String,
    #[serde(flatten)]
    pub cost: StepCost,
}

pub struct Report {
    pub format: Format,
    pub steps: bool,
    pub batch: bool,
    /// Whether the move order is varied.
    pub orders: bool,
}

impl Report {
    pub fn begin(&self) -> io::Result<()> {
        if self.format == Format::Csv { io::stdout().write_all(&table::header(self)?) } else { Ok(()) }
    }

    /// Formats in memory first, so that a closed pipe is never wrapped in another library's error.
    pub fn write(&self, origin: &Origin, answer: &Result<Answer, Error>) -> io::Result<()> {
        let bytes = match (self.format, answer) {
            (Format::Json, _) => json::object(origin, answer, self.steps)?,
            (Format::Csv, _) => table::rows(origin, answer, self)?,
            (Format::Text, Ok(answer)) => text::paragraph(self.batch.then_some(origin), answer)?,
            // Standard error has it already.
            (Format::Text, Err(_)) => return Ok(()),
        };
        let print = || io::stdout().write_all(&bytes);
        // Suspending redraws the bar, which is wasted on a long batch unless the two share the terminal.
        if io::stdout().is_terminal() { progress::suspend(print) } else { print() }
    }
}
