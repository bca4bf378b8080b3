//! A window on a textbook search. It is a generic parameter, so a search that nobody watches pays nothing.

use super::Priority;
use crate::heuristic::Estimate;
use crate::puzzle::Direction;

/// A node's number among those enqueued, from 0.
pub type Entry = u32;

/// What became of a node when it was produced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Enqueued,
    /// Enqueued by a cheaper path than this earlier entry for the same board.
    Improved(Entry),
    /// Dropped in favour of this earlier entry.
    Duplicate(Entry),
    OverBound,
    /// Recognised as the goal on generation.
    Goal,
}

/// The start, or a child of the node most recently expanded at the depth above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Produced {
    pub direction: Option<Direction>,
    pub depth: u32,
    pub estimate: Estimate,
    pub fate: Fate,
}

/// What became of an entry when its turn came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Expanded,
    AtDepthLimit,
    Goal,
}

pub trait Observer {
    /// A graph search begins, and says whether a cheaper path to an expanded board will put it on the frontier again.
    fn begin_graph_search(&mut self, _reopens: bool) {}

    fn begin_iteration(&mut self, _bound: Priority) {}

    fn produce(&mut self, _node: Produced) {}

    fn remove(&mut self, _entry: Entry, _turn: Turn) {}
}

pub struct Silent;

impl Observer for Silent {}
