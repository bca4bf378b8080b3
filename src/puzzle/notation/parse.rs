//! Every board in a file or a paste.

use crate::error::{Error, Result, refusal};
use crate::puzzle::notation::{Found, ParseOptions, read_boards};
use crate::puzzle::{Board, MAX_SIDE};

/// One board of a text, or what is wrong with it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Counted from 1.
    pub line: usize,
    /// An error's message begins with the line.
    pub board: Result<Board>,
}

/// Reads every board in a text, going on past those that are faulty.
///
/// # Errors
/// When the text is too long or holds nothing like a board, or an option is out of range.
pub fn parse_entries(text: &str, options: &ParseOptions) -> Result<Vec<Entry>> {
    if [options.rows, options.cols].iter().flatten().any(|side| !(2..=MAX_SIDE).contains(side)) {
        return Err(refusal!(BadOption, "rows and cols must be from 2 to {MAX_SIDE}"));
    }
    let entry = |Found { line, draft }| Entry {
        line,
        board: draft.and_then(|draft| draft.settle(*options)).map_err(|error: Error| error.on_line(line)),
    };
    Ok(read_boards(text)?.into_iter().map(entry).collect())
}

/// Reads every board in a text.
///
/// ```
/// let boards = tilestar::parse_boards("# week 3\nstart = [[4, 1, 3], [7, 2, 6], [None, 5, 8]]", &Default::default())?;
/// assert_eq!(boards[0].to_string(), "4 1 3/7 2 6/0 5 8");
/// # Ok::<(), tilestar::Error>(())
/// ```
///
/// # Errors
/// At the first fault, with its line.
pub fn parse_boards(text: &str, options: &ParseOptions) -> Result<Vec<Board>> {
    parse_entries(text, options)?.into_iter().map(|entry| entry.board).collect()
}
