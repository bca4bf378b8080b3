//! A textbook search as a record of every node, made by watching the real engine.
//!
//! A step is one expansion. Whatever happens after expansion n begins, and before the next does, belongs to step n.

use std::fmt::Write;

use crate::error::{Result, refusal};
use crate::heuristic::{Estimator, PerTile, in_moves};
use crate::names::named_enum;
use crate::puzzle::{Board, Tile};
use crate::search::observer::{Entry, Fate, Produced, Turn};
use crate::search::{Observer, Priority, Progress, Weights};
use crate::solve::Request;
use crate::solve::engine::Engine;

/// Larger boards cannot be read in a tree, and their records would be huge.
const MAX_CELLS: usize = 25;

named_enum! {
    /// What became of a node when it was produced.
    pub enum NodeFate {
        Enqueued,
        /// Enqueued by a cheaper path than an earlier node's.
        Improved,
        /// Dropped in favour of an earlier node.
        Duplicate,
        OverBound,
        /// Recognised as the goal on generation.
        Goal,
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TraceNode {
    pub parent: Option<usize>,
    /// The way the blank moved from the parent.
    #[serde(rename = "move")]
    pub letter: Option<char>,
    pub board: Board,
    pub g: u32,
    pub h: f64,
    pub f: f64,
    pub fate: NodeFate,
    /// The node with the same board that it improved on, or was dropped for.
    pub earlier: Option<usize>,
    /// The steps at which it was produced, was taken from the frontier, and was replaced there.
    pub born: usize,
    pub removed: Option<usize>,
    pub replaced: Option<usize>,
    /// In a graph search, of two nodes on the frontier the one with the lower order leaves first.
    pub order: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Expansion {
    pub node: usize,
    /// The children that it produced, in this step or, in a deepening search, later ones.
    pub children: u64,
    /// The size of the frontier at the end of the step.
    pub frontier: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TracePass {
    pub bound: f64,
    pub root: usize,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Trace {
    /// In the order produced. Other fields name a node by its index here.
    pub nodes: Vec<TraceNode>,
    pub expansions: Vec<Expansion>,
    /// Empty unless the search deepens.
    pub passes: Vec<TracePass>,
    pub goal: Option<usize>,
    /// Whether the record reached its cap before the search ended.
    pub truncated: bool,
    /// By tile, then cell: what a tile there adds to h. Conflicts and patterns add more. Empty without a built-in h.
    pub tile_costs: Vec<f64>,
}

struct Recorder {
    trace: Trace,
    start: Board,
    weights: Weights,
    /// The node of each entry, with its priority and estimate.
    entries: Vec<(usize, Priority, u32)>,
    /// The latest expansion at each depth, which is the parent of what is produced below it.
    lineage: Vec<usize>,
    open: u64,
}

impl Recorder {
    fn note_frontier(&mut self) {
        let Trace { expansions, passes, nodes, .. } = &mut self.trace;
        if let Some(latest) = expansions.last_mut() {
            latest.frontier = if passes.is_empty() { self.open } else { u64::from(nodes[latest.node].g) + 1 };
        }
    }
}

impl Observer for Recorder {
    fn begin_iteration(&mut self, bound: Priority) {
        self.trace.passes.push(TracePass { bound: Weights::in_moves(bound), root: self.trace.nodes.len() });
    }

    fn produce(&mut self, Produced { direction, depth, estimate, fate }: Produced) {
        let Trace { nodes, expansions, .. } = &mut self.trace;
        let (id, step, priority) = (nodes.len(), expansions.len(), self.weights.priority(depth, estimate));
        let parent = direction.map(|_| {
            let expansion = &mut expansions[self.lineage[depth as usize - 1]];
            expansion.children += 1;
            expansion.node
        });
        let mut board = parent.map_or(&self.start, |parent| &nodes[parent].board).clone();
        if let Some(direction) = direction {
            board.slide(direction);
        }
        let node_of = |entry: Entry| Some(self.entries[entry as usize].0);
        let (fate, earlier) = match fate {
            Fate::Enqueued => (NodeFate::Enqueued, None),
            Fate::Improved(entry) => (NodeFate::Improved, node_of(entry)),
            Fate::Duplicate(entry) => (NodeFate::Duplicate, node_of(entry)),
            Fate::OverBound => (NodeFate::OverBound, None),
            Fate::Goal => (NodeFate::Goal, None),
        };
        if matches!(fate, NodeFate::Enqueued | NodeFate::Improved) {
            self.entries.push((id, priority, estimate));
            match earlier.map(|earlier| &mut nodes[earlier]).filter(|earlier| earlier.removed.is_none()) {
                Some(stale) => stale.replaced = Some(step),
                None => self.open += 1,
            }
        }
        let (h, f) = (in_moves(estimate), Weights::in_moves(priority));
        let letter = direction.map(crate::Direction::letter);
        nodes.push(TraceNode {
            parent,
            letter,
            board,
            g: depth,
            h,
            f,
            fate,
            earlier,
            born: step,
            removed: None,
            replaced: None,
            order: 0,
        });
        if fate == NodeFate::Goal {
            self.trace.goal = Some(id);
        }
        self.note_frontier();
    }

    fn remove(&mut self, entry: Entry, turn: Turn) {
        let node = self.entries[entry as usize].0;
        if turn == Turn::Expanded {
            let depth = self.trace.nodes[node].g as usize;
            self.lineage.resize(self.lineage.len().max(depth + 1), 0);
            self.lineage[depth] = self.trace.expansions.len();
            self.trace.expansions.push(Expansion { node, children: 0, frontier: 0 });
        } else if turn == Turn::Goal {
            self.trace.goal = Some(node);
        }
        self.trace.nodes[node].removed = Some(self.trace.expansions.len());
        self.open -= 1;
        self.note_frontier();
    }
}

fn tile_costs(heuristic: Option<&Estimator>, goal: &Board) -> Vec<f64> {
    let manhattan = PerTile::manhattan(goal);
    let table = match heuristic {
        Some(Estimator::PerTile(table)) => table,
        Some(Estimator::LinearConflict(_) | Estimator::Pattern(_)) => &manhattan,
        _ => return Vec::new(),
    };
    let cells = goal.tiles().len();
    (0..cells * cells).map(|index| in_moves(table.cost((index / cells) as Tile, index % cells))).collect()
}

/// Records a textbook search until it ends or has produced about `max_nodes` nodes. An unsolvable board has none.
///
/// # Errors
/// For `auto` and `beam`, a board above 25 cells, or a caller's heuristic that fails.
pub fn trace(request: &Request, max_nodes: usize) -> Result<Trace> {
    if !request.algorithm.is_textbook() {
        return Err(refusal!(
            BadOption,
            "only a textbook search can be traced; choose astar, idastar, bfs, dfs, ids, ucs or greedy"
        ));
    }
    if request.start.tiles().len() > MAX_CELLS {
        return Err(refusal!(TooLarge, "a search can be traced on boards of up to {MAX_CELLS} cells, such as 5x5"));
    }
    if !request.start.can_reach(&request.goal) {
        return Ok(Trace::default());
    }
    let (start, weights) = (request.start.clone(), request.weights());
    let mut recorder =
        Recorder { trace: Trace::default(), start, weights, entries: Vec::new(), lineage: Vec::new(), open: 0 };
    let (mut engine, mut progress) = (Engine::new(request), Progress::Paused);
    while progress == Progress::Paused && recorder.trace.nodes.len() < max_nodes {
        progress = engine.advance(request, if engine.building().is_some() { u64::MAX } else { 1 }, &mut recorder);
        if let Some(error) = engine.heuristic().and_then(Estimator::failure) {
            return Err(error.clone());
        }
    }
    let Recorder { mut trace, mut entries, .. } = recorder;
    if let Engine::Graph(search) = &engine {
        entries
            .sort_unstable_by_key(|&(node, priority, estimate)| search.discipline.precedence(priority, estimate, node));
        entries.iter().enumerate().for_each(|(order, &(node, ..))| trace.nodes[node].order = order);
    }
    Ok(Trace {
        truncated: progress == Progress::Paused,
        tile_costs: tile_costs(engine.heuristic(), &request.goal),
        ..trace
    })
}

/// Values here are whole millionths. Printing them as floats would add a large formatter to the wasm.
fn decimal(value: f64) -> String {
    let millionths = (value * 1e6).round() as u64;
    let text = format!("{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl Trace {
    /// A row for each expansion. No field needs quoting, since all are numbers or boards.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("step,board,g,h,f,children,frontier\n");
        for (step, Expansion { node, children, frontier }) in (1..).zip(&self.expansions) {
            let TraceNode { board, g, h, f, .. } = &self.nodes[*node];
            let (h, f) = (decimal(*h), decimal(*f));
            writeln!(csv, "{step},{board},{g},{h},{f},{children},{frontier}").expect("a string takes any text");
        }
        csv
    }
}
