//! Follows boards through the one-bit tables, many moves at a time.
//!
//! A board is looked up in each *view*, which is a symmetry that keeps the goal's blank in place, and the greater
//! estimate counts. A lookup is a chain of reads, each of which may wait for memory, so it is cut into stages:
//! `Lookup::begin`, and then a `Step`'s `number`, `locate` and `finish`. A caller takes many steps through each stage in a
//! short loop with no branch on what is read, and the waits overlap.

use std::sync::Arc;

use super::automaton::MOVE_BITS;
use super::bit_tables::{BitTables, Move, Placement};
use super::partition::{BIT_TABLE_CELLS, MAX_PATTERNS};
use super::symmetry::Symmetry;
use crate::puzzle::{BLANK, Board, Direction};

/// The most that are used.
pub const VIEWS: usize = 2;
const PARTS: usize = VIEWS * MAX_PATTERNS;
const MOVES: usize = 1 << MOVE_BITS;

/// Where one pattern's tiles are in one view, and its table's value for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
struct Part {
    filled: u32,
    row: u16,
    distance: u16,
}

/// A board, as the tables see it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternState {
    /// By view, then pattern.
    parts: [Part; PARTS],
    /// By cell and then view, the part that the tile belongs to. The blank's cell is left as it was.
    owners: [[u8; VIEWS]; BIT_TABLE_CELLS],
}

impl PatternState {
    /// By view, the moves that the board needs at least. A view that is not used says 0.
    #[inline]
    pub fn estimates(&self) -> [u16; VIEWS] {
        std::array::from_fn(|view| {
            self.parts[view * MAX_PATTERNS..][..MAX_PATTERNS].iter().map(|part| part.distance).sum()
        })
    }

    pub fn hash(&self) -> u32 {
        let mix = |hash: u64, part: &Part| {
            (hash.rotate_left(32) ^ u64::from(part.filled) << 16 ^ u64::from(part.row))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (self.parts[..MAX_PATTERNS].iter().fold(0, mix) >> 32) as u32
    }
}

/// What one move does to one part.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Step {
    /// It has the old row until the step is numbered, and the old distance until it is finished.
    part: Part,
    /// The number of its set of filled cells, which `locate` turns into that of its entry.
    place: u32,
    /// The part's, in a state.
    index: u8,
    /// The blank's new cell, in this view.
    blank: u8,
    /// See `Move::places`.
    places: u8,
    /// Once it is finished, what it adds to the view's estimate: 1 or −1.
    pub change: i8,
}

impl Step {
    #[inline]
    pub fn number(&mut self, tables: &BitTables) {
        self.place = tables.set_number(self.part.filled);
        self.part.row = tables.reordered(self.part.row, self.places);
    }

    #[inline]
    pub fn locate(&mut self, tables: &BitTables) {
        self.place = tables.entry(self.part.row, tables.group_number(self.place, self.blank.into()));
    }

    #[inline]
    pub fn finish(&mut self, tables: &BitTables) {
        self.change = 2 * i8::from(tables.is_above(self.place, self.part.distance.into())) - 1;
        self.part.distance = self.part.distance.wrapping_add_signed(self.change.into());
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct ViewedMove {
    /// What the tile does, and the cell that it leaves, in this view.
    tile_move: Move,
    blank: u8,
    /// The tile's place in a state's `owners`, laid flat.
    owner: u8,
    /// The tile's cells on the board itself.
    from: u8,
    to: u8,
}

pub struct Lookup {
    pub tables: Arc<BitTables>,
    views: Vec<Symmetry>,
    moves: [ViewedMove; VIEWS * MOVES],
}

impl Lookup {
    pub fn new(tables: &Arc<BitTables>, goal: &Board) -> Self {
        let (shape, views) = (goal.shape(), Symmetry::all(goal).into_iter().take(VIEWS).collect::<Vec<_>>());
        let mut moves = [ViewedMove::default(); VIEWS * MOVES];
        for (view, symmetry) in views.iter().enumerate() {
            for (from, direction) in (0..shape.cells()).flat_map(|from| Direction::ALL.map(|way| (from, way))) {
                let Some(to) = shape.neighbour(from, direction.opposite()) else { continue };
                moves[view * MOVES + 4 * from + direction as usize] = ViewedMove {
                    tile_move: Move::new(symmetry.turn(from), symmetry.turn(to)),
                    blank: symmetry.turn(from) as u8,
                    owner: (VIEWS * from + view) as u8,
                    from: from as u8,
                    to: to as u8,
                };
            }
        }
        Self { tables: tables.clone(), views, moves }
    }

    /// A goal with no symmetry has only one.
    pub fn views(&self) -> usize {
        self.views.len()
    }

    /// A board's state from scratch.
    pub fn evaluate(&self, board: &Board) -> PatternState {
        let mut state = PatternState::default();
        for (view, symmetry) in self.views.iter().enumerate() {
            for (owners, &tile) in state.owners.iter_mut().zip(board.tiles()).filter(|(_, tile)| **tile != BLANK) {
                owners[view] = (view * MAX_PATTERNS + symmetry.pattern_of(&self.tables, tile)) as u8;
            }
            for pattern in 0..self.tables.patterns.len() {
                let placement @ Placement { filled, row } = symmetry.placement(&self.tables, pattern, board.tiles());
                let distance = self.tables.distance(pattern, placement, symmetry.blank(board.tiles()));
                state.parts[view * MAX_PATTERNS + pattern] = Part { filled, row, distance: distance as u16 };
            }
        }
        state
    }

    /// `viewed_move` is the view's number above the `MOVE_BITS` of an edge.
    #[inline]
    pub fn begin(&self, state: &PatternState, viewed_move: u8, step: &mut Step) {
        let ViewedMove { tile_move, blank, owner, .. } = self.moves[usize::from(viewed_move)];
        let index = state.owners.as_flattened()[usize::from(owner)];
        let part = state.parts[usize::from(index) % PARTS];
        step.part = Part { filled: tile_move.applied_to(part.filled), ..part };
        (step.index, step.blank, step.places) = (index, blank, tile_move.places(part.filled));
    }

    /// Makes `child` the state after a move, from a finished step for each view.
    #[inline]
    pub fn slide(&self, parent: &PatternState, child: &mut PatternState, viewed_move: u8, steps: [&Step; VIEWS]) {
        // Copied whole, a state is large enough to become a call out of the wasm.
        (child.parts, child.owners) = (parent.parts, parent.owners);
        for step in steps {
            child.parts[usize::from(step.index) % PARTS] = step.part;
        }
        let ViewedMove { from, to, .. } = self.moves[usize::from(viewed_move)];
        child.owners[usize::from(to)] = parent.owners[usize::from(from)];
    }
}
