//! A board's name, and whether it is called the start or the goal, from the text before it.

use super::strings::{after_last, around_last, before, floor, has_any, is_among, is_one_of, skip, skip_back};
use crate::names::named_enum;

named_enum! {
    /// What a text calls a board.
    #[non_exhaustive]
    pub enum Role {
        /// Labelled `start`, `initial` or the like.
        Start,
        /// Labelled `goal`, `target` or the like.
        Goal,
    }
}

const START_WORDS: [&str; 14] = [
    "start",
    "starting",
    "initial",
    "init",
    "begin",
    "source",
    "scrambled",
    "inicio",
    "inicial",
    "départ",
    "anfang",
    "起点",
    "初始",
    "初期",
];
const GOAL_WORDS: [&str; 15] = [
    "goal", "target", "final", "end", "ending", "desired", "solved", "objetivo", "meta", "ziel", "but", "终点", "目标",
    "目標", "最终",
];
/// Words that may follow a role without changing what it is about, unlike those of "goal depth" or "start time".
const BOARD_WORDS: [&str; 16] = [
    "state",
    "board",
    "puzzle",
    "grid",
    "tiles",
    "node",
    "position",
    "config",
    "configuration",
    "matrix",
    "is",
    "of",
    "np",
    "array",
    "new",
    "int",
];
const MAX_NAME_CHARS: usize = 80;
/// Only this much of the text before a board is looked at.
const REACH: usize = 400;

pub fn near_end(text: &str) -> &str {
    &text[floor(text, text.len().saturating_sub(REACH))..]
}

/// The words of `goal_state`, `goalState` or `Goal state:`, from the last.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    loop {
        let end = skip_back(text, &|letter| !letter.is_alphabetic());
        if end.is_empty() {
            return words;
        }
        let run = &end[skip_back(end, &char::is_alphabetic).len()..];
        let hump =
            run.as_bytes().windows(2).rposition(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
        let word = &run[hump.map_or(0, |at| at + 1)..];
        words.push(word);
        text = &end[..end.len() - word.len()];
    }
}

fn role_of_word(word: &str) -> Option<Role> {
    // Chinese and Japanese put no space before the next word.
    let opens_with = |known: &&str| !known.is_ascii() && word.starts_with(known);
    let is_in = |known: &[&str]| is_among(word, known) || known.iter().any(opens_with);
    is_in(&START_WORDS).then_some(Role::Start).or(is_in(&GOAL_WORDS).then_some(Role::Goal))
}

/// The role that a label ends on, as in `the goal state is` or `start = np.array(`.
pub fn role(label: &str) -> Option<Role> {
    // A LaTeX matrix opens with `\begin`, after the last one's `\end`.
    words(before(label, "\\")).into_iter().find(|word| !is_among(word, &BOARD_WORDS)).and_then(role_of_word)
}

/// Whether the last line of `text` ends on a role.
pub fn has_role(text: &str) -> bool {
    role(after_last(near_end(text), "\n\r")).is_some()
}

/// The roles that a title gives to the boards below it, each with its word. A sentence that speaks of the goal gives none.
pub fn roles(title: &str) -> Vec<(Role, &str)> {
    let (mut named, mut others) = (Vec::new(), 0);
    for word in words(title).into_iter().rev() {
        match role_of_word(word) {
            Some(role) => named.push((role, word)),
            None => others += usize::from(!is_among(word, &BOARD_WORDS)),
        }
    }
    let is_label = if named.len() == 1 { role(title).is_some() && others <= 2 } else { others <= 3 };
    if is_label && !has_any(title, "\\") { named } else { Vec::new() }
}

/// The value of `"key": value` in JSON, or of `key = value`.
pub fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (earlier, after) = around_last(text, key)?;
    let value = skip(skip(after, &|letter| is_one_of(letter, "\"' ")).strip_prefix([':', '='])?, &char::is_whitespace);
    let value = match value.strip_prefix(['"', '\'']) {
        Some(quoted) => before(quoted, &value[..1]),
        None => skip_back(before(value, ",;}\n\r"), &char::is_whitespace),
    };
    (value != "null" && skip_back(earlier, &char::is_alphanumeric) == earlier).then_some(value)
}

/// A label without the punctuation, types and markup around it.
pub fn name(label: &str) -> Option<String> {
    // Of `{"size": 3, "start": [`, the last key. Of `int[][] tiles = {`, the last word before the sign.
    let label = match (around_last(label, "="), around_last(label, "\":")) {
        (Some((declared, _)), _) if has_any(declared, "[") => words(declared).first().copied().unwrap_or(declared),
        (Some((declared, _)), _) => after_last(declared, ",;"),
        (None, Some((keys, _))) => after_last(keys, "\""),
        (None, None) => before(label, "<\\"),
    };
    let is_punctuation = |letter: char| !letter.is_alphanumeric();
    let name = skip_back(skip(label, &is_punctuation), &is_punctuation);
    (!name.is_empty()).then(|| crate::error::printable(name, MAX_NAME_CHARS))
}
