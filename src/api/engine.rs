//! Picks the engine for a request, and gives them all one face.

use super::{Algorithm, HeuristicChoice, HeuristicName, Request};
use crate::heuristic::{Custom, Estimator, LinearConflict, PerTile};
use crate::puzzle::{Board, Direction};
use crate::search::{DeepeningSearch, Discipline, GraphSearch, Observer, Priority, Problem, Progress, Stats, Weights};

pub enum Engine {
    Graph(Box<GraphSearch>),
    Deepening(Box<DeepeningSearch>),
}

pub fn estimator(choice: Option<HeuristicChoice>, goal: &Board) -> Estimator {
    match choice {
        None => Estimator::Zero,
        Some(HeuristicChoice::Function(function)) => Estimator::Custom(Custom::new(function, goal.shape())),
        Some(HeuristicChoice::Named(name)) => match name {
            HeuristicName::Manhattan => Estimator::PerTile(PerTile::manhattan(goal)),
            HeuristicName::Misplaced => Estimator::PerTile(PerTile::misplaced(goal)),
            HeuristicName::Euclidean => Estimator::PerTile(PerTile::euclidean(goal)),
            HeuristicName::LinearConflict => Estimator::LinearConflict(LinearConflict::new(goal)),
        },
    }
}

impl Engine {
    pub fn new(request: &Request) -> Self {
        if request.algorithm == Algorithm::Auto {
            let small = request.start.shape().cells() <= 16;
            let (algorithm, alpha) = if small { (Algorithm::Idastar, 1.0) } else { (Algorithm::Astar, 1.6) };
            let mut request = Request { algorithm, alpha, ..request.clone() };
            request.options.heuristic = Some(HeuristicName::LinearConflict.into());
            return Self::new(&request);
        }
        let problem = Problem {
            start: request.start.clone(),
            goal: request.goal.clone(),
            heuristic: estimator(request.heuristic(), &request.goal),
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

    pub fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> Progress {
        match self {
            Self::Graph(search) => search.advance(budget, observer),
            Self::Deepening(search) => search.advance(budget, observer),
        }
    }

    pub fn heuristic(&self) -> &Estimator {
        match self {
            Self::Graph(search) => &search.problem.heuristic,
            Self::Deepening(search) => &search.problem.heuristic,
        }
    }

    pub fn findings(&self) -> Findings<'_> {
        let (path, stats, lower_bound, proves_bounds) = match self {
            Self::Graph(search) => (&search.path, &search.stats, search.lower_bound(), search.proves_bounds()),
            Self::Deepening(search) => (&search.path, &search.stats, search.lower_bound(), search.proves_bounds()),
        };
        Findings { path: path.as_deref(), stats, lower_bound, proves_bounds }
    }
}

/// What an engine knows so far.
pub struct Findings<'a> {
    pub path: Option<&'a [Direction]>,
    pub stats: &'a Stats,
    pub lower_bound: u32,
    /// False under the settings that are defined to prove nothing.
    pub proves_bounds: bool,
}
