//! Finds a blank that was left empty, where the separators or the alignment show exactly one.

use super::strings::is_one_of;
use super::tally::is_square;
use super::tokens::Token;

/// The first and last place that a cell takes in its row.
type Span = [usize; 2];

fn is_padding(letter: char) -> bool {
    matches!(letter, '"' | '\'') || (letter.is_whitespace() && !matches!(letter, '\t' | '\n' | '\r'))
}

/// The separators among some characters, up to the first that is neither one nor padding, and that character.
fn separators(letters: &mut dyn Iterator<Item = char>, separator: char) -> (usize, Option<char>) {
    let mut count = 0;
    for letter in letters {
        if letter != separator && !is_padding(letter) {
            return (count, Some(letter));
        }
        count += usize::from(letter == separator);
    }
    (count, None)
}

/// Each cell's field, and the row's last. With no separator: each cell's columns, and the last that the row could reach.
fn spans(text: &str, row: &[Token], separator: Option<char>) -> (Vec<Span>, usize) {
    let after = &text[row[row.len() - 1].end()..];
    let Some(separator) = separator else {
        let line_start = text[..row[0].start].bytes().rev().take(200).position(|byte| matches!(byte, b'\n' | b'\r'));
        let indent = line_start.unwrap_or(row[0].start);
        let span = |cell: &Token| [cell.start, cell.end().max(cell.start + 1) - 1].map(|at| at + indent - row[0].start);
        return (row.iter().map(span).collect(), if after.starts_with(' ') { usize::MAX } else { 0 });
    };
    let mut field = 0;
    let span = |cell: &Token| {
        field += separators(&mut text[..cell.start].chars().rev(), separator).0;
        [field; 2]
    };
    (row.iter().map(span).collect(), field + separators(&mut after.chars(), separator).0)
}

/// In a flat list, the one place with a separator more than it needs.
fn in_list(text: &str, row: &[Token], separator: char) -> Option<usize> {
    let spare = |(count, other): (usize, Option<char>)| count > usize::from(other.is_some_and(char::is_alphanumeric));
    let is_one_short = is_square(row.len() + 1);
    let mut places = (0..=row.len()).filter(|&place| match row.get(place) {
        Some(cell) => {
            (place > 0 || is_one_short) && spare(separators(&mut text[..cell.start].chars().rev(), separator))
        }
        None => is_one_short && spare(separators(&mut text[row[place - 1].end()..].chars(), separator)),
    });
    places.next().filter(|_| places.next().is_none() && !is_square(row.len()))
}

/// The row and the place in it.
pub fn find(text: &str, grid: &[Vec<Token>]) -> Option<(usize, usize)> {
    let full = grid.iter().max_by_key(|row| row.len()).filter(|row| row.len() > 1)?;
    let (width, between) = (full.len(), text.get(full[0].end()..full[1].start)?);
    let separator = [',', ';', '|', '&', '\t'].into_iter().find(|&separator| is_one_of(separator, between));
    if let [row] = grid {
        return Some((0, in_list(text, row, separator?)?));
    }
    let mut short = (0..grid.len()).filter(|&row| grid[row].len() != width);
    let row = short.next().filter(|&row| grid[row].len() + 1 == width && short.next().is_none())?;
    let (own, reach) = spans(text, &grid[row], separator);
    let others: Vec<_> = grid.iter().filter(|row| row.len() == width).map(|row| spans(text, row, separator)).collect();
    let lines_up =
        |[from, to]: Span, column: usize| others.iter().all(|(row, _)| from <= row[column][1] && row[column][0] <= to);
    let fits = |&place: &usize| (0..width - 1).all(|cell| lines_up(own[cell], cell + usize::from(cell >= place)));
    // A row that merely stops short may have lost a leading space instead, so the empty cell must take up room.
    let has_room = |&place: &usize| match (separator, own.get(place)) {
        (Some(_), _) => others.iter().any(|other| other.1 == reach),
        (None, Some(next)) => next[0] >= place.checked_sub(1).map_or(0, |last| own[last][1] + 2) + 2,
        (None, None) => reach > 0,
    };
    let mut places = (0..width).filter(fits).filter(has_room);
    places.next().filter(|_| places.next().is_none()).map(|place| (row, place))
}
