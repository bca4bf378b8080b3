//! Takahashi's walking distance, for sides of up to 4.
//!
//! Know each tile only by its home row, and let any tile of the row above or below the blank change places with it. The
//! fewest such moves bound the vertical ones, and the same with columns bounds the horizontal ones. A state of that
//! simpler puzzle is how many tiles of each home line are in each line: 16 counts of 4 bits, with 24,964 states on a 4×4.

use rustc_hash::FxHashMap;

use super::{Estimate, Heuristic, ONE_MOVE, Slide};
use crate::puzzle::{BLANK, Board, Shape, Tile};

const MAX_LINES: usize = 4;

/// The simpler puzzle of the rows, or of the columns.
struct Axis {
    /// The line of each cell.
    lines: Vec<usize>,
    /// The home line of each tile.
    homes: Vec<usize>,
    distances: FxHashMap<u64, u8>,
}

/// One tile's part of a state.
fn unit(line: usize, home: usize) -> u64 {
    1 << (4 * (line * MAX_LINES + home))
}

impl Axis {
    fn new(goal: &Board, lines: Vec<usize>) -> Self {
        let homes = goal.positions().into_iter().map(|cell| lines[cell]).collect();
        let last = lines[lines.len() - 1];
        let mut axis = Self { lines, homes, distances: FxHashMap::default() };
        let mut queue = vec![(axis.state(goal.tiles()), axis.homes[0], 0)];
        axis.distances.insert(queue[0].0, 0);
        for next in 0.. {
            let Some(&(state, blank, distance)) = queue.get(next) else { break };
            for line in [blank.wrapping_sub(1), blank + 1].into_iter().filter(|&line| line <= last) {
                for home in (0..=last).filter(|&home| state & (15 * unit(line, home)) != 0) {
                    let after = state - unit(line, home) + unit(blank, home);
                    axis.distances.entry(after).or_insert_with(|| {
                        queue.push((after, line, distance + 1));
                        distance + 1
                    });
                }
            }
        }
        axis
    }

    fn state(&self, tiles: &[Tile]) -> u64 {
        let part =
            |(&tile, &line): (&Tile, &usize)| u64::from(tile != BLANK) * unit(line, self.homes[usize::from(tile)]);
        tiles.iter().zip(&self.lines).map(part).sum()
    }

    fn distance(&self, state: u64) -> Estimate {
        Estimate::from(self.distances[&state]) * ONE_MOVE
    }
}

pub struct WalkingDistance([Axis; 2]);

impl WalkingDistance {
    pub fn suits(shape: Shape) -> bool {
        shape.rows().max(shape.cols()) <= MAX_LINES
    }

    pub fn new(goal: &Board) -> Self {
        let (rows, cols) = (0..goal.tiles().len()).map(|cell| goal.shape().locate(cell)).unzip();
        Self([Axis::new(goal, rows), Axis::new(goal, cols)])
    }
}

impl Heuristic for WalkingDistance {
    fn evaluate(&self, tiles: &[Tile]) -> Estimate {
        self.0.iter().map(|axis| axis.distance(axis.state(tiles))).sum()
    }

    fn update(&self, before: Estimate, tiles: &[Tile], Slide { tile, from, to }: Slide) -> Estimate {
        let axis = &self.0[usize::from(self.0[0].lines[from] == self.0[0].lines[to])];
        let (state, home) = (axis.state(tiles), axis.homes[usize::from(tile)]);
        before - axis.distance(state) + axis.distance(state - unit(axis.lines[from], home) + unit(axis.lines[to], home))
    }
}
