//! Turns lines into rows of cells, leaving out comments, titles, labels and ruled lines.

use super::tokens::{Kind, Token, is_digit_board, is_mistyped_board, number, tokenise};
use crate::puzzle::Board;

/// The cells of the smallest board.
const MIN_CELLS: usize = 4;

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// The first and last place that it takes in its row: fields if separators part every cell, else characters.
    pub span: [u32; 2],
}

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<Cell<'a>>,
    /// The last place in the row, filled or not.
    pub reach: u32,
    /// Whether an empty line, a title or a closing bracket comes before it.
    pub after_gap: bool,
}

#[derive(Default)]
struct Reader<'a> {
    rows: Vec<Row<'a>>,
    line: usize,
    line_length: u32,
    gap: bool,
}

pub fn read_rows(text: &str) -> Vec<Row<'_>> {
    let (mut reader, mut tokens) = (Reader::default(), Vec::new());
    for (index, line) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
        let line = line.trim_start_matches('\u{feff}');
        (reader.line, reader.line_length) = (index + 1, line.chars().count() as u32);
        if !is_ruled(line) {
            tokenise(line, &mut tokens);
            reader.read_line(&tokens);
        }
    }
    reader.rows
}

/// A table's border, such as `-+-+-` or `|---|:--|`.
fn is_ruled(line: &str) -> bool {
    let strokes = line.chars().filter(|letter| "-=+_*~─━═".contains(*letter));
    !line.contains(char::is_alphanumeric) && strokes.count() > 1
}

fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.kind == kind).count()
}

fn is_entry(token: &Token) -> bool {
    matches!(token.kind, Kind::Cell | Kind::Word)
}

fn holds_digit_board(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| is_digit_board(token.text))
}

fn is_whole_board(tokens: &[Token]) -> bool {
    let numbers: Vec<u32> =
        tokens.iter().filter(|token| token.kind == Kind::Cell).filter_map(|token| number(token.text)).collect();
    holds_digit_board(tokens) || Board::is_permutation(&numbers)
}

