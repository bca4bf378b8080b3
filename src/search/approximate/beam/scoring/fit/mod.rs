//! Fits the score's weights by self-play, on seeded boards. It takes the same steps on every machine.
//!
//! Of the boards that a beam holds at one depth, one turns out to lie on the path that it finds. A good score would have
//! picked that one out. So a board's chance of being it is taken to be in proportion to exp(−rank / `UNIT`), and the loss is
//! minus the logarithm of the chance that the right board had. Its gradient is that board's terms, less the mean terms of
//! boards drawn by their chances. After each round of games the weights take a step of Adagrad (Duchi, Hazan and Singer,
//! 2011), and the next round is played with them.

mod game;
mod orbits;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::tiles::{EUCLIDEAN, SQUARED, TILE_TERMS};
use super::weights::{SIDES, size_of_board};
use super::{UNIT, Weights, local, tiles};
use crate::puzzle::{Difficulty, NamedGoal, Shape, Shuffler};

/// The beams' width, and the rounds. Narrow beams teach the most for their time, and wide ones then see further.
const STAGES: [(usize, usize); 2] = [(64, 10_000), (512, 1600)];
/// A round has a game on each of these, and on one of the others in turn.
const SHAPES: [(usize, usize); 7] = [(5, 5), (6, 6), (6, 6), (6, 6), (7, 7), (7, 7), (7, 7)];
const OTHER_SHAPES: [(usize, usize); 8] = [(10, 10), (4, 4), (3, 7), (9, 9), (2, 8), (4, 7), (8, 8), (3, 4)];
const LEARNING_RATE: f32 = 0.22;
/// Where each sum of squared gradients starts. It keeps a rare term's first few steps small.
const DAMPING: f32 = 40.0;
const ROUNDS_PER_REPORT: usize = 200;

/// How the fit stands.
pub struct FitReport {
    /// The beams' width.
    pub width: usize,
    /// How many rounds have been played at that width, and how many will be.
    pub rounds: (usize, usize),
    /// The moves in a round, since the last report. It falls as the weights improve.
    pub mean_moves: f64,
}

/// The lists have a number for each orbit of local terms, and then for each term of each size's tiles.
struct Fit {
    orbits: Vec<Option<usize>>,
    first_tile_weight: usize,
    weights: Vec<f32>,
    squared_gradients: Vec<f32>,
    shuffler: Shuffler,
    random: Pcg32,
}

impl Fit {
    /// It starts from distance alone, which is enough for a beam to make headway.
    fn new() -> Self {
        let (orbits, first_tile_weight) = orbits::orbits();
        let mut weights = vec![0.0; first_tile_weight + SIDES.len() * TILE_TERMS];
        for set in weights[first_tile_weight..].chunks_mut(TILE_TERMS) {
            (set[EUCLIDEAN], set[SQUARED]) = (1.0, 3.0);
        }
        let (squared_gradients, shuffler) = (vec![DAMPING; weights.len()], Shuffler::new(1));
        Self { orbits, first_tile_weight, weights, squared_gradients, shuffler, random: Pcg32::seed_from_u64(1) }
    }

    /// See `Weights`.
    fn file(&self) -> Vec<u8> {
        let byte = |orbit: usize| ((UNIT * self.weights[orbit]).round() as i8).cast_unsigned();
        let floats = self.weights[self.first_tile_weight..].iter().flat_map(|weight| weight.to_le_bytes());
        self.orbits.iter().map(|orbit| orbit.map_or(0, byte)).chain(floats).collect()
    }

    /// Plays a game on a new board, adds to the gradient, and gives the game's moves.
    fn play(&mut self, shape: Shape, weights: Weights, width: usize, gradient: &mut [f32]) -> usize {
        let solved = NamedGoal::BlankLast.board(shape);
        let shuffled = self.shuffler.shuffle(&solved, Difficulty::Uniform);
        // `auto` runs half of its beams backwards, and then the goal's blank may be anywhere.
        let (start, goal) = if self.random.random() { (&shuffled, &solved) } else { (&solved, &shuffled) };
        let (homes, first) = (goal.positions(), self.first_tile_weight + size_of_board(shape) * TILE_TERMS);
        game::play((start, goal), weights, width, &mut self.random, |scoring, board, factor| {
            local::terms(shape, scoring.classes_of(board), |term| {
                gradient[self.orbits[term].expect("a board's pairs all have two tiles")] += factor;
            });
            tiles::terms(goal, &homes, scoring.tiles_of(board), |(term, size)| gradient[first + term] += factor * size);
        })
    }

    /// Gives the moves of all its games.
    fn round(&mut self, number: usize, width: usize) -> usize {
        let (file, mut gradient, mut moves) = (self.file(), vec![0.0; self.weights.len()], 0);
        let weights = Weights(file[..].try_into().expect("a file has one length"));
        for (rows, cols) in SHAPES.into_iter().chain([OTHER_SHAPES[number % OTHER_SHAPES.len()]]) {
            moves += self.play(Shape::new(rows, cols).expect("these are shapes"), weights, width, &mut gradient);
        }
        for ((weight, squares), slope) in self.weights.iter_mut().zip(&mut self.squared_gradients).zip(gradient) {
            *squares += slope * slope;
            *weight -= LEARNING_RATE * slope / squares.sqrt();
        }
        moves
    }

    /// The weights jitter about the best ones, so a stage ends on their mean over its second half.
    fn stage(&mut self, width: usize, rounds: usize, mut report: impl FnMut(FitReport)) {
        let (mut means, mut moves) = (self.weights.clone(), 0);
        for round in 1..=rounds {
            moves += self.round(round, width);
            let count = round.saturating_sub(rounds / 2).max(1) as f32;
            means.iter_mut().zip(&self.weights).for_each(|(mean, weight)| *mean += (weight - *mean) / count);
            if round.is_multiple_of(ROUNDS_PER_REPORT) {
                let mean_moves = std::mem::take(&mut moves) as f64 / ROUNDS_PER_REPORT as f64;
                report(FitReport { width, rounds: (round, rounds), mean_moves });
            }
        }
        self.weights = means;
    }
}

/// Gives the bytes of the beam's `weights.bin`.
pub fn fit_beam_weights(mut report: impl FnMut(FitReport)) -> Vec<u8> {
    let mut fit = Fit::new();
    for (width, rounds) in STAGES {
        fit.stage(width, rounds, &mut report);
    }
    fit.file()
}

#[test]
#[ignore = "slow: it plays some hundreds of games"]
fn a_few_rounds_shorten_the_paths_on_other_boards_and_repeat() {
    let moves = |file: &[u8]| {
        let (mut judge, shape) = (Fit { shuffler: Shuffler::new(2), ..Fit::new() }, Shape::new(5, 5).unwrap());
        let (weights, mut gradient) = (Weights(file.try_into().unwrap()), judge.weights.clone());
        (0..100).map(|_| judge.play(shape, weights, 64, &mut gradient)).sum::<usize>()
    };
    let fitted = |rounds| {
        let mut fit = Fit::new();
        fit.stage(32, rounds, drop);
        fit.file()
    };
    assert_eq!(fitted(3), fitted(3));
    let [unfitted, briefly, shipped] = [&fitted(0)[..], &fitted(100), Weights::FITTED.0].map(moves);
    assert!(briefly < unfitted && shipped < briefly, "{unfitted}, {briefly} and {shipped} moves");
}
