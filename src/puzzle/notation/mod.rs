//! Boards as people write them, read by a few general rules in three stages:
//! `tokens` splits a line, `rows` drops titles and labels, and `blocks` finds the boards among the rows.

mod blocks;
mod draft;
mod grid;
mod input;
mod moves;
mod parse;
mod rows;
mod shaping;
mod tokens;

pub use draft::Draft;
pub use input::{BoardInput, GoalInput};
pub use moves::{WrittenMoves, read_moves};
pub use parse::{Entry, parse_boards, parse_entries};
pub use shaping::ParseOptions;
pub(crate) use shaping::settle_boards;

use crate::error::{Result, refusal};

/// The longest text that is read: 16 MiB.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// A board or what is wrong with it, and the line that it is about, counted from 1.
pub struct Found {
    pub line: usize,
    pub draft: Result<Draft>,
}

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT_BYTES {
        Err(refusal!(TooLarge, "the text is over 16 MiB; split it into smaller files"))
    } else {
        Ok(())
    }
}

/// Finds every board in a text. There is at least one, though it may be a faulty one.
pub fn read_boards(text: &str) -> Result<Vec<Found>> {
    check_length(text.len())?;
    let found = blocks::find_boards(&rows::read_rows(text));
    if found.is_empty() {
        return Err(refusal!(BadBoard, "no board was found; write its tiles row by row, as in 1 8 2/0 4 3/7 6 5"));
    }
    Ok(found)
}

/// Reads a text that should hold exactly one board.
pub fn read_board(text: &str) -> Result<Draft> {
    let has_lines = text.trim().contains(['\n', '\r']);
    let placed = |Found { line, draft }| draft.map_err(|error| if has_lines { error.on_line(line) } else { error });
    let drafts: Vec<Draft> = read_boards(text)?.into_iter().map(placed).collect::<Result<_>>()?;
    <[Draft; 1]>::try_from(drafts)
        .map(|[draft]| draft)
        .map_err(|drafts| refusal!(BadBoard, "the text holds {} boards where one is needed", drafts.len()))
}
