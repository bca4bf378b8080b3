//! What a trace holds.

use crate::names::named_enum;
use crate::puzzle::Board;
use crate::search::Limit;
use crate::solve::Advice;

named_enum! {
    /// What became of a node when it was produced.
    pub enum NodeFate {
        /// Put on the frontier.
        Enqueued,
        /// Enqueued by a cheaper path than an earlier node's.
        Improved,
        /// Dropped in favour of an earlier node.
        Duplicate,
        /// Dropped by a deepening search, because its f is above the bound.
        OverBound,
        /// Recognised as the goal on generation.
        Goal,
    }
}

/// One node of the search tree.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TraceNode {
    /// The node that produced it. A root has none.
    pub parent: Option<usize>,
    /// The way the blank moved from the parent.
    #[serde(rename = "move")]
    pub letter: Option<char>,
    /// The node's state.
    pub board: Board,
    /// The moves from the start.
    pub g: u32,
    /// The estimate of the moves left.
    pub h: f64,
    /// The priority, as the algorithm weighs g and h.
    pub f: f64,
    /// What became of it when it was produced.
    pub fate: NodeFate,
    /// The node with the same board that it improved on, or was dropped for.
    pub earlier: Option<usize>,
    /// The step at which it was produced.
    pub born: usize,
    /// The step at which it was taken from the frontier.
    pub removed: Option<usize>,
    /// The step at which a cheaper path replaced it on the frontier.
    pub replaced: Option<usize>,
    /// In a graph search, of two nodes on the frontier the one with the lower order leaves first.
    pub order: usize,
}

/// One step of the search.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Expansion {
    /// The node that was expanded.
    pub node: usize,
    /// The children that it produced, in this step or, in a deepening search, later ones.
    pub children: u64,
    /// The size of the frontier once the children have joined it. In a deepening search, the path down to this node.
    pub frontier: u64,
}

/// One pass of a deepening search.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TracePass {
    /// The largest f allowed, or for `ids` the depth limit.
    pub bound: f64,
    /// The start's node in this pass.
    pub root: usize,
}

/// A search, recorded node by node.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Trace {
    /// In the order produced. Other fields name a node by its index here.
    pub nodes: Vec<TraceNode>,
    /// In the order made.
    pub expansions: Vec<Expansion>,
    /// Empty unless the search deepens.
    pub passes: Vec<TracePass>,
    /// The goal's node, if the record reaches it.
    pub goal: Option<usize>,
    /// Whether the record reached its cap before the search ended.
    pub truncated: bool,
    /// The limit that ended the search, if one did.
    pub stopped_by: Option<Limit>,
    /// Present with `stopped_by`: why, and what to change.
    pub advice: Option<Advice>,
    /// Whether `keep-cheapest` takes a cheaper path to a board that has been expanded.
    pub reopens: bool,
    /// By tile, then cell: what a tile there adds to h. Conflicts and patterns add more. Empty without a built-in h.
    pub tile_costs: Vec<f64>,
}
