//! A checked request with every default filled in.

use super::{Algorithm, HeuristicChoice, HeuristicName, Options, Preset};
use crate::error::{Result, refusal};
use crate::puzzle::notation::{BoardInput, GoalInput, settle_boards};
use crate::puzzle::{Board, Mending, MoveOrder};
use crate::search::{Conventions, Duplicates, GoalTest, Limits, TieBreak, Weights};

pub(crate) const BYTES_PER_MB: f64 = 1e6;

/// The arguments of `solve`, checked.
#[derive(Clone)]
pub struct Request {
    pub(crate) start: Board,
    pub(crate) goal: Board,
    pub(crate) algorithm: Algorithm,
    pub(crate) alpha: f64,
    pub(crate) options: Options,
}

/// What is known of a path's length before the search runs.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Guarantee {
    Shortest,
    /// At most `factor` times the shortest.
    Within {
        factor: f64,
    },
    /// Shortest if that can be proven in time, else the best found.
    BestEffort,
    /// No guarantee, because of the argument or option named.
    None {
        because: &'static str,
    },
}

/// How a request will be run, for a page to show before it is.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub start: Board,
    pub goal: Board,
    /// The start's Manhattan distance from the goal.
    pub distance: usize,
    pub algo: Algorithm,
    pub alpha: f64,
    pub conventions: Conventions,
    pub time_limit_ms: f64,
    pub max_memory_mb: f64,
    pub guarantee: Guarantee,
    /// The arguments and options that make a difference to this algorithm.
    pub applies: Vec<&'static str>,
    /// Present when the board is unsolvable.
    pub mending: Option<Mending>,
}

