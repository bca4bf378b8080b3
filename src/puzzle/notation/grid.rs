//! Reads some rows as one board: as numbers, as digits run together, or with an empty cell for the blank.

use super::rows::Row;
use super::tokens::{MAX_DIGIT_CELLS, digits, number};
use super::{Draft, Found};
use crate::error::{Error, quoted, refusal};
use crate::puzzle::{Board, MAX_CELLS, MAX_SIDE};

type Placed<T> = Result<T, (usize, Error)>;

impl Found {
    /// Whether it holds each tile once, whatever its shape.
    pub(super) fn is_complete(&self) -> bool {
        self.draft.as_ref().is_ok_and(|draft| Board::is_permutation(&draft.numbers))
    }
}

pub fn read_grid(rows: &[Row]) -> Found {
    let found = |reading: Placed<Draft>| match reading {
        Ok(draft) => Found { line: rows[0].line, draft: Ok(draft) },
        Err((line, error)) => Found { line, draft: Err(error) },
    };
    if rows.len() > MAX_CELLS || rows.iter().map(|row| row.cells.len()).sum::<usize>() > MAX_CELLS + 1 {
        let error = refusal!(TooLarge, "there are too many tiles; the largest board is {MAX_SIDE}x{MAX_SIDE}");
        return found(Err((rows[0].line, error)));
    }
    let as_numbers = found(read_numbers(rows));
    if as_numbers.is_complete() { as_numbers } else { read_digits(rows).map_or(as_numbers, found) }
}

fn read_numbers(rows: &[Row]) -> Placed<Draft> {
    let mut grid = Vec::with_capacity(rows.len());
    for row in rows {
        let tile = |text| number(text).ok_or_else(|| (row.line, refusal!(BadBoard, "{} is not a tile", quoted(text))));
        grid.push(row.cells.iter().map(|cell| tile(cell.text)).collect::<Placed<Vec<u32>>>()?);
    }
    if grid.iter().all(|row| row.len() == 1) {
        return Ok(Draft { numbers: grid.concat(), cols: None });
    }
    if !grid.iter().flatten().any(|&tile| tile == 0)
        && let Some((row, place)) = empty_cell(rows)
    {
        grid[row].insert(place, 0);
    }
    rectangle(&grid, |row| rows[row].line)
}

/// Each cell is a row of digits, as in `413 726 058`, or the one cell is the whole board.
fn read_digits(rows: &[Row]) -> Option<Placed<Draft>> {
    if rows.len() > 1 && rows.iter().any(|row| row.cells.len() > 1) {
        return None;
    }
    let grid: Vec<Vec<u32>> =
        rows.iter().flat_map(|row| &row.cells).map(|cell| digits(cell.text)).collect::<Option<_>>()?;
    if grid.iter().map(Vec::len).sum::<usize>() > MAX_DIGIT_CELLS {
        let error = refusal!(
            BadBoard,
            "digits run together can write only {MAX_DIGIT_CELLS} cells; put spaces or commas between the tiles"
        );
        return grid.iter().all(|row| row.len() > 2).then_some(Err((rows[0].line, error)));
    }
    Some(rectangle(&grid, |row| rows[row.min(rows.len() - 1)].line))
}

fn rectangle(grid: &[Vec<u32>], line_of: impl Fn(usize) -> usize) -> Placed<Draft> {
    Draft::from_rows(grid).map_err(|error| (line_of(Draft::odd_row(grid).unwrap_or(0)), error))
}

/// The row and the place in it of a cell that was left empty, if the layout shows exactly one.
fn empty_cell(rows: &[Row]) -> Option<(usize, usize)> {
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    if let [row] = rows {
        // Only separators can show an empty cell in a flat list, and only those have places that count up by one.
        let (first, last) = (row.cells[0].span[0] as usize, row.cells[width - 1].span[1] as usize);
        let is_one_short = (width + 1).isqrt().pow(2) == width + 1;
        let place = if last - first == width {
            row.cells.iter().enumerate().position(|(index, cell)| cell.span[0] as usize != first + index)?
        } else if last - first + 1 == width && is_one_short && row.reach as usize == width {
            if first == 1 { 0 } else { width }
        } else {
            return None;
        };
        return (width > 2).then_some((0, place));
    }
    let mut short = rows.iter().enumerate().filter(|(_, row)| row.cells.len() != width);
    let (index, row) = short.next().filter(|(_, row)| row.cells.len() + 1 == width && short.next().is_none())?;
    let lines_up = |cell: usize, column: usize| {
        let [from, to] = row.cells[cell].span;
        let mut others = rows.iter().filter(|other| other.cells.len() == width).map(|other| other.cells[column].span);
        others.all(|[other_from, other_to]| from <= other_to && other_from <= to)
    };
    let fits = |&place: &usize| (0..width - 1).all(|cell| lines_up(cell, cell + usize::from(cell >= place)));
    // A row that merely stops short may have lost a leading space instead, so its end must show the empty cell.
    let shows = |&place: &usize| place < width - 1 || row.reach > row.cells[width - 2].span[1];
    let mut places = (0..width).filter(fits).filter(shows);
    places.next().filter(|_| places.next().is_none()).map(|place| (index, place))
}
