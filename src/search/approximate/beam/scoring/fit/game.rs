//! One beam search, and what it teaches.

use rand::Rng;

use super::super::super::Beam;
use super::super::super::layers::Layers;
use super::super::{Scoring, UNIT, Weights};
use crate::puzzle::Board;
use crate::search::Stats;

/// The boards that are drawn from a depth, to stand for all of it.
const DRAWS: usize = 3;
/// Depths that are close together teach much the same, so only this share of them is used.
const DEPTHS_USED: f64 = 1.0 / 3.0;
/// The depths without a better board that end a game. It still teaches, as far as it got.
const PATIENCE: usize = 60;

/// Boards of the present depth, each as often as its rank makes it likely.
fn draw(layers: &Layers, random: &mut impl Rng) -> [Vec<u8>; DRAWS] {
    let least = layers.ranked().map(|(rank, _)| rank).min().unwrap_or(0);
    let (mut total, mut running_totals) = (0.0, Vec::new());
    for (rank, board) in layers.ranked() {
        total += libm::expf((least - rank) as f32 / UNIT);
        running_totals.push((total, board));
    }
    // Evenly spaced points give less noise than independent ones.
    let offset: f32 = random.random();
    std::array::from_fn(|draw| {
        let point = (draw as f32 + offset) / DRAWS as f32 * total;
        let place = running_totals.partition_point(|&(total, _)| total < point);
        running_totals[place.min(running_totals.len() - 1)].1.to_vec()
    })
}

/// Gives `learn` boards, each with the factor by which its terms add to the gradient of the loss. Returns the length of
/// the beam's path.
pub fn play(
    (start, goal): (&Board, &Board),
    weights: Weights,
    width: usize,
    random: &mut impl Rng,
    mut learn: impl FnMut(&Scoring, &[u8], f32),
) -> usize {
    let (mut layers, mut drawn) = (Layers::new(start, goal, width, weights).expect("a narrow beam fits"), Vec::new());
    while !layers.is_solved() && layers.idle_depths() < PATIENCE {
        layers.deepen(width, u64::MAX, &mut Stats::default()).expect("a narrow beam fits");
        let is_used = random.random_bool(DEPTHS_USED) && layers.ranked().next().is_some();
        drawn.push(is_used.then(|| draw(&layers, random)));
    }
    let (scoring, path, mut board) = (Scoring::new(goal, weights), layers.best_path(), start.clone());
    for (&direction, drawn) in path.iter().zip(drawn) {
        board.slide(direction);
        if let Some(drawn) = drawn {
            learn(&scoring, &scoring.encode(&board), 1.0);
            for other in drawn {
                learn(&scoring, &other, -1.0 / DRAWS as f32);
            }
        }
    }
    path.len()
}
