//! Boards as text.

mod draft;

pub use draft::Draft;

use crate::error::{Result, quoted, refusal};

/// Reads one board: digits, a list, or rows on lines or split by `/`.
pub fn read_board(text: &str) -> Result<Draft> {
    let mut rows = Vec::new();
    for line in text.split(['\n', '/', ';', ']']) {
        let words: Vec<&str> = line
            .split(|letter: char| letter.is_whitespace() || ",[".contains(letter))
            .filter(|word| !word.is_empty())
            .collect();
        let row: Result<Vec<u32>> = match words[..] {
            [] => continue,
            [digits] if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Ok(digits.bytes().map(|byte| u32::from(byte - b'0')).collect())
            }
            _ => words
                .iter()
                .map(|word| word.parse().map_err(|_| refusal!(BadBoard, "{} is not a tile", quoted(word))))
                .collect(),
        };
        rows.push(row?);
    }
    Draft::from_rows(&rows)
}
