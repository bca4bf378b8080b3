//! The engine that keeps one board and never goes back to another: hill climbing and simulated annealing.
//!
//! Annealing that has gone cold takes no uphill move, so it ends as a hill climb. Either then stops on the goal or on a
//! true local minimum.

use std::ops::ControlFlow::{self, Break, Continue};

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::observer::{Entry, Fate, Note, Observer, Produced, Silent, Trial, Turn};
use super::{Engine, Findings, Limit, Problem, Progress, Stats};
use crate::heuristic::{Estimate, Heuristic, in_moves};
use crate::puzzle::{Board, Direction};

/// The schedule, in moves of middling cost: the temperature falls by this factor with each child tried.
const FIRST_TEMPERATURE: f64 = 2.0;
const COOLING: f64 = 0.9999;
const LAST_TEMPERATURE: f64 = 0.2;

struct Annealing {
    random: Pcg32,
    temperature: f64,
    last_temperature: f64,
}

/// A move, with its cost and the estimate after it.
type Child = (Direction, u32, Estimate);

pub struct LocalSearch {
    problem: Problem,
    stats: Stats,
    annealing: Option<Annealing>,
    walk: Vec<Direction>,
    board: Board,
    g: u32,
    estimate: Estimate,
    ending: Option<Progress>,
}

impl Engine for LocalSearch {
    fn advance(&mut self, budget: u64, observer: Option<&mut dyn Observer>) -> Progress {
        let mut silent = Silent;
        let observer = observer.unwrap_or(&mut silent);
        if self.stats.enqueued == 0 {
            self.estimate = self.problem.heuristic.evaluate(self.board.tiles());
            observer.produce(Produced::start(self.estimate));
            self.stats.add_to_frontier(0);
        }
        self.ending = (0..budget).try_for_each(|_| self.step(observer)).break_value();
        self.stats.memory_bytes = self.walk.len();
        self.ending.unwrap_or(Progress::Paused)
    }

    fn findings(&self) -> Findings<'_> {
        let walk_if = |ending| (self.ending == Some(ending)).then_some(&self.walk[..]);
        Findings {
            path: walk_if(Progress::Solved),
            dead_end: walk_if(Progress::Stopped(Limit::LocalMinimum)),
            heuristic: Some(&self.problem.heuristic),
            ..Findings::of(&self.stats)
        }
    }
}

impl LocalSearch {
    /// With a seed, it anneals.
    pub fn new(problem: Problem, seed: Option<u64>) -> Self {
        let (cheapest, dearest) = problem.costs.range(problem.goal.shape());
        let scale = f64::from(cheapest + dearest) / 2.0;
        let annealing = seed.map(|seed| Annealing {
            random: Pcg32::seed_from_u64(seed),
            temperature: FIRST_TEMPERATURE * scale,
            last_temperature: LAST_TEMPERATURE * scale,
        });
        let board = problem.start.clone();
        Self { problem, stats: Stats::default(), annealing, walk: Vec::new(), board, g: 0, estimate: 0, ending: None }
    }

    fn step(&mut self, observer: &mut dyn Observer) -> ControlFlow<Progress> {
        let entry = self.walk.len() as Entry;
        if self.board == self.problem.goal {
            self.stats.frontier = 0;
            observer.remove(entry, Turn::Goal);
            return Break(Progress::Solved);
        }
        self.problem.limits.check_nodes(&self.stats)?;
        // Annealing may try many children of one board, which is expanded once.
        if self.stats.frontier > 0 {
            self.stats.frontier = 0;
            self.stats.expanded += 1;
            observer.remove(entry, Turn::Expanded);
        }
        let is_legal = |&direction: &Direction| self.board.shape().neighbour(self.board.blank(), direction).is_some();
        let moves: Vec<Direction> = self.problem.conventions.move_order.0.into_iter().filter(is_legal).collect();
        let child = |direction| {
            let (cost, estimate) = self.problem.child(&self.board, self.estimate, direction)?;
            Some((direction, cost, estimate))
        };
        let Some(annealing) = self.annealing.as_mut().filter(|it| it.temperature >= it.last_temperature) else {
            let children: Vec<Child> = moves.into_iter().filter_map(child).collect();
            return self.climb(&children, observer);
        };
        // The draws are taken from the generator's own output, which no release of a library changes.
        let mut draw = || f64::from(annealing.random.next_u32()) / 2_f64.powi(32);
        let (pick, draw) = ((draw() * moves.len() as f64) as usize, draw());
        let Some(child) = child(moves[pick]) else { return Continue(()) };
        let (temperature, rise) = (annealing.temperature, in_moves(child.2.saturating_sub(self.estimate)));
        annealing.temperature *= COOLING;
        // The platform's own `exp` may differ in its last digit from one machine to the next.
        let chance = libm::exp(-rise / temperature);
        self.produce(child, draw < chance, observer);
        observer.note(Note::Trial(Trial { temperature, chance, draw }));
        if draw < chance {
            self.take(child);
        }
        Continue(())
    }

    fn climb(&mut self, children: &[Child], observer: &mut dyn Observer) -> ControlFlow<Progress> {
        let best = children.iter().copied().min_by_key(|child| child.2).filter(|child| child.2 < self.estimate);
        // No child is taken until all have been seen.
        let has_room = self.problem.limits.generated - self.stats.generated >= children.len() as u64;
        for &child in children {
            self.problem.limits.check_nodes(&self.stats)?;
            self.produce(child, has_room && Some(child) == best, observer);
        }
        let Some(best) = best else { return Break(Progress::Stopped(Limit::LocalMinimum)) };
        self.take(best);
        Continue(())
    }

    fn produce(&mut self, (direction, cost, estimate): Child, is_taken: bool, observer: &mut dyn Observer) {
        self.stats.generated += 1;
        let (depth, fate) = (self.walk.len() as u32 + 1, if is_taken { Fate::Enqueued } else { Fate::OverBound });
        observer.produce(Produced { direction: Some(direction), depth, g: self.g + cost, estimate, fate });
    }

    fn take(&mut self, (direction, cost, estimate): Child) {
        self.board.slide(direction);
        self.walk.push(direction);
        (self.g, self.estimate) = (self.g + cost, estimate);
        self.stats.add_to_frontier(self.walk.len() as u32);
    }
}
