//! Gives each cell a different tile. As every number appears once, a cell that is hard to read is settled by the rest.

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

use super::network::Sight;
use crate::puzzle::Tile;

/// The network is trusted only so far when it rules a number out.
const LEAST_CHANCE: f32 = 1e-6;
/// A cell counts as evidence for a board if its tile is likelier than this, and against it otherwise.
const NEUTRAL_CHANCE: f32 = 0.05;
/// Bounds what one smudged cell can count against a board.
const SMUDGE_CHANCE: f32 = 1e-3;
/// A cell is doubtful if its tile, judged alone, is less likely than this.
const SURE_CHANCE: f32 = 0.4;
/// The same if it is the only such cell, since the rest then leave it one tile.
const LONE_CHANCE: f32 = 0.03;
/// Two cells are doubtful unless their tiles are this many times likelier than if exchanged.
const SURE_ODDS: f32 = 1000.0;

pub struct Assignment {
    pub tiles: Vec<Tile>,
    /// The log of the odds that the cells are a board.
    pub evidence: f32,
    pub doubtful: Vec<usize>,
}

/// `cells` has one or more looks at each cell.
pub fn assign(cells: &[Vec<Sight>]) -> Assignment {
    let count = cells.len();
    let chance = |cell: usize, tile: usize, number: fn(&Sight, usize) -> f32| {
        // A program may print its gap as 0 or as a sign. It may print the highest number too, but that is also what
        // a keypad shows, or a larger board with a row out of the picture, so it is never enough to be sure.
        let gap = |sight: &Sight| sight.empty() + sight.number(0) + 0.5 * sight.other() + 0.02 * sight.number(count);
        let looks = cells[cell].iter().map(|sight| if tile == 0 { gap(sight) } else { number(sight, tile) });
        looks.sum::<f32>() / cells[cell].len() as f32 + LEAST_CHANCE
    };
    let chances = Matrix::from_fn(count, count, |(cell, tile)| chance(cell, tile, Sight::number_in_board));
    let (_, tiles) = kuhn_munkres(&chances.clone().map(|chance| (1e3 * chance.ln()) as i32));
    let own = |cell: usize| chances[(cell, tiles[cell])];
    let could_swap = |cell: usize, other: usize| {
        other != cell
            && own(cell) * own(other) < SURE_ODDS * chances[(cell, tiles[other])] * chances[(other, tiles[cell])]
    };
    let least = if (0..count).filter(|&cell| own(cell) < SURE_CHANCE).count() > 1 { SURE_CHANCE } else { LONE_CHANCE };
    let evidence = |cell: usize| ((chance(cell, tiles[cell], Sight::number) + SMUDGE_CHANCE) / NEUTRAL_CHANCE).ln();
    Assignment {
        evidence: (0..count).map(evidence).sum(),
        doubtful: (0..count)
            .filter(|&cell| own(cell) < least || (0..count).any(|other| could_swap(cell, other)))
            .collect(),
        tiles: tiles.iter().map(|&tile| tile as Tile).collect(),
    }
}
