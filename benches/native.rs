//! The native side of `npm run bench`: our engines and the `pathfinding` crate, as one JSON object.

use std::hint::black_box;
use std::time::Instant;

use pathfinding::prelude::{astar, bfs};
use tilestar::{Algorithm, Options, solve};

/// The peer's board: the tiles and the blank's cell.
type Eight = ([u8; 9], u8);

const START: Eight = ([8, 6, 7, 2, 5, 4, 3, 0, 1], 7);
const GOAL: Eight = ([1, 2, 3, 4, 5, 6, 7, 8, 0], 8);

fn children(&(tiles, blank): &Eight) -> impl Iterator<Item = Eight> + use<> {
    let moves = [(blank % 3 > 0, -1), (blank % 3 < 2, 1), (blank > 2, -3), (blank < 6, 3)];
    moves.into_iter().filter(|(legal, _)| *legal).map(move |(_, step)| {
        let (mut next, target) = (tiles, blank.wrapping_add_signed(step));
        next.swap(blank.into(), target.into());
        (next, target)
    })
}

fn manhattan((tiles, _): &Eight) -> u8 {
    let distance = |(cell, &tile): (u8, &u8)| (cell / 3).abs_diff((tile - 1) / 3) + (cell % 3).abs_diff((tile - 1) % 3);
    (0..).zip(tiles).filter(|(_, tile)| **tile > 0).map(distance).sum()
}

fn fastest_ms<T>(repeats: usize, mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64() * 1000.0
    };
    (0..repeats).map(once).fold(f64::INFINITY, f64::min)
}

fn main() {
    let fifteen = std::env::args().nth(1).filter(|board| board.contains('/')).expect("run this through npm run bench");
    let weighted = |board: &Eight| children(board).map(|child| (child, 1));
    let figures = serde_json::json!({
        "peerAstarMs": fastest_ms(200, || astar(&START, weighted, manhattan, |board| *board == GOAL).unwrap()),
        "peerBfsMs": fastest_ms(20, || bfs(&START, children, |board| *board == GOAL).unwrap()),
        "idastarMs": fastest_ms(5, || solve(&*fifteen, "blank-first", Algorithm::Idastar, None, &Options::default()).unwrap()),
    });
    println!("{figures}");
}
