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

/// For each cell, the chance of each tile.
#[derive(Clone)]
pub struct Chances(Vec<Vec<f32>>);

pub struct Assignment {
    pub tiles: Vec<Tile>,
    /// The log of the odds that the cells are a board.
    pub evidence: f32,
    pub doubtful: Vec<usize>,
}

impl Chances {
    /// The mean of several looks at each cell.
    pub fn new(cells: &[&[Sight]]) -> Self {
        let chance = |sight: &Sight, tile: usize| match tile {
            // A program may print its gap as 0 or as a sign. It may print the highest number too, but that is also what
            // a larger board shows with a row out of the picture, so it is never enough to be sure.
            0 => sight.empty() + sight.number(0) + 0.5 * sight.other() + 0.02 * sight.number(cells.len()),
            _ => sight.number(tile),
        };
        let mean =
            |sights: &[Sight], tile| sights.iter().map(|sight| chance(sight, tile)).sum::<f32>() / sights.len() as f32;
        Self(
            cells
                .iter()
                .map(|sights| (0..cells.len()).map(|tile| mean(sights, tile) + LEAST_CHANCE).collect())
                .collect(),
        )
    }

    pub fn assign(&self) -> Assignment {
        let Self(chances) = self;
        let count = chances.len();
        let (_, tiles) =
            kuhn_munkres(&Matrix::from_fn(count, count, |(cell, tile)| (1e3 * chances[cell][tile].ln()) as i32));
        let own = |cell: usize| chances[cell][tiles[cell]];
        let could_swap = |cell: usize, other: usize| {
            other != cell
                && own(cell) * own(other) < SURE_ODDS * chances[cell][tiles[other]] * chances[other][tiles[cell]]
        };
        let least =
            if (0..count).filter(|&cell| own(cell) < SURE_CHANCE).count() > 1 { SURE_CHANCE } else { LONE_CHANCE };
        Assignment {
            evidence: (0..count).map(|cell| ((own(cell) + SMUDGE_CHANCE) / NEUTRAL_CHANCE).ln()).sum(),
            doubtful: (0..count)
                .filter(|&cell| own(cell) < least || (0..count).any(|other| could_swap(cell, other)))
                .collect(),
            tiles: tiles.iter().map(|&tile| tile as Tile).collect(),
        }
    }
}
