//! Boards and moves as people and programs write them.

pub mod answer;
mod boards;
mod draft;
mod input;
pub mod log;
mod pairing;
mod parse;
mod shaping;

pub use boards::Role;
pub use draft::Draft;
pub use input::{BoardInput, GoalInput};
pub use pairing::labelled_goals;
#[cfg(target_arch = "wasm32")]
pub(crate) use parse::no_board;
pub use parse::{Entry, IgnoredLine, NamedEntry, Part, parse_boards, parse_entries, parts};
pub use shaping::ParseOptions;
pub(crate) use shaping::settle_boards;

use crate::error::{Result, refusal};

/// The longest text that is read: 16 MiB.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
/// With one digit to a tile, no larger board can be written.
pub const MAX_DIGIT_CELLS: usize = 10;

/// The ASCII twin of a full-width character or a minus sign. Any other stays as it is.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - 0xFEE0) as u8),
        '−' => '-',
        _ => letter,
    }
}

pub fn check_length(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT_BYTES {
        Err(refusal!(TooLarge, "the text is over 16 MiB; split it into smaller files"))
    } else {
        Ok(())
    }
}
