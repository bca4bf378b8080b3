//! Prints each board's answer as soon as it is known.

mod answer;
mod json;
mod summary;
mod table;
mod text;

use std::io::{self, BufWriter, IsTerminal, Write};

use tilestar::Error;

use crate::commands::solve::batch::Origin;
use crate::progress;
pub use answer::{Answer, in_flags};
use answer::{BAD_INPUT, Step};
pub use summary::Summary;

const BUFFER_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

pub struct Report {
    pub format: Format,
    pub steps: bool,
    pub batch: bool,
    /// Whether the move order is varied.
    pub orders: bool,
}

impl Report {
    fn layout(&self) -> table::Layout {
        table::Layout { steps: self.steps, orders: self.orders }
    }

    pub fn begin(&self) -> io::Result<()> {
        if self.format == Format::Csv {
            io::stdout().write_all(table::header(self.layout()).as_bytes())
        } else {
            Ok(())
        }
    }

    /// Prints answers with one write, if they are short.
    pub fn write(&self, answers: &[(Origin, Result<Answer, Error>)]) -> io::Result<()> {
        if answers.is_empty() {
            return Ok(());
        }
        let print = || {
            let output = &mut BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
            for (origin, answer) in answers {
                match (self.format, answer) {
                    (Format::Json, _) => json::write_object(output, origin, answer, self.steps)?,
                    (Format::Csv, _) => table::write_rows(output, origin, answer, self.layout())?,
                    (Format::Text, Ok(answer)) => text::write_paragraph(output, self.batch.then_some(origin), answer)?,
                    // Standard error has it already.
                    (Format::Text, Err(_)) => {}
                }
            }
            output.flush()
        };
        // Suspending redraws the bar, which is wasted on a long batch unless the two share the terminal.
        if io::stdout().is_terminal() { progress::suspend(print) } else { print() }
    }
}
