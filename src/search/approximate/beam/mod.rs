//! Beam search that always arrives: when the beam stops making headway, one line is finished by construction and a new
//! beam takes on the smaller board that is left.

mod boards;
mod layers;
mod push_layers;
mod scoring;
mod selection;

use super::constructive::Construction;
use crate::memory::Refused;
use crate::puzzle::{Board, Direction, Metric, Shape};
use crate::search::{Engine, Findings, Limit, Limits, Observer, Progress, Stats};
use layers::Layers;
use push_layers::PushLayers;
use scoring::Weights;
#[cfg(not(target_arch = "wasm32"))]
pub use scoring::fit::fit_beam_weights;

/// The moves without a better board that are borne, and the further ones for each row and column.
const PATIENCE: usize = 30;
const PATIENCE_PER_LINE: usize = 4;
/// The same in pushes, whatever the size, since one push crosses the board.
const PATIENCE_IN_PUSHES: usize = 60;

/// Whether the handicaps are due at this depth. The larger a board, the more moves it takes to change it, and the more that
/// they cost to work out. A push is several moves.
fn refreshes_handicaps(shape: Shape, metric: Metric, depth: usize) -> bool {
    let cells_per_depth = if metric == Metric::Pushes { 36 } else { 12 };
    depth.is_multiple_of(shape.cells().div_ceil(cells_per_depth))
}

/// One beam, on what is left of the board. A depth is a move or a push.
trait Beam {
    fn depth(&self) -> usize;
    fn is_solved(&self) -> bool;
    /// How many depths have passed without a better board. A beam that has died out will never find one.
    fn idle_depths(&self) -> usize;
    /// Goes one depth further, generating at most `allowance` boards and keeping at most `width`.
    fn deepen(&mut self, width: usize, allowance: u64, stats: &mut Stats) -> Result<(), Refused>;
    /// The moves to the best board yet.
    fn best_path(&self) -> Vec<Direction>;
}

pub struct BeamSearch {
    metric: Metric,
    stats: Stats,
    path: Option<Vec<Direction>>,
    /// The boards kept at each depth. It may be lowered at any time, and raised as far as it began.
    pub width: usize,
    pub max_width: usize,
    limits: Limits,
    construction: Construction,
    /// The depth of its path.
    constructed: usize,
    layers: Option<Box<dyn Beam>>,
}

impl BeamSearch {
    /// The width is cut down to what fits the memory limit.
    pub fn new(start: &Board, goal: &Board, metric: Metric, width: usize, limits: Limits) -> Self {
        let bytes = match (metric, start.manhattan_distance(goal)) {
            (Metric::Moves, distance) => Layers::bytes_per_node(start.shape(), 4 * distance),
            (Metric::Pushes, distance) => PushLayers::bytes_per_node(start.shape(), distance),
        };
        let width = width.min(limits.memory_bytes / bytes);
        Self {
            metric,
            constructed: 0,
            stats: Stats { enqueued: 1, ..Stats::default() },
            path: None,
            width,
            max_width: width,
            limits,
            construction: Construction::new(start, goal),
            layers: None,
        }
    }

    /// The moves or pushes made so far.
    pub fn depth(&self) -> usize {
        self.constructed + self.layers.as_ref().map_or(0, |layers| layers.depth())
    }

    /// Lets it generate no more than this many further nodes.
    pub fn allow(&mut self, nodes: u64) {
        self.limits.generated = self.stats.generated.saturating_add(nodes);
    }

    fn deepen(&mut self) -> Result<(), Refused> {
        let layers = if let Some(layers) = &mut self.layers {
            layers
        } else {
            let (start, goal) = self.construction.remainder();
            self.layers.insert(match self.metric {
                Metric::Moves => Box::new(Layers::new(&start, &goal, self.max_width, Weights::FITTED)?),
                Metric::Pushes => Box::new(PushLayers::new(&start, &goal, self.max_width)?),
            })
        };
        let allowance = self.limits.generated - self.stats.generated;
        layers.deepen(self.width.clamp(1, self.max_width), allowance, &mut self.stats)?;
        let area = &self.construction.area;
        let patience = match self.metric {
            Metric::Moves => PATIENCE + PATIENCE_PER_LINE * (area.rows.len() + area.cols.len()),
            Metric::Pushes => PATIENCE_IN_PUSHES,
        };
        if layers.is_solved() || layers.idle_depths() > patience {
            self.construction.play(layers.best_path());
            self.layers = None;
            self.construction.advance();
            self.constructed = self.metric.of(&self.construction.path);
        }
        self.stats.max_depth = self.stats.max_depth.max(self.depth() as u32);
        Ok(())
    }
}

impl Engine for BeamSearch {
    fn findings(&self) -> Findings<'_> {
        Findings { path: self.path.as_deref(), proves_bounds: true, ..Findings::of(&self.stats) }
    }

    /// Generates about `budget` nodes, but a whole depth unless the node limit falls within it.
    fn advance(&mut self, budget: u64, _: Option<&mut dyn Observer>) -> Progress {
        let pause_at = self.stats.generated.saturating_add(budget);
        while self.stats.generated < pause_at {
            if self.construction.board == self.construction.goal {
                self.path = Some(self.construction.path.clone());
                return Progress::Solved;
            }
            if self.stats.generated >= self.limits.generated {
                return Progress::Stopped(Limit::Nodes);
            }
            if self.max_width == 0 {
                return Progress::Stopped(Limit::Memory);
            }
            if let Err(refused) = self.deepen() {
                return refused.into();
            }
        }
        Progress::Paused
    }
}
