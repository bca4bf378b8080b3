//! Forbids the sequences of moves that only repeat others, after Taylor and Korf (1993).
//!
//! Order paths by length, and then by their directions as a dictionary would. The first path to each board is
//! *canonical*, and so is every stretch of it: a stretch that had an earlier twin could be swapped for that twin. A
//! search of the short paths from every cell finds the stretches that are not, and a search that avoids them still
//! reaches every board by a shortest path.
//!
//! A state of the automaton is the longest ending of the path so far that begins such a stretch. It saves as many nodes
//! as a transposition table of 2¹⁵ boards, with less work for each, and the two together save only 7% more.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::memory::{Refused, grow, has_headroom, reserved};
use crate::puzzle::{Direction, Shape};

/// A move, with the state that it leads to.
///
/// ```text
/// 31                  17 16       14 13    7 6                    2 1         0
/// | the next first edge | how many |  zero  | the blank's new cell | direction |
/// ```
pub type Edge = u32;
/// The bits that name the move. A caller may use the seven above them.
pub const MOVE_BITS: u32 = 7;

pub struct Automaton {
    /// Each state's are together, in the order of `Direction::ALL`. There is slack at the end, to read four at a time.
    edges: Vec<Edge>,
    /// By cell, the way into the state that has no moves behind it.
    starts: Vec<Edge>,
}

const NONE: u32 = u32::MAX;

/// A canonical path.
#[derive(Clone, Copy)]
struct Path {
    /// For each cell, five bits for the cell where its tile began.
    board: u128,
    /// The paths without the last move, without the first, and with one more.
    prefix: u32,
    suffix: u32,
    longer: [u32; 4],
    blank: u8,
    is_state: bool,
}

impl Path {
    fn hash(&self) -> u64 {
        FxBuildHasher.hash_one(self.board)
    }
}

/// The shortest first, and those of one length from one cell in dictionary order.
fn canonical_paths(shape: Shape, longest: usize) -> Result<Vec<Path>, Refused> {
    let unmoved = (0..shape.cells()).map(|cell| (cell as u128) << (5 * cell)).sum();
    let empty = Path { board: unmoved, prefix: NONE, suffix: NONE, longer: [NONE; 4], blank: 0, is_state: true };
    let mut paths: Vec<Path> = (0..shape.cells() as u8).map(|blank| Path { blank, ..empty }).collect();
    // The index of the path to each board that has been reached.
    let (mut reached, mut first) = (HashTable::<u32>::new(), 0);
    for _ in 0..longest {
        // After its first move, a canonical path has at most three ways to go on.
        reached.try_reserve(3 * (paths.len() - first), |&path| paths[path as usize].hash()).map_err(|_| Refused)?;
        has_headroom()?;
        for index in std::mem::replace(&mut first, paths.len())..paths.len() {
            let Path { board, suffix, blank, .. } = paths[index];
            for direction in Direction::ALL {
                let Some(target) = shape.neighbour(blank.into(), direction) else { continue };
                let suffix = paths.get(suffix as usize).map_or(target as u32, |path| path.longer[direction as usize]);
                if suffix == NONE {
                    continue;
                }
                let swap = (board >> (5 * blank) ^ board >> (5 * target)) & 31;
                let (board, blank) = (board ^ swap << (5 * blank) ^ swap << (5 * target), target as u8);
                let path = Path { board, prefix: index as u32, suffix, blank, is_state: false, ..empty };
                let is_same =
                    |&other: &u32| (paths[other as usize].board, paths[other as usize].blank) == (board, blank);
                if board == unmoved || reached.find(path.hash(), is_same).is_some() {
                    let mut prefix = index;
                    while !std::mem::replace(&mut paths[prefix].is_state, true) {
                        prefix = paths[prefix].prefix as usize;
                    }
                } else {
                    grow(&mut paths, 1)?;
                    paths[index].longer[direction as usize] = paths.len() as u32;
                    reached.insert_unique(path.hash(), paths.len() as u32, |&other| paths[other as usize].hash());
                    paths.push(path);
                }
            }
        }
    }
    Ok(paths)
}

impl Automaton {
    /// Forbids the repeats of up to `longest` moves. With 2, that is the move that undoes the last.
    pub fn new(shape: Shape, longest: usize) -> Result<Self, Refused> {
        let (paths, mut length) = (canonical_paths(shape, longest)?, 0);
        // By path, the way into its state.
        let mut entries: Vec<Edge> = reserved(paths.len())?;
        for path in &paths {
            let count = path.longer.iter().filter(|&&longer| longer != NONE).count() as u32;
            let own = length << 17 | count << 14 | u32::from(path.blank) << 2;
            entries.push(if path.is_state { own } else { entries[path.suffix as usize] });
            length += if path.is_state { count } else { 0 };
        }
        assert!(length < 1 << 15, "an edge must be able to number the others");
        let mut edges = Vec::new();
        for path in paths.iter().filter(|path| path.is_state) {
            let onward = (0..).zip(path.longer).filter(|&(_, longer)| longer != NONE);
            edges.extend(onward.map(|(direction, longer)| entries[longer as usize] | direction));
        }
        edges.extend([0; 4]);
        Ok(Self { edges, starts: entries[..shape.cells()].to_vec() })
    }

    pub fn start(&self, cell: usize) -> Edge {
        self.starts[cell]
    }

    /// Four edges, and how many of them may follow this one.
    #[inline]
    pub fn onward(&self, edge: Edge) -> ([Edge; 4], usize) {
        let first = edge as usize >> 17;
        (*self.edges[first..].first_chunk().expect("there is slack at the end"), edge as usize >> 14 & 7)
    }
}
