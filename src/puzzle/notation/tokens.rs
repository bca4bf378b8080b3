//! Splits one line into tokens, and says what a cell's text can mean.

use crate::puzzle::Board;

/// With one digit to a tile, no larger board can be written.
pub const MAX_DIGIT_CELLS: usize = 10;

const BLANK_LETTERS: &str = "_*-xXbB.□";
const BLANK_WORDS: [&str; 7] = ["none", "null", "nil", "nan", "blank", "empty", "-1"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A number, a mark for the blank, or digits run together.
    Cell,
    Word,
    Open,
    Close,
    Quote,
    /// `:` or `=`, which ends a name.
    Label,
    /// One of `,` `;` `|` `/` and the tab. Unlike spaces, two in a row enclose an empty cell.
    Separator(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Counted in characters, for lining up columns.
    pub column: u32,
}

fn punctuation(letter: char) -> Option<Kind> {
    Some(match letter {
        '[' | '(' | '{' => Kind::Open,
        ']' | ')' | '}' => Kind::Close,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Kind::Quote,
        ':' | '=' => Kind::Label,
        ',' | ';' | '|' | '/' | '\t' => Kind::Separator(letter as u8),
        '│' | '┃' | '║' => Kind::Separator(b'|'),
        _ => return None,
    })
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}')
}

/// Replaces `tokens` with those of `line`, which ends at a `#` or `//` comment.
pub fn tokenise<'a>(line: &'a str, tokens: &mut Vec<Token<'a>>) {
    tokens.clear();
    let (mut rest, mut column) = (line, 0);
    while let Some(letter) = rest.chars().next() {
        // Between two cells, `//` is a doubled row break, not a comment.
        let follows_cell = || line[..line.len() - rest.len()].ends_with(|before: char| before.is_ascii_digit());
        if letter == '#' || (rest.starts_with("//") && !(follows_cell() && rest[2..].starts_with(char::is_numeric))) {
            break;
        }
        let mut text = &rest[..letter.len_utf8()];
        if let Some(kind) = punctuation(letter) {
            tokens.push(Token { kind, text, column });
        } else if !is_space(letter) {
            let ends = |next: char| is_space(next) || next == '#' || punctuation(next).is_some();
            text = &rest[..rest.find(ends).unwrap_or(rest.len())];
            push_run(text, column, tokens);
        }
        column += text.chars().count() as u32;
        rest = &rest[text.len()..];
    }
}

/// A dash is the blank alone or within a board's digits, and a separator between cells, as in `4-1-3`.
fn push_run<'a>(run: &'a str, mut column: u32, tokens: &mut Vec<Token<'a>>) {
    let is_cell = |text: &str| number(text).is_some() || digits(text).is_some();
    if run.contains('-') && !is_digit_board(run) && run.split('-').all(is_cell) {
        for text in run.split('-') {
            tokens.push(Token { kind: Kind::Cell, text, column });
            column += text.len() as u32 + 1;
        }
    } else {
        tokens.push(Token { kind: if is_cell(run) { Kind::Cell } else { Kind::Word }, text: run, column });
    }
}

/// A cell read as one tile. `4.` and `4.0` are how arrays of floats print.
pub fn number(text: &str) -> Option<u32> {
    let whole =
        text.split_once('.').filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0')).map_or(text, |parts| parts.0);
    if !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit()) {
        return whole.parse().ok();
    }
    let is_mark = (text.chars().count() == 1 && BLANK_LETTERS.contains(text))
        || text == "__"
        || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    is_mark.then_some(0)
}

/// A cell read as one tile to a character, with at most one mark for the blank.
pub fn digits(text: &str) -> Option<Vec<u32>> {
    let mut marks = text.chars().filter(|letter| !letter.is_ascii_digit());
    let marks_fit =
        marks.next().is_none_or(|mark| mark != '.' && BLANK_LETTERS.contains(mark)) && marks.next().is_none();
    (marks_fit && text.len() > 1).then(|| text.chars().map(|letter| letter.to_digit(10).unwrap_or(0)).collect())
}

/// Whether a cell is a whole board by itself. Four digits could as well be a year or a tile, so they do not count.
pub fn is_digit_board(text: &str) -> bool {
    (6..=MAX_DIGIT_CELLS + 2).contains(&text.len()) && digits(text).is_some_and(|tiles| Board::is_permutation(&tiles))
}

/// Whether a word is a board of digits with a slip or two, such as the letter O for 0. One that opens with any other
/// letter is more likely a student's number.
pub fn is_mistyped_board(text: &str) -> bool {
    let distinct_digits = ('0'..='9').filter(|&digit| text.contains(digit)).count();
    (6..=MAX_DIGIT_CELLS).contains(&text.len())
        && text.starts_with(|first: char| first.is_ascii_digit() || "OoIl".contains(first))
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && distinct_digits + text.len() / 4 >= text.len()
}
