//! The legal moves from each cell, in the chosen order, worked out once.

use crate::puzzle::{Direction, MoveOrder, Shape};

/// One move of the blank.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The cell that the blank moves to.
    pub target: u16,
    /// Where the list of the moves that may follow this one begins.
    pub following: u16,
    /// `None` ends a list.
    pub direction: Option<Direction>,
}

/// Room for four moves and the mark that ends them.
const LIST_LENGTH: usize = 5;
/// A list for each way of arriving at a cell, and one for starting there.
const LISTS_PER_CELL: usize = 5;

pub struct Successors {
    pub edges: Vec<Edge>,
}

impl Successors {
    pub fn new(shape: Shape, order: MoveOrder, skip_parent: bool) -> Self {
        let end = Edge { target: 0, following: 0, direction: None };
        let mut edges = vec![end; shape.cells() * LISTS_PER_CELL * LIST_LENGTH];
        for cell in 0..shape.cells() {
            for arrival in Direction::ALL.map(Some).into_iter().chain([None]) {
                let mut slot = Self::list(cell, arrival);
                for direction in order.0 {
                    let undoes = skip_parent && arrival == Some(direction.opposite());
                    if let Some(target) = shape.neighbour(cell, direction).filter(|_| !undoes) {
                        let following = Self::list(target, Some(direction)) as u16;
                        edges[slot] = Edge { target: target as u16, following, direction: Some(direction) };
                        slot += 1;
                    }
                }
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