impl Request {
    /// Takes the arguments of [`solve`](crate::solve).
    ///
    /// # Errors
    /// When a board, a name or an option is not valid.
    pub fn new(
        start: impl Into<BoardInput>,
        goal: impl Into<GoalInput>,
        algo: impl Into<Option<Algorithm>>,
        alpha: impl Into<Option<f64>>,
        options: &Options,
    ) -> Result<Self> {
        let alpha = alpha.into().unwrap_or(1.0);
        if !(0.0..=2.0).contains(&alpha) {
            return Err(refusal!(BadOption, "alpha must be from 0 to 2; outside that, long paths would be rewarded"));
        }
        let alpha = (alpha * 1000.0).round() / 1000.0;
        let weights = Weights::from_alpha(alpha);
        let wants_astar = weights != Weights::from_alpha(1.0) || options.heuristic.is_some();
        let algorithm = algo.into().unwrap_or(if wants_astar { Algorithm::Astar } else { Algorithm::Auto });
        if algorithm == Algorithm::Idastar && weights.is_greedy() {
            return Err(refusal!(BadOption, "idastar needs an alpha below 2: at 2, a pass may never end"));
        }
        options.check_ranges()?;
        let (start, goal) = settle_boards(start.into(), goal.into(), options.cols)?;
        Ok(Self { start, goal, algorithm, alpha, options: options.clone() })
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn goal(&self) -> &Board {
        &self.goal
    }

    pub fn plan(&self) -> Plan {
        Plan {
            start: self.start.clone(),
            goal: self.goal.clone(),
            distance: self.start.manhattan_distance(&self.goal),
            algo: self.algorithm,
            alpha: self.alpha,
            conventions: self.conventions(),
            time_limit_ms: self.time_limit_ms(),
            max_memory_mb: self.max_memory_mb(),
            guarantee: self.guarantee(),
            applies: self.applicable_names(),
            mending: self.start.mending(&self.goal),
        }
    }

    pub(crate) fn conventions(&self) -> Conventions {
        let options = &self.options;
        let (move_order, tie_break, duplicates) = options.preset.map(Preset::conventions).unwrap_or_default();
        let duplicates = match (options.duplicates.or(duplicates), self.algorithm) {
            (Some(Duplicates::Allow), _) => Duplicates::Allow,
            // A deepening search remembers no boards, so it cannot keep the first or the cheapest.
            (_, Algorithm::Ids | Algorithm::Idastar) => Duplicates::SkipParent,
            (Some(chosen), _) => chosen,
            (None, Algorithm::Bfs | Algorithm::Dfs) => Duplicates::KeepFirst,
            (None, _) => Duplicates::KeepCheapest,
        };
        Conventions {
            move_order: options.move_order.or(move_order).unwrap_or(MoveOrder::LRUD),
            tie_break: options.tie_break.or(tie_break).unwrap_or(TieBreak::LowH),
            duplicates,
            goal_test: options.goal_test.unwrap_or(GoalTest::OnRemoval),
        }
    }

    /// The heuristic that guides the search, if one does.
    pub(crate) fn heuristic(&self) -> Option<HeuristicChoice> {
        let chosen = || self.options.heuristic.clone().unwrap_or(HeuristicName::Manhattan.into());
        self.algorithm.uses_heuristic().then(chosen)
    }

    pub(crate) fn weights(&self) -> Weights {
        match self.algorithm {
            Algorithm::Astar | Algorithm::Idastar => Weights::from_alpha(self.alpha),
            Algorithm::Bfs | Algorithm::Dfs | Algorithm::Ids | Algorithm::Ucs => Weights::COST_ONLY,
            Algorithm::Greedy => Weights::ESTIMATE_ONLY,
            Algorithm::Auto | Algorithm::Beam => Weights::from_alpha(1.0),
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        let limited = matches!(self.algorithm, Algorithm::Dfs | Algorithm::Ids);
        Limits {
            generated: self.options.max_nodes.unwrap_or(u64::MAX),
            memory_bytes: (self.max_memory_mb() * BYTES_PER_MB) as usize,
            depth: self.options.depth_limit.filter(|_| limited).unwrap_or(u32::MAX),
        }
    }

    /// By default, what takes about a second at most on any size of board.
    pub(crate) fn beam_width(&self) -> usize {
        self.options.beam_width.unwrap_or((100_000 / self.start.tiles().len()).min(1000))
    }

    pub(crate) fn max_memory_mb(&self) -> f64 {
        self.options.max_memory_mb.unwrap_or(256.0)
    }

    pub(crate) fn time_limit_ms(&self) -> f64 {
        let open_ended = self.algorithm == Algorithm::Auto && self.start.shape().cells() > 16;
        self.options.time_limit_ms.unwrap_or(if open_ended { 2_000.0 } else { 60_000.0 })
    }

    fn guarantee(&self) -> Guarantee {
        let weights = self.weights();
        let because = match self.algorithm {
            Algorithm::Auto => return Guarantee::BestEffort,
            Algorithm::Bfs | Algorithm::Ucs | Algorithm::Ids => return Guarantee::Shortest,
            Algorithm::Dfs | Algorithm::Greedy | Algorithm::Beam => "algo",
            _ if weights.is_greedy() => "alpha",
            _ if matches!(self.options.heuristic, Some(HeuristicChoice::Function(_))) => "heuristic",
            _ if self.conventions().duplicates == Duplicates::KeepFirst => "duplicates",
            Algorithm::Idastar if self.options.bound_step.is_some_and(|step| step > 0.0) => "boundStep",
            _ if weights.is_inflated() => return Guarantee::Within { factor: self.alpha / (2.0 - self.alpha) },
            _ => return Guarantee::Shortest,
        };
        Guarantee::None { because }
    }

    fn applicable_names(&self) -> Vec<&'static str> {
        let algorithm = self.algorithm;
        let applies = |name: &&str| match *name {
            "alpha" => algorithm.uses_alpha(),
            "heuristic" => algorithm.uses_heuristic(),
            "moveOrder" | "duplicates" | "goalTest" | "preset" => algorithm.is_textbook(),
            "tieBreak" => matches!(algorithm, Algorithm::Astar | Algorithm::Greedy | Algorithm::Ucs),
            "boundStep" => algorithm == Algorithm::Idastar,
            "depthLimit" => matches!(algorithm, Algorithm::Dfs | Algorithm::Ids),
            "tables" => algorithm == Algorithm::Auto && (self.goal.shape().rows(), self.goal.shape().cols()) == (4, 4),
            "beamWidth" => algorithm == Algorithm::Beam,
            "maxMemoryMb" => !algorithm.deepens(),
            _ => true,
        };
        Options::NAMES.iter().copied().chain(["alpha"]).filter(applies).collect()
    }
}
