//! A textbook search as a record of every node, made by watching the real engine.
//!
//! A step is one expansion. Whatever happens after expansion n begins, and before the next does, belongs to step n.

mod csv;
mod record;
mod recorder;

pub use record::{Expansion, NodeFate, Trace, TraceNode, TracePass};
use recorder::Recorder;

use crate::error::{Result, refusal};
use crate::heuristic::{Estimator, PerTile, in_moves};
use crate::puzzle::{Board, Tile};
use crate::search::Progress;
use crate::solve::{Request, SearchAlgorithm, shared_store};
use strum::VariantArray;

/// Larger boards cannot be read in a tree, and their records would be huge.
pub const MAX_TRACED_CELLS: usize = 25;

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
    let (mut engine, mut progress) = (request.engine(shared_store()), Progress::Paused);
    while progress == Progress::Paused && recorder.nodes() < max_nodes {
        let budget = if engine.findings().tables.awaited.is_some() { u64::MAX } else { 1 };
        progress = engine.advance(budget, Some(&mut recorder));
        if let Some(error) = engine.findings().heuristic.and_then(Estimator::failure) {
            return Err(error.clone());
        }
    }
    Ok(Trace {
        truncated: progress == Progress::Paused,
        stopped_by: if let Progress::Stopped(limit) = progress { Some(limit) } else { None },
        tile_costs: tile_costs(engine.findings().heuristic, &request.goal),
        ..recorder.finish(request.discipline())
    })
}
