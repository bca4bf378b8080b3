//! Finds the boards in a text, so that every line is a board, a faulty board, or ignored.
//!
//! 1. `scanner` splits the text into `tokens`, and `rows` cuts its lines into rows of cells, in each `spelling` that is worth a try.
//! 2. `foreign`, `side_by_side` and `columns` rearrange rows that the lines around them show to be something else.
//! 3. `grouping` finds the rows of each board, and `grid` reads them. The sound boards elect a `layout`, and `findings`
//!    has the rows grouped and read again by it. `leftovers` tells a faulty board from a remark.
//! 4. `captions` adds the `labels` and `sizes` that stand before each board, and `records` finds a table's empty rows.
//!
//! A long text is read a window at a time, so the memory that this takes does not grow with it.

mod captions;
mod columns;
mod empty_cell;
mod findings;
mod foreign;
mod grid;
mod grouping;
mod labels;
mod layout;
mod leftovers;
mod records;
mod rows;
mod scanner;
mod side_by_side;
mod sizes;
mod spelling;
mod strings;
mod tally;
mod tokens;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub use labels::Role;

use super::Draft;
use crate::error::{Result, printable};
use captions::{Captioner, Located};
use findings::Account;
use scanner::Scanner;
use strings::{after_last, after_line_end, first_line, has, has_any, is_one_of, lines, skip, skip_back};
use tokens::Token;

const WINDOW_TOKENS: usize = 1 << 15;
/// A board that starts this near a window's end may be cut off, so it is left for the next window.
const OVERLAP_TOKENS: usize = 1 << 12;
const CAPTION_TOKENS: usize = 256;
const MAX_IGNORED_CHARS: usize = 120;

/// A board, or what is wrong with it. Lines count from 1.
pub struct Found {
    /// The line of the fault, or else the first.
    pub line: usize,
    pub lines: RangeInclusive<usize>,
    pub name: Option<String>,
    pub role: Option<Role>,
    pub draft: Result<Draft>,
}

pub enum Piece {
    Board(Found),
    Ignored { line: usize, text: String },
}

/// Whether a character is more than punctuation or a table's border.
fn is_content(letter: char) -> bool {
    !letter.is_whitespace() && !is_one_of(letter, "[](){},;|+-=`") && !('─'..='╿').contains(&letter)
}

/// Part of a text, and the boards in it.
struct Window<'a> {
    tokens: Vec<Token<'a>>,
    is_last: bool,
    boards: Vec<Located>,
    sound: usize,
}

impl<'a> Window<'a> {
    fn read(text: &'a str, from: usize, line: usize, hash_is_blank: bool) -> Self {
        let (tokens, is_last) = Scanner::new(text, from, line, hash_is_blank).scan(WINDOW_TOKENS);
        let (sheet, findings) = leftovers::settle(Account::best(text, &tokens), from == 0 && is_last);
        let sound = findings.iter().filter(|finding| finding.is_sound).count();
        Self {
            tokens,
            is_last,
            boards: findings.into_iter().map(|finding| Located::new(&sheet, finding)).collect(),
            sound,
        }
    }

    /// A `#` opens a comment, unless the text reads better with it as the blank.
    fn best(text: &'a str, from: usize, line: usize) -> Self {
        let usual = Self::read(text, from, line, false);
        let end = usual.tokens.last().filter(|_| !usual.is_last).map_or(text.len(), Token::end);
        let faults = |window: &Self| window.boards.len() - window.sound;
        if faults(&usual) == 0 || !has_any(&text[from..end], "#") {
            return usual;
        }
        let other = Self::read(text, from, line, true);
        if other.sound > usual.sound && faults(&other) < faults(&usual) { other } else { usual }
    }
}

