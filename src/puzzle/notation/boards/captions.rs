//! Gives each board what the text above and before it says: its name, its role and its size.

use std::ops::Range;

use super::Found;
use super::findings::Finding;
use super::labels::{self, near_end, value_of};
use super::rows::Sheet;
use super::sizes::{Size, named_width};
use super::strings::{has, lines};
use super::tokens::Kind;
use crate::puzzle::notation::Draft;

/// A board, and where it lies in the text.
pub struct Located {
    pub found: Found,
    pub bytes: Range<usize>,
    /// The lines above it that gave its name or its size, and so were not ignored.
    pub captions: Vec<usize>,
}

impl Located {
    pub fn new(sheet: &Sheet, Finding { rows, draft, .. }: Finding) -> Self {
        let (top, last) = (sheet.cells(&sheet.rows[rows.start]), &sheet.cells[sheet.rows[rows.end - 1].cells.end - 1]);
        // What is no tile at the start of the first row is more likely the board's name.
        let first = top.iter().find(|cell| cell.kind != Kind::Slip || cell.text.len() == 1).unwrap_or(&top[0]);
        let line = draft.as_ref().err().map_or(first.line, |fault| fault.0);
        let found = Found {
            line,
            lines: first.line..=last.line,
            name: None,
            role: None,
            draft: draft.map_err(|fault| fault.1),
        };
        Self { found, bytes: first.start..last.end(), captions: Vec::new() }
    }
}

/// What lies between one board and the next.
#[derive(Default)]
struct Preamble<'a> {
    text: &'a str,
    /// On the board's own line.
    label: &'a str,
    /// The last line with words, and its number.
    title: Option<(&'a str, usize)>,
    /// Nearest first.
    sizes: Vec<Size>,
}

impl<'a> Preamble<'a> {
    fn read(between: &'a str, line: usize, follows_board: bool) -> Self {
        let text = near_end(between);
        if !has(text, char::is_alphanumeric) {
            return Self::default();
        }
        let mut above: Vec<&str> = lines(text).collect();
        let label = above.pop().unwrap_or_default();
        // The first line is the rest of the last board's, or is cut short.
        let skipped = usize::from(follows_board || text.len() < between.len()).min(above.len());
        let above = || above[skipped..].iter().rev().zip((0..line).rev());
        let is_title = |&(text, line): &(&&str, usize)| {
            Size::read(text, line).is_none() && labels::name(text).is_some_and(|name| has(&name, char::is_alphabetic))
        };
        let title = above().find(is_title).map(|(&text, line)| (text, line));
        Self { text, label, title, sizes: above().filter_map(|(text, line)| Size::read(text, line)).collect() }
    }

    /// The sizes that fit the board: one line, or two that each give a side.
    fn fitting(&self, draft: &Draft) -> Option<(Size, Vec<usize>)> {
        let single = self.sizes.iter().map(|&size| (size, vec![size.line]));
        let double = self.sizes.windows(2).map(|pair| (pair[1].with(pair[0]), vec![pair[0].line, pair[1].line]));
        double.chain(single).find(|(size, _)| size.fits(draft))
    }
}

/// What holds from one board to the next.
#[derive(Default)]
pub struct Captioner {
    boards: usize,
    /// The cells and the width of flat boards, once a size has given them.
    flat_shape: Option<(usize, usize)>,
}

impl Captioner {
    /// Captions the first `count` boards. The others show what follows them.
    pub fn caption(&mut self, text: &str, from: usize, boards: &mut [Located], count: usize, is_whole_text: bool) {
        let mut end = from;
        let mut read = |board: &Located| {
            let between = text.get(end..board.bytes.start).unwrap_or_default();
            let preamble = Preamble::read(between, *board.found.lines.start(), end > from);
            end = end.max(board.bytes.end);
            preamble
        };
        let preambles: Vec<Preamble> = boards.iter().map(&mut read).collect();
        let fits = |(board, preamble): &(&Located, &Preamble)| {
            board.found.draft.as_ref().is_ok_and(|draft| preamble.fitting(draft).is_some())
        };
        let are_sizes_usual = 2 * boards.iter().zip(&preambles).filter(fits).count() > boards.len();
        let may_be_count = !(are_sizes_usual || (is_whole_text && boards.len() == 1));
        for (at, preamble) in preambles.iter().enumerate().take(count) {
            self.boards += 1;
            self.apply_size(&mut boards[at], preamble, may_be_count);
            if preamble.title.is_some() {
                let under_title =
                    1 + preambles[at + 1..].iter().take(8).take_while(|next| next.title.is_none()).count();
                apply_title(&mut boards[at..at + under_title], preamble);
            }
            apply_label(&mut boards[at].found, preamble);
        }
    }

    fn apply_size(&mut self, board: &mut Located, preamble: &Preamble, may_be_count: bool) {
        let Ok(draft) = &mut board.found.draft else { return };
        let cells = draft.numbers.len();
        if let Some((size, lines)) = preamble.fitting(draft) {
            self.flat_shape = size.sides().map(|(_, cols)| (cells, cols));
            board.captions = lines;
        } else if let Some(cols) = named_width(preamble.text).filter(|&cols| cells.is_multiple_of(cols)) {
            self.flat_shape = Some((cells, cols));
        } else if let Some(error) =
            preamble.sizes.first().and_then(|size| size.objection(draft, may_be_count || preamble.sizes.len() > 1))
            && draft.is_complete()
        {
            board.found.draft = Err(error);
            return;
        }
        draft.cols = draft.cols.or(self.flat_shape.filter(|shape| shape.0 == cells).map(|shape| shape.1));
    }
}

/// A title names the board below it, or gives roles to as many boards as it has roles. Over more it is only a heading.
fn apply_title(boards: &mut [Located], preamble: &Preamble) {
    let Some((title, line)) = preamble.title else { return };
    let roles = labels::roles(title);
    if let [board] = boards
        && labels::name(preamble.label).is_none()
    {
        (board.found.name, board.found.role) =
            (labels::name(title), roles.first().filter(|_| roles.len() == 1).map(|role| role.0));
    } else if roles.len() == boards.len() {
        for (board, (role, word)) in boards.iter_mut().zip(roles) {
            (board.found.name, board.found.role) = (Some(word.to_owned()), Some(role));
        }
    } else {
        return;
    }
    boards[0].captions.push(line);
}

fn apply_label(found: &mut Found, preamble: &Preamble) {
    if preamble.text.is_empty() {
        return;
    }
    let named = ["name", "id"].into_iter().find_map(|key| value_of(preamble.text, key)).and_then(labels::name);
    found.name = named.or(labels::name(preamble.label)).or(found.name.take());
    found.role = labels::role(preamble.label).or(found.role);
}
