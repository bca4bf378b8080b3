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
    /// Dropped for its f, or passed over by a local search.
    OverBound,
    /// Recognised as the goal on generation.
    Goal,
}

/// The start, or a child of the node most recently expanded at the depth above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Produced {
    pub direction: Option<Direction>,
    pub depth: u32,
    pub g: u32,
    pub estimate: Estimate,
    pub fate: Fate,
}

impl Produced {
    pub fn start(estimate: Estimate) -> Self {
        Self { direction: None, depth: 0, g: 0, estimate, fate: Fate::Enqueued }
    }
}

/// How simulated annealing decided on a child. It is taken if `draw` is less than `chance`.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trial {
    /// In the units of h.
    pub temperature: f64,
    /// exp(−rise / temperature), or 1 if h does not rise.
    pub chance: f64,
    /// From 0 to 1.
    pub draw: f64,
}

/// What only some kinds of search have to tell.
#[derive(Clone, Copy)]
pub enum Note {
    /// The node just produced has its parent's stored f, which is above its own.
    Inherited(Priority),
    /// The node just expanded is to be left once all its children are above this.
    Limit(Priority),
    /// This entry's children are forgotten, and it is waiting again with the least of their values.
    BackedUp(Entry, Priority),
    /// About the node just produced.
    Trial(Trial),
    /// The end that what follows belongs to. Each numbers its own entries.
    Side { is_backward: bool },
    /// These entries, of the start's side and the goal's, hold the same board.
    Met([Entry; 2]),
}

/// What became of an entry when its turn came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Expanded,
    AtDepthLimit,
    Goal,
}

pub trait Observer {
    /// Whether an engine may skip what it works out only to tell.
    fn is_silent(&self) -> bool {
        false
    }

    /// A graph search begins, and says whether a cheaper path to an expanded board will put it on the frontier again.
    fn begin_graph_search(&mut self, _reopens: bool) {}

    fn begin_iteration(&mut self, _bound: Priority) {}

    fn produce(&mut self, _node: Produced) {}

    fn remove(&mut self, _entry: Entry, _turn: Turn) {}

    fn note(&mut self, _note: Note) {}
}

pub struct Silent;

impl Observer for Silent {
    #[inline]
    fn is_silent(&self) -> bool {
        true
    }
}