/// Gives a text's pieces in order.
pub struct Reader<'a> {
    text: Cow<'a, str>,

    captioner: Captioner,
    /// Where the next window starts, as a byte and a line.
    next: (usize, usize),
    /// The boards of the present window that are still to be given.
    boards: VecDeque<Located>,
    /// The first line that has not been accounted for, as a byte and a line.
    unread: (usize, usize),
    /// The last line of any board given so far.
    covered: usize,
    /// What parts a name from its board, if the text is a table of them.
    record_separator: Option<&'static str>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = tokens::plain(text);
        let captioner = Captioner::default();
        let mut reader = Self {
            text,
            captioner,
            next: (0, 1),
            boards: VecDeque::new(),
            unread: (0, 1),
            covered: 0,
            record_separator: None,
        };
        if let Some((line, error)) = foreign::announced(&reader.text) {
            let all = 1..=lines(skip_back(&reader.text, &char::is_whitespace)).count();
            let found = Found { line, lines: all, name: None, role: None, draft: Err(error) };
            reader.boards.push_back(Located { found, bytes: 0..reader.text.len(), captions: Vec::new() });
            reader.next.0 = reader.text.len();
        }
        reader
    }

    fn read_window(&mut self) {
        let (text, (from, line)) = (&*self.text, self.next);
        let Window { tokens, is_last, mut boards, .. } = Window::best(text, from, line);
        let mut count = boards.len();
        self.next = (text.len(), line);
        if let (false, [.., last_token]) = (is_last, &tokens[..]) {
            let limit = &tokens[tokens.len() - OVERLAP_TOKENS];
            count = boards.iter().take_while(|board| board.bytes.start < limit.start).count();
            // Boards that share a line stay together, unless that line runs past the window.
            let shares_line = |count: usize| {
                boards.get(count).is_some_and(|next| next.found.lines.start() <= boards[count - 1].found.lines.end())
            };
            while count > 0 && shares_line(count) && *boards[count].found.lines.end() < last_token.line {
                count += 1;
            }
            self.next = boards[..count].last().map_or((from, line), |last| {
                let (end, line) = (last.bytes.end, *last.found.lines.end());
                // What follows a board on its line is its other columns, or more of a row that is far too long.
                let skips_line = !shares_line(count) && (line < last_token.line || end >= last_token.end());
                (if skips_line { end + first_line(&text[end..]).len() } else { end }, line)
            });
            // Nothing from there to the limit is a board, and only the last of it can be the next one's caption.
            let caption = &tokens[tokens.len() - OVERLAP_TOKENS - CAPTION_TOKENS];
            if let Some(passed) = text.get(self.next.0..caption.start) {
                let on_line = after_last(passed, "\n\r").len();
                self.next = (caption.start - if on_line < passed.len() { on_line } else { 0 }, caption.line);
            }
        }
        self.captioner.caption(text, from, &mut boards, count, from == 0 && is_last);
        boards.truncate(count);
        if count > 0 {
            self.record_separator = records::separator(text, &boards);
        }
        self.boards = boards.into();
    }

    /// The next line above the next board that no board took, and that is more than punctuation.
    fn next_stray(&mut self) -> Option<Piece> {
        let next = self.boards.front();
        while next.is_none_or(|next| self.unread.1 < *next.found.lines.start()) && self.unread.0 < self.text.len() {
            let (rest, line) = (&self.text[self.unread.0..], self.unread.1);
            let text = first_line(rest);
            self.unread = (self.text.len() - after_line_end(&rest[text.len()..]).map_or(0, str::len), line + 1);
            if line > self.covered && !next.is_some_and(|next| next.captions.contains(&line)) && has(text, is_content) {
                let above = next.filter(|_| self.covered == 0).map_or(0, |next| next.found.lines.start() - line);
                if let Some(found) =
                    self.record_separator.and_then(|separator| records::fault(rest, line, separator, above))
                {
                    return Some(Piece::Board(found));
                }
                let text = skip_back(skip(text, &char::is_whitespace), &char::is_whitespace);
                return Some(Piece::Ignored { line, text: printable(text, MAX_IGNORED_CHARS) });
            }
        }
        None
    }
}

impl Iterator for Reader<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.boards.is_empty() && self.next.0 < self.text.len() {
            self.read_window();
        }
        self.next_stray().or_else(|| {
            let found = self.boards.pop_front()?.found;
            self.covered = self.covered.max(*found.lines.end());
            Some(Piece::Board(found))
        })
    }
}