impl<'a> Reader<'a> {
    /// Drops the name before each `=` or `:`, and a value after one that is plainly no board.
    fn read_line(&mut self, tokens: &[Token<'a>]) {
        let last = count(tokens, Kind::Label);
        for (index, mut part) in tokens.split(|token| token.kind == Kind::Label).enumerate() {
            if index < last {
                let word = part.iter().rposition(|token| token.kind == Kind::Word);
                let word = word.filter(|&word| count(&part[word..], Kind::Cell) < MIN_CELLS);
                part = &part[..word.or(part.iter().rposition(is_entry)).unwrap_or(0)];
            }
            let cells = count(part, Kind::Cell);
            let is_remark =
                index > 0 && cells == 1 && !part.iter().any(|token| token.text.len() > 2 && token.kind == Kind::Cell);
            let slip = part.iter().find(|token| token.kind == Kind::Word && is_mistyped_board(token.text));
            if let Some(slip) = slip.filter(|_| index == last && cells <= 1 && !holds_digit_board(part)) {
                // It stays to be reported, where a title would be dropped.
                self.push_alone(slip);
            } else if is_remark || cells == 0 {
                self.gap = true;
            } else {
                self.read_fields(part);
            }
            self.gap |= index < last;
        }
    }

    /// In a spreadsheet's row, a field may hold a whole board, beside others such as a name or a length.
    fn read_fields(&mut self, tokens: &[Token<'a>]) {
        for divider in
            [Kind::Quote, Kind::Separator(b'\t'), Kind::Separator(b';'), Kind::Separator(b'|'), Kind::Separator(b',')]
        {
            if count(tokens, divider) == 0 {
                continue;
            }
            let fields = || tokens.split(|token| token.kind == divider).filter(|field| field.iter().any(is_entry));
            let is_long = |field: &&[Token]| count(field, Kind::Cell) >= MIN_CELLS || holds_digit_board(field);
            let is_short = |field: &&[Token]| count(field, Kind::Cell) <= 1 || divider == Kind::Quote;
            let (long, all) = (fields().filter(is_long).count(), fields().count());
            let beside_remarks = long == 1 && fields().all(|field| is_long(&field) || is_short(&field));
            let all_boards =
                || fields().all(|field| if is_long(&field) { is_whole_board(field) } else { is_short(&field) });
            if all > 1 && long > 0 && (beside_remarks || all_boards()) {
                for field in fields().filter(is_long) {
                    self.gap = true;
                    self.read_words(field);
                }
                self.gap = true;
                return;
            }
        }
        self.read_words(tokens);
    }

    /// Tells a title from a board with a name, and from a row with a slip in it, whose word stays to be reported.
    fn read_words(&mut self, tokens: &[Token<'a>]) {
        let (cells, words) = (count(tokens, Kind::Cell), count(tokens, Kind::Word));
        if holds_digit_board(tokens) && cells + words > 1 {
            for token in tokens.iter().filter(|token| is_digit_board(token.text)) {
                self.push_alone(token);
            }
            return;
        }
        let (Some(first), Some(last)) = (
            tokens.iter().position(|token| token.kind == Kind::Cell),
            tokens.iter().rposition(|token| token.kind == Kind::Cell),
        ) else {
            return;
        };
        if words == 0 {
            return self.read_brackets(tokens);
        }
        let is_list = tokens
            .windows(3)
            .any(|run| matches!([run[0].kind, run[1].kind, run[2].kind], [Kind::Open, Kind::Cell, Kind::Separator(_)]));
        let continues_grid = !self.gap && self.rows.last().is_some_and(|row| row.cells.len() == cells + words);
        let is_unbroken = count(&tokens[first..=last], Kind::Word) == 0;
        let opens_with_word = count(&tokens[..first], Kind::Word) > 0;
        let separators = tokens.iter().filter(|token| matches!(token.kind, Kind::Separator(_))).count();
        let is_record = continues_grid || (cells > words && tokens.len() - separators <= separators + 1);
        if is_unbroken && (is_list || cells >= MIN_CELLS) && (!continues_grid || is_whole_board(tokens)) {
            let from = tokens[..first].iter().rposition(is_entry).map_or(0, |word| word + 1);
            let to = tokens[last + 1..].iter().position(is_entry).map_or(tokens.len(), |word| last + 1 + word);
            self.read_brackets(&tokens[from..to]);
        } else if (cells <= words && (opens_with_word || !continues_grid))
            || (opens_with_word && cells < 8 && !is_record)
        {
            self.gap = true;
        } else {
            self.read_brackets(tokens);
        }
    }

    /// A bracket ends a row, and a second closing one ends the board.
    fn read_brackets(&mut self, tokens: &[Token<'a>]) {
        for part in tokens.split_inclusive(|token| matches!(token.kind, Kind::Open | Kind::Close)) {
            if part.iter().any(is_entry) {
                self.read_row_breaks(part);
            } else if part.last().is_some_and(|token| token.kind == Kind::Close) {
                self.gap = true;
            }
        }
    }

    /// `/`, `;` and `|` part rows if something weaker parts the cells between them.
    fn read_row_breaks(&mut self, tokens: &[Token<'a>]) {
        for divider in [b'/', b';', b'|'].map(Kind::Separator) {
            let rows = || tokens.split(|token| token.kind == divider).filter(|row| row.iter().any(is_entry));
            if rows().nth(1).is_some() && rows().any(|row| count(row, Kind::Cell) > 1) {
                self.gap = true;
                rows().for_each(|row| self.push_row(row));
                self.gap = true;
                return;
            }
        }
        self.push_row(tokens);
    }

    /// A token that is a whole board, and no part of the rows around it.
    fn push_alone(&mut self, token: &Token<'a>) {
        self.gap = true;
        self.push_row(std::slice::from_ref(token));
        self.gap = true;
    }

    fn push_row(&mut self, tokens: &[Token<'a>]) {
        // Beside another separator, a tab is only indentation.
        let has_others = tokens.iter().any(|token| matches!(token.kind, Kind::Separator(mark) if mark != b'\t'));
        let parts = |token: &Token| matches!(token.kind, Kind::Separator(mark) if mark != b'\t' || !has_others);
        let by_fields = tokens.iter().any(parts)
            && tokens.split(parts).all(|field| field.iter().filter(|token| is_entry(token)).count() <= 1);
        let (mut cells, mut field) = (Vec::with_capacity(count(tokens, Kind::Cell)), 0);
        for token in tokens {
            field += u32::from(parts(token));
            if is_entry(token) {
                let span =
                    if by_fields { [field; 2] } else { [token.column, token.column + token.text.len() as u32 - 1] };
                cells.push(Cell { text: token.text, span });
            }
        }
        // After spaces, any trailing one may be the blank, so the row reaches as far as it needs to.
        let trailing_space =
            cells.last().is_some_and(|cell| cell.span[1] + 1 < self.line_length) && tokens.last().is_some_and(is_entry);
        let reach = if by_fields {
            field
        } else if trailing_space {
            u32::MAX
        } else {
            0
        };
        self.rows.push(Row { line: self.line, cells, reach, after_gap: std::mem::take(&mut self.gap) });
    }
}
