//! Every board that can reach a goal, by the least that it costs to get there.

use rustc_hash::FxHashMap;

use crate::error::Result;
use crate::memory::room_for;
use crate::puzzle::{Board, Direction, MoveCosts};

/// What a 3x3 goal's boards take here, and then with their estimates.
const MOST_BYTES: usize = 64 << 20;

/// The boards one move away, each with the cost of going there and of coming back. Under costs by direction those differ.
pub fn moves<'a>(board: &'a Board, costs: &'a MoveCosts) -> impl Iterator<Item = (Board, u32, u32)> {
    Direction::ALL.into_iter().filter_map(|way| {
        let mut next = board.clone();
        let tile = next.slide(way)?;
        Some((next, costs.of(tile, way), costs.of(tile, way.opposite())))
    })
}

/// Dijkstra's search back from the goal, with a bucket for each whole cost. A cost that no board has leaves one empty.
pub fn by_cost(goal: &Board, costs: &MoveCosts) -> Result<Vec<Vec<Board>>> {
    room_for(MOST_BYTES)?;
    let (mut layers, mut least) = (vec![vec![goal.clone()]], FxHashMap::default());
    least.insert(goal.clone(), 0.0);
    let mut cost = 0;
    while let Some(layer) = layers.get_mut(cost as usize) {
        let mut layer = std::mem::take(layer);
        layer.retain(|board| least[board] >= f64::from(cost));
        for (next, _, back) in layer.iter().flat_map(|board| moves(board, costs)) {
            let total = cost + back;
            if least.get(&next).is_none_or(|&known| f64::from(total) < known) {
                least.insert(next.clone(), total.into());
                layers.resize(layers.len().max(total as usize + 1), Vec::new());
                layers[total as usize].push(next);
            }
        }
        layers[cost as usize] = layer;
        cost += 1;
    }
    while layers.pop_if(|layer| layer.is_empty()).is_some() {}
    Ok(layers)
}
