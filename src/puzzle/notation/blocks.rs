//! Finds where one board ends and the next begins.
//!
//! A board holds each tile once, so at most one way of grouping rows makes sense. That settles what layout alone
//! cannot: whether an empty line parts two boards, or four numbers are a 2×2 board or a row of a larger one.

use rustc_hash::FxHashSet;

use super::grid::read_grid;
use super::rows::Row;
use super::tokens::number;
use super::{Draft, Found};
use crate::error::refusal;
use crate::puzzle::{Board, MAX_CELLS, MAX_SIDE, Shape};

pub fn find_boards(rows: &[Row]) -> Vec<Found> {
    let mut found = Vec::new();
    let mut rest = rows;
    while !rest.is_empty() {
        let (block, after) = rest.split_at(block_length(rest));
        read_block(block, &mut found);
        rest = after;
    }
    found
}

/// A block runs to the next gap, and on past it while what follows can only be more of the same board.
fn block_length(rows: &[Row]) -> usize {
    let is_two_wide = rows.iter().take(2).all(|row| row.cells.len() == 2);
    let header = usize::from(!is_two_wide && size_header(&rows[0]).is_some());
    let (mut seen, mut counted) = (FxHashSet::default(), header);
    for index in (1 + header..rows.len()).filter(|&index| rows[index].after_gap) {
        let (width, before) = (rows[index].cells.len(), rows[index - 1].cells.len());
        if width.abs_diff(before) > 1 || width > MAX_SIDE || index * width > MAX_CELLS {
            return index;
        }
        seen.extend(rows[counted..index].iter().flat_map(|row| &row.cells).map(|cell| cell.text));
        counted = index;
        let following = rows[index + 1..].iter().take(MAX_SIDE).take_while(|row| !row.after_gap);
        if following.chain([&rows[index]]).flat_map(|row| &row.cells).any(|cell| seen.contains(cell.text)) {
            return index;
        }
    }
    rows.len()
}

/// The numbers of a row that could be a header: `3`, `2 4`, `2x4` or `2 x 4`.
fn size_header(row: &Row) -> Option<(usize, Option<usize>)> {
    let size = |text: &str| number(text).filter(|&size| size > 0 && text.len() < 6).map(|size| size as usize);
    match row.cells[..] {
        [only] => match only.text.split_once(['x', 'X']) {
            Some((rows, cols)) => Some((size(rows)?, Some(size(cols)?))),
            None => Some((size(only.text)?, None)),
        },
        [rows, cols] => Some((size(rows.text)?, Some(size(cols.text)?))),
        // Different sides would make this a row with a blank in it.
        [rows, by, cols] if by.text.eq_ignore_ascii_case("x") && rows.text == cols.text => {
            Some((size(rows.text)?, size(cols.text)))
        }
        _ => None,
    }
}

fn read_block(block: &[Row], found: &mut Vec<Found>) {
    let whole = read_grid(block);
    if block.len() > 1 && whole.is_complete() {
        return found.push(whole);
    }
    if block.len() == 1 || size_header(&block[0]).is_none() {
        return found.extend(read_body(block, whole));
    }
    // Before wider rows a header is plain to see. Before narrow ones it is one only if it fits.
    let width = block[0].cells.len();
    let stands_out =
        block[1].cells.len() > width.max(2) || (block[0].cells[0].text.len() < 3 && block[1].cells[0].text.len() > 2);
    if stands_out {
        let is_header =
            |row: &Row| row.cells.len() == width && row.cells[0].text.len() < 3 && size_header(row).is_some();
        let mut rest = block;
        while !rest.is_empty() {
            // A short row that ends a board, as one with an empty cell can, heads nothing.
            let heads =
                |&index: &usize| is_header(&rest[index]) && (width == 1 || read_grid(&rest[1..index]).is_complete());
            let (section, after) = rest.split_at((2..rest.len() - 1).find(heads).unwrap_or(rest.len()));
            found.extend(read_headed(section));
            rest = after;
        }
    } else {
        let headed = read_headed(block);
        found.extend(if headed.iter().all(Found::is_complete) { headed } else { read_body(block, whole) });
    }
}

