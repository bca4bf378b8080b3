//! The legal moves from each cell, in the chosen order, worked out once.

use crate::puzzle::{Direction, MoveOrder, Shape};

/// One move of the blank.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// The cell that the blank moves to.
    pub target: u16,
    /// Where the list of the moves that may follow this one begins.
    pub following: u16,
    /// `None` ends a list.
    pub direction: Option<Direction>,
    /// The children that count as generated once this one is, or at the end of a list, all of them.
    pub generated: u8,
}

/// What becomes of the move that undoes the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undoing {
    Listed,
    /// It is left out, but counts as generated.
    Counted,
    Skipped,
}

/// Room for four moves and the mark that ends them.
const LIST_LENGTH: usize = 5;
/// A list for each way of arriving at a cell, and one for starting there.
const LISTS_PER_CELL: usize = 5;

pub struct Successors {
    pub edges: Vec<Edge>,
}

impl Successors {
    pub fn new(shape: Shape, order: MoveOrder, undoing: Undoing) -> Self {
        let mut edges = vec![Edge::default(); shape.cells() * LISTS_PER_CELL * LIST_LENGTH];
        for cell in 0..shape.cells() {
            let targets = order.0.map(|direction| Some((direction, shape.neighbour(cell, direction)?)));
            for arrival in Direction::ALL.map(Some).into_iter().chain([None]) {
                let (mut slot, mut generated) = (Self::list(cell, arrival), 0);
                for &(direction, target) in targets.iter().flatten() {
                    let treatment = if arrival == Some(direction.opposite()) { undoing } else { Undoing::Listed };
                    generated += u8::from(treatment != Undoing::Skipped);
                    if treatment == Undoing::Listed {
                        let following = Self::list(target, Some(direction)) as u16;
                        edges[slot] = Edge { target: target as u16, following, direction: Some(direction), generated };
                        slot += 1;
                    }
                }
                edges[slot].generated = generated;
            }
        }
        Self { edges }
    }

    /// Where the moves begin for a blank that came to `cell` by `arrival`.
    #[inline]
    pub fn list(cell: usize, arrival: Option<Direction>) -> usize {
        (cell * LISTS_PER_CELL + arrival.map_or(4, |direction| direction as usize)) * LIST_LENGTH
    }
}
