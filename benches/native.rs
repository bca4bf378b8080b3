//! The native side of `npm run bench`: our engines and the `pathfinding` crate, as one JSON object.

use std::hint::black_box;
use std::time::Instant;

use pathfinding::prelude::{astar, bfs};
use tilestar::{Algorithm, Options, solve};

/// The peer's board: the tiles and the blank's cell.
type Square<const CELLS: usize> = ([u8; CELLS], u8);

const EIGHT: Square<9> = ([8, 6, 7, 2, 5, 4, 3, 0, 1], 7);
const FIFTY_MOVES: Square<16> = ([15, 5, 6, 3, 8, 4, 9, 1, 13, 14, 0, 7, 2, 10, 12, 11], 10);

fn children<const CELLS: usize>(&(tiles, blank): &Square<CELLS>) -> impl Iterator<Item = Square<CELLS>> + use<CELLS> {
    let side = const { CELLS.isqrt() as u8 };
    let (row, col, down) = (blank / side, blank % side, side as i8);
    let moves = [(col > 0, -1), (col + 1 < side, 1), (row > 0, -down), (row + 1 < side, down)];
    moves.into_iter().filter(|(legal, _)| *legal).map(move |(_, step)| {
        let (mut next, target) = (tiles, blank.wrapping_add_signed(step));
        next.swap(blank.into(), target.into());
        (next, target)
    })
}

fn manhattan<const CELLS: usize>((tiles, _): &Square<CELLS>) -> u8 {
    let side = const { CELLS.isqrt() as u8 };
    let distance = |(cell, &tile): (u8, &u8)| {
        (cell / side).abs_diff((tile - 1) / side) + (cell % side).abs_diff((tile - 1) % side)
    };
    (0..).zip(tiles).filter(|(_, tile)| **tile > 0).map(distance).sum()
}

fn is_goal<const CELLS: usize>((tiles, _): &Square<CELLS>) -> bool {
    *tiles == std::array::from_fn(|cell| ((cell + 1) % CELLS) as u8)
}

fn peer_astar<const CELLS: usize>(start: &Square<CELLS>) -> u8 {
    astar(start, |board| children(board).map(|child| (child, 1)), manhattan, is_goal).unwrap().1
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
    let figures = serde_json::json!({
        "peerAstarMs": fastest_ms(200, || peer_astar(&EIGHT)),
        "peerBfsMs": fastest_ms(20, || bfs(&EIGHT, children, is_goal).unwrap()),
        "peerFiftyMs": fastest_ms(3, || peer_astar(&FIFTY_MOVES)),
        "idastarMs": fastest_ms(5, || solve(&*fifteen, "blank-first", Algorithm::Idastar, None, &Options::default()).unwrap()),
    });
    println!("{figures}");
}
