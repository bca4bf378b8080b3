//! A textbook search as a record of every node, made by watching the real engine.
//!
//! A step is one expansion. Whatever happens after expansion n begins, and before the next does, belongs to step n.

mod csv;
mod record;
mod recorder;

pub(crate) use csv::decimal;
pub use record::{Expansion, NodeFate, Trace, TraceNode, TracePass};
use recorder::Recorder;

use crate::error::{Result, refusal};
use crate::heuristic::{Estimator, PerTile, in_moves};
use crate::memory::room_for;
use crate::puzzle::{Board, Tile};
use crate::solve::{Advice, Request, Run, SearchAlgorithm, SolveResult};
use strum::VariantArray;

/// Larger boards cannot be read in a tree, and their records would be huge.
pub const MAX_TRACED_CELLS: usize = 25;
/// The cap when none is asked for. It is enough for any search of a 3×3 that remembers its boards, and JavaScript can
/// still hold an object for each node.
const DEFAULT_CAP: usize = 1_000_000;
/// What a recorded node takes, with its board and its share of the other lists.
const NODE_BYTES: usize = size_of::<TraceNode>() + 100;
const NODES_PER_CHECK: usize = 1024;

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

/// Records a textbook search until it ends or has produced about `max_nodes` nodes. The cap is lower if memory
/// runs short, and `usize::MAX` stands for a million. An unsolvable board has no nodes.
///
/// # Errors
/// For `auto` and `beam`, a board above 25 cells, or a caller's heuristic that fails.
pub fn trace(request: &Request, max_nodes: usize) -> Result<Trace> {
    if !request.traits().is_textbook() {
        let textbook = SearchAlgorithm::VARIANTS.iter().filter(|algorithm| algorithm.traits().is_textbook());
        let names: Vec<String> = textbook.map(ToString::to_string).collect();
        return Err(refusal!(BadOption, "only a textbook search can be traced; choose from {}", names.join(", ")));
    }
    if request.start.tiles().len() > MAX_TRACED_CELLS {
        return Err(refusal!(
            TooLarge,
            "a search can be traced on boards of up to {MAX_TRACED_CELLS} cells, such as 5x5"
        ));
    }
    if !request.start.can_reach(&request.goal) {
        return Ok(Trace::default());
    }
    let mut recorder = Recorder::new(request.start.clone(), request.weights());
    let (mut run, mut has_ended) = (Run::new(request.clone()), false);
    let (most, mut assured) = (if max_nodes == usize::MAX { DEFAULT_CAP } else { max_nodes }, 0);
    while !has_ended && recorder.nodes() < most {
        if recorder.nodes() >= assured {
            assured += NODES_PER_CHECK;
            // The record's lists double as they grow, and its CSV is still to be written.
            if room_for(2 * assured * NODE_BYTES).is_err() {
                break;
            }
        }
        has_ended = run.work(Some(&mut recorder))?;
    }
    let SolveResult { stopped_by, advice, .. } = run.result();
    Ok(Trace {
        truncated: !has_ended,
        stopped_by,
        advice: advice.map(Advice::without_auto),
        tile_costs: tile_costs(run.heuristic(), &request.goal),
        ..recorder.finish(request.discipline())
    })
}
