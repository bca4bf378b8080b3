//! Picks the engine for a request, and gives them all one face.

use super::{Algorithm, HeuristicChoice, HeuristicName, Request, Tables, messages};
use crate::heuristic::pattern::{Key, PatternDatabase, Supply, Tier};
use crate::heuristic::{Custom, Estimator, LinearConflict, PerTile};
use crate::puzzle::Direction;
use crate::search::{
    AutoSearch, BeamSearch, DeepeningSearch, Discipline, GraphSearch, Limit, Observer, Priority, Problem, Progress,
    Stats, Weights,
};

pub enum Engine {
    /// A textbook search that waits for its tables, with the fraction built.
    Waiting(f64),
    Graph(Box<GraphSearch>),
    Deepening(Box<DeepeningSearch>),
    Beam(Box<BeamSearch>, Stats),
    Auto(Box<AutoSearch>),
}

/// What an engine knows so far.
#[derive(Default)]
pub struct Findings<'a> {
    pub path: Option<&'a [Direction]>,
    pub stats: Stats,
    pub lower_bound: u32,
    /// False under the settings that are defined to prove nothing.
    pub proves_bounds: bool,
    pub tables: Option<Tables>,
    /// Where the search could not do quite what was asked.
    pub note: Option<&'static str>,
}

impl From<Tier> for Tables {
    fn from(tier: Tier) -> Self {
        if tier == Tier::Large { Self::Large } else { Self::Standard }
    }
}

pub fn estimator(request: &Request, budget: u64) -> Supply<Estimator> {
    let goal = &request.goal;
    Supply::Ready(match request.heuristic() {
        None => Estimator::Zero,
        Some(HeuristicChoice::Function(function)) => Estimator::Custom(Custom::new(function, goal.shape())),
        Some(HeuristicChoice::Named(name)) => match name {
            HeuristicName::Manhattan => Estimator::PerTile(PerTile::manhattan(goal)),
            HeuristicName::Misplaced => Estimator::PerTile(PerTile::misplaced(goal)),
            HeuristicName::Euclidean => Estimator::PerTile(PerTile::euclidean(goal)),
            HeuristicName::LinearConflict => Estimator::LinearConflict(LinearConflict::new(goal)),
            HeuristicName::PatternDatabase => {
                return PatternDatabase::supply(goal, request.limits().memory_bytes, budget).map(Estimator::Pattern);
            }
        },
    })
}

impl Engine {
    pub fn new(request: &Request) -> Self {
        if request.algorithm.is_textbook() {
            return Self::Waiting(0.0);
        }
        if request.algorithm == Algorithm::Beam {
            let beam = BeamSearch::new(&request.start, &request.goal, request.beam_width(), request.limits());
            return Self::Beam(Box::new(beam), Stats { enqueued: 1, ..Stats::default() });
        }
        let ceiling = if request.options.tables == Some(Tables::Large) { Tier::Large } else { Tier::Standard };
        Self::Auto(Box::new(AutoSearch::new(&request.start, &request.goal, request.limits(), ceiling)))
    }

    fn textbook(request: &Request, heuristic: Estimator) -> Self {
        let problem = Problem {
            start: request.start.clone(),
            goal: request.goal.clone(),
            heuristic,
            weights: request.weights(),
            conventions: request.conventions(),
            limits: request.limits(),
        };
        let discipline = match request.algorithm {
            Algorithm::Ids => return Self::Deepening(Box::new(DeepeningSearch::new(problem, 0))),
            Algorithm::Idastar => {
                let step = request.options.bound_step.unwrap_or_default() * Weights::MOVE as f64;
                return Self::Deepening(Box::new(DeepeningSearch::new(problem, step.round() as Priority)));
            }
            Algorithm::Bfs => Discipline::Queue,
            Algorithm::Dfs => Discipline::Stack,
            _ => Discipline::Best(problem.conventions.tie_break),
        };
        Self::Graph(Box::new(GraphSearch::new(problem, discipline)))
    }

    pub fn advance(&mut self, request: &Request, budget: u64, observer: &mut impl Observer) -> Progress {
        match self {
            Self::Waiting(fraction) => match estimator(request, budget) {
                Supply::Ready(heuristic) => {
                    *self = Self::textbook(request, heuristic);
                    self.advance(request, 1, observer)
                }
                Supply::Building(built) => {
                    *fraction = built;
                    Progress::Paused
                }
                Supply::Refused => Progress::Stopped(Limit::Memory),
            },
            Self::Graph(search) => search.advance(budget, observer),
            Self::Deepening(search) => search.advance(budget, observer),
            Self::Beam(search, stats) => search.advance(budget, stats),
            Self::Auto(search) => search.advance(budget),
        }
    }

    /// Tells an engine that plans its work what share of the time limit has gone.
    pub fn set_time_spent(&mut self, share: f64) {
        if let Self::Auto(search) = self {
            search.time_spent = share;
        }
    }

    /// A textbook search's heuristic.
    pub fn heuristic(&self) -> Option<&Estimator> {
        match self {
            Self::Graph(search) => Some(&search.problem.heuristic),
            Self::Deepening(search) => Some(&search.problem.heuristic),
            Self::Waiting(_) | Self::Beam(..) | Self::Auto(_) => None,
        }
    }

    /// The tables being built, and the fraction done.
    pub fn building(&self) -> Option<(Tables, f64)> {
        match self {
            Self::Waiting(fraction) => Some((Tables::Standard, *fraction)),
            Self::Auto(search) => search.prover.building().map(|(key, fraction)| (key.tier.into(), fraction)),
            _ => None,
        }
    }

    pub fn awaited_large_tables(&self) -> Option<Key> {
        let Self::Auto(search) = self else { return None };
        search.prover.building().map(|(key, _)| key).filter(|key| key.tier == Tier::Large)
    }

    pub fn findings(&self) -> Findings<'_> {
        let (path, stats, lower_bound, proves_bounds) = match self {
            Self::Waiting(_) => return Findings::default(),
            Self::Graph(search) => (&search.path, &search.stats, search.lower_bound(), search.proves_bounds()),
            Self::Deepening(search) => (&search.path, &search.stats, search.lower_bound(), search.proves_bounds()),
            Self::Beam(search, stats) => (&search.path, stats, 0, true),
            Self::Auto(search) => {
                return Findings {
                    path: Some(&search.path),
                    stats: search.stats.clone(),
                    lower_bound: search.prover.lower_bound,
                    proves_bounds: true,
                    tables: search.prover.tier().map(Tables::from),
                    note: (search.prover.refused == Some(Tier::Large)).then_some(messages::NO_LARGE_TABLES),
                };
            }
        };
        let tables = matches!(self.heuristic(), Some(Estimator::Pattern(_))).then_some(Tables::Standard);
        Findings {
            path: path.as_deref(),
            stats: stats.clone(),
            lower_bound,
            proves_bounds,
            tables,
            note: matches!(self.heuristic(), Some(Estimator::Pattern(PatternDatabase::Singles(_))))
                .then_some(messages::NO_PATTERNS),
        }
    }
}