/// A header gives the side, the rows and columns, the number of tiles, or the number of boards.
fn read_headed(section: &[Row]) -> Vec<Found> {
    let (header, body) = (&section[0], &section[1..]);
    let mut boards = read_body(body, read_grid(body));
    let (Some((first, second)), total) = (size_header(header), boards.len()) else { return boards };
    for board in &mut boards {
        let Ok(draft) = &mut board.draft else { continue };
        let cells = draft.numbers.len();
        let fits = match second {
            Some(cols) => {
                first.checked_mul(cols) == Some(cells) && [first, cols].contains(draft.cols.get_or_insert(cols))
            }
            None => first.checked_pow(2) == Some(cells) || [cells, cells - 1, total].contains(&first),
        };
        if !fits {
            let error =
                refusal!(BadBoard, "the size given on line {} does not fit the {cells} tiles that follow", header.line);
            board.draft = Err(error);
        }
    }
    boards
}

/// One board, grids with nothing between them, or a board to a row. `whole` is the reading as one board.
fn read_body(rows: &[Row], whole: Found) -> Vec<Found> {
    if rows.len() > 1 && whole.is_complete() {
        return vec![whole];
    }
    let width =
        rows.iter().take(2).map(|row| if let [only] = row.cells[..] { only.text.len() } else { row.cells.len() }).max();
    let heights = width.into_iter().chain((2..=MAX_SIDE).filter(|&height| rows.len().is_multiple_of(height)));
    for height in heights.filter(|&height| height > 1 && 2 * height <= rows.len()) {
        if rows.chunks(height).take(2).any(|grid| read_grid(grid).is_complete()) {
            return rows.chunks(height).map(read_grid).collect();
        }
    }
    let mut list: Vec<Found> = rows.chunks(1).map(read_grid).collect();
    drop_line_numbers(&mut list);
    let size = |found: &Found| found.draft.as_ref().map_or(0, |draft| draft.numbers.len());
    let stands_alone = |found: &Found| found.is_complete() || found.draft.as_ref().is_ok_and(is_nearly_complete);
    let alone = list.iter().filter(|found| stands_alone(found)).count();
    let is_ragged = list.iter().any(|found| size(found) != size(&list[0]));
    let is_list =
        2 * alone >= rows.len() || (is_ragged && list.iter().any(|found| size(found) > 5 && stands_alone(found)));
    if rows.len() == 1 || is_list { list } else { vec![whole] }
}

/// A row of a large grid is full of tiles too high for it; a flat board with a slip in it is not.
fn is_nearly_complete(draft: &Draft) -> bool {
    let cells = draft.numbers.len();
    cells >= 8 && draft.numbers.iter().filter(|&&tile| tile as usize > cells).count() <= 1
}

/// Rows that each hold a number and then a square board. One whose number happens to complete a longer board, as 9
/// does before 0 to 8, is read as its neighbours are.
fn drop_line_numbers(list: &mut [Found]) {
    let has_number = |draft: &Draft| {
        let tiles = &draft.numbers[1..];
        draft.cols.is_none() && tiles.len().isqrt().pow(2) == tiles.len() && Board::is_permutation(tiles)
    };
    let has_no_other_reading =
        |draft: &Draft| !Board::is_permutation(&draft.numbers) || Shape::fitting(draft.numbers.len()).next().is_none();
    let mut drafts = list.iter().filter_map(|found| found.draft.as_ref().ok());
    if drafts.any(|draft| has_number(draft) && has_no_other_reading(draft)) {
        for draft in list.iter_mut().filter_map(|found| found.draft.as_mut().ok()).filter(|draft| has_number(draft)) {
            draft.numbers.remove(0);
        }
    }
}
