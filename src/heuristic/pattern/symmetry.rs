//! Turns a board so that its goal's blank is in a standard cell. A 4×4 has three, and a 5×5 six.
//!
//! Where two turnings do that, as with a blank on a diagonal, they give two independent lookups in the same tables.

use super::bit_tables::{BitTables, Placement, rank};
use super::partition::BIT_TABLE_CELLS;
use crate::puzzle::{BLANK, Board, Tile};

/// A power of two, so that an index needs no bounds check.
const ROOM: usize = BIT_TABLE_CELLS.next_power_of_two();

#[derive(Clone, Copy)]
pub struct Symmetry {
    /// Where each cell is, once turned.
    cells: [u8; ROOM],
    /// Each tile's home, once turned.
    homes: [u8; ROOM],
    /// The cell that each turned one came from.
    sources: [u8; ROOM],
}

impl Symmetry {
    /// Every turning that takes the goal's blank to the lowest cell that it can reach. There is at least one.
    pub fn all(goal: &Board) -> Vec<Self> {
        let (shape, homes) = (goal.shape(), goal.positions());
        let turned = |turning: usize| {
            let mut symmetry = Self { cells: [0; ROOM], homes: [0; ROOM], sources: [0; ROOM] };
            for cell in 0..shape.cells() {
                let (row, col) = shape.locate(cell);
                let row = if turning & 1 == 0 { row } else { shape.rows() - 1 - row };
                let col = if turning & 2 == 0 { col } else { shape.cols() - 1 - col };
                let image = if turning & 4 == 0 { row * shape.cols() + col } else { col * shape.cols() + row };
                (symmetry.cells[cell], symmetry.sources[image]) = (image as u8, cell as u8);
            }
            homes.iter().enumerate().for_each(|(tile, &home)| symmetry.homes[tile] = symmetry.cells[home]);
            symmetry
        };
        let mut symmetries: Vec<Self> = (0..if shape.rows() == shape.cols() { 8 } else { 4 }).map(turned).collect();
        let lowest = symmetries.iter().map(Self::goal_blank).min();
        symmetries.retain(|symmetry| Some(symmetry.goal_blank()) == lowest);
        symmetries
    }

    #[inline]
    pub fn turn(&self, cell: usize) -> usize {
        self.cells[cell % ROOM].into()
    }

    pub fn goal_blank(&self) -> usize {
        self.homes[usize::from(BLANK)].into()
    }

    pub fn blank(&self, tiles: &[Tile]) -> usize {
        self.cells[tiles.iter().position(|&tile| tile == BLANK).unwrap_or(0)].into()
    }

    pub fn pattern_of(&self, tables: &BitTables, tile: Tile) -> usize {
        tables.owners[usize::from(self.homes[usize::from(tile)])].into()
    }

    pub fn placement(&self, tables: &BitTables, pattern: usize, tiles: &[Tile]) -> Placement {
        let (mut filled, mut sequence, mut length) = (0, [0; ROOM], 0);
        for (cell, &source) in self.sources[..tiles.len()].iter().enumerate() {
            let home = self.homes[usize::from(tiles[usize::from(source)]) % ROOM];
            let belongs = tables.patterns[pattern].home.filled >> home & 1;
            filled |= belongs << cell;
            sequence[length % ROOM] = home.into();
            length += belongs as usize;
        }
        Placement { filled, row: tables.patterns[pattern].home.row + rank(sequence[..length].iter().copied()) }
    }
}
