//! Moves as people write them: letters, words or arrows, with or without repeat counts, or the numbers of the tiles.

use super::MAX_DIGIT_CELLS;
use super::check_length;
use crate::error::{Result, quoted, refusal};
use crate::puzzle::Direction;

/// Repeat counts could otherwise make a short text stand for any number of moves.
const MAX_MOVES: usize = 10_000_000;
const WORDS: [&str; 4] = ["up", "down", "left", "right"];
const ARROWS: [char; 4] = ['↑', '↓', '←', '→'];

pub enum WrittenMoves {
    /// Of the blank or of the tile: the text does not say.
    Directions(Vec<Direction>),
    Tiles(Vec<usize>),
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A line without its comment, a name before `:` or `=`, and a step number such as `3.` before a direction.
fn content(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default().rsplit([':', '=']).next().unwrap_or_default();
    match line.split_once(['.', ')']) {
        Some((step, rest)) if is_number(step.trim()) && rest.contains(char::is_alphabetic) => rest,
        _ => line,
    }
}

/// Reads a run such as `UURD`, `D2LU2L` or `UpUpRight`.
fn read_run(word: &str, moves: &mut Vec<Direction>) -> Result<()> {
    let lowered = word.to_ascii_lowercase();
    let mut rest = lowered.as_str();
    while let Some(letter) = rest.chars().next() {
        let arrow = ARROWS.iter().position(|&arrow| arrow == letter).map(|index| Direction::ALL[index]);
        let direction = Direction::from_letter(letter).or(arrow).ok_or_else(|| {
            refusal!(
                BadMoves,
                "{} is not a move; write only directions (U, D, L, R) or only tile numbers",
                quoted(word)
            )
        })?;
        rest = rest.strip_prefix(WORDS[direction as usize]).unwrap_or(&rest[letter.len_utf8()..]);
        let (count, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let count = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
        if count > MAX_MOVES - moves.len() {
            return Err(refusal!(TooLarge, "there are more than {MAX_MOVES} moves"));
        }
        moves.resize(moves.len() + count, direction);
        rest = after;
    }
    Ok(())
}

/// On a board whose tiles all have one digit, tile numbers may be run together.
pub fn read_moves(text: &str, cells: usize) -> Result<WrittenMoves> {
    check_length(text.len())?;
    let parts = |letter: char| !letter.is_alphanumeric() && !ARROWS.contains(&letter);
    let words = || text.split(['\n', '\r']).flat_map(|line| content(line).split(parts)).filter(|word| !word.is_empty());
    if words().next().is_none() || !words().all(is_number) {
        let mut moves = Vec::new();
        words().try_for_each(|word| read_run(word, &mut moves))?;
        return Ok(WrittenMoves::Directions(moves));
    }
    Ok(WrittenMoves::Tiles(if cells <= MAX_DIGIT_CELLS {
        words().flat_map(str::bytes).map(|digit| usize::from(digit - b'0')).collect()
    } else {
        words().map(|word| word.parse().unwrap_or(usize::MAX)).collect()
    }))
}
