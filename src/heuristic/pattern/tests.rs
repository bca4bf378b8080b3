use std::collections::HashSet;

use super::build::Build;
use super::partition::partition;
use super::*;
use crate::puzzle::{Difficulty, Direction, NamedGoal, Shape, Shuffler};

fn finished<T>(supply: Supply<T>) -> T {
    let Supply::Ready(tables) = supply else { panic!("an unlimited budget finishes the tables") };
    tables
}

fn goal_with_blank_at(rows: usize, cols: usize, blank: usize) -> Board {
    let mut tiles = NamedGoal::BlankFirst.board(Shape::new(rows, cols).unwrap()).tiles().to_vec();
    tiles.swap(0, blank);
    Board::from_permutation(Shape::new(rows, cols).unwrap(), tiles)
}

#[test]
fn the_bit_tables_agree_with_the_byte_tables() {
    for (rows, cols, blank) in [(3, 3, 0), (3, 3, 4), (2, 4, 1), (5, 2, 2), (3, 4, 5)] {
        let goal = goal_with_blank_at(rows, cols, blank);
        let bits = PatternDatabase::Bits(
            finished(TableStore::default().bit_tables(Key::new(&goal, Tier::Quick), u64::MAX)),
            Symmetry::all(&goal)[0],
        );
        let mut bytes = ByteTables::new(goal.shape(), blank, partition(goal.shape(), blank, Tier::Quick));
        bytes.advance(u64::MAX).unwrap();
        let mut shuffler = Shuffler::new(5);
        for board in (0..3000).map(|_| shuffler.shuffle(&goal, Difficulty::Uniform)) {
            assert_eq!(bits.evaluate(board.tiles()), bytes.sum(board.tiles(), &goal.positions()) * ONE_MOVE, "{board}");
        }
    }
}

/// Zero at the goal, and neighbours exactly one apart with `update` knowing which way: only true distances pass.
#[test]
fn tables_keep_the_local_rules_wherever_the_blank_belongs() {
    for (rows, cols, blank) in
        [(4, 4, 15), (4, 4, 7), (4, 4, 9), (2, 8, 0), (2, 8, 3), (5, 3, 7), (5, 5, 12), (7, 7, 0), (12, 12, 5)]
    {
        let goal = goal_with_blank_at(rows, cols, blank);
        let heuristic = finished(PatternDatabase::supply(&TableStore::default(), &goal, usize::MAX, u64::MAX));
        assert_eq!(heuristic.evaluate(goal.tiles()), 0);
        let mut shuffler = Shuffler::new(6);
        for board in (0..500).map(|_| shuffler.shuffle(&goal, Difficulty::Uniform)) {
            let estimate = heuristic.evaluate(board.tiles());
            assert!(estimate >= board.manhattan_distance(&goal) as u32 * ONE_MOVE);
            for child in board.neighbours() {
                let slide = Slide { tile: board.tiles()[child.blank()], from: child.blank(), to: board.blank() };
                assert_eq!(
                    heuristic.update(estimate, board.tiles(), slide),
                    heuristic.evaluate(child.tiles()),
                    "{board}"
                );
            }
        }
    }
}

/// The same rules for the 5×5, in each view, by the lookups that its searches use.
fn assert_5x5_keeps_the_local_rules(blank: usize) {
    let goal = goal_with_blank_at(5, 5, blank);
    let tables = finished(TableStore::default().bit_tables(Key::new(&goal, Tier::Large), u64::MAX));
    let mut shuffler = Shuffler::new(7);
    let lookup = Lookup::new(&tables, &goal);
    assert_eq!(lookup.evaluate(&goal).estimates(), [0; VIEWS]);
    for moves in 0..6000 {
        let board =
            if moves < 300 { shuffler.walk(&goal, moves) } else { shuffler.shuffle(&goal, Difficulty::Uniform) };
        let state = lookup.evaluate(&board);
        let estimates = &state.estimates()[..lookup.views()];
        assert!(estimates.iter().all(|&estimate| usize::from(estimate) >= board.manhattan_distance(&goal)));
        for (direction, child) in Direction::ALL.into_iter().filter_map(|way| Some((way, board.after(&[way])?))) {
            let (edge, mut moved) = (4 * child.blank() as u8 + direction as u8, PatternState::default());
            let steps = [0, lookup.views() as u8 - 1].map(|view| {
                let mut step = Step::default();
                lookup.begin(&state, view << MOVE_BITS | edge, &mut step);
                step.number(&tables);
                step.locate(&tables);
                step.finish(&tables);
                step
            });
            lookup.slide(&state, &mut moved, edge, steps.each_ref());
            let expected = lookup.evaluate(&child);
            assert_eq!((moved.hash(), moved.estimates()), (expected.hash(), expected.estimates()), "{board}");
        }
    }
}

#[test]
#[ignore = "slow: it builds the large tables"]
fn the_5x5_tables_keep_the_local_rules() {
    assert_5x5_keeps_the_local_rules(18);
}

#[test]
#[ignore = "too slow even for `npm test`, which skips `by_hand`: it builds six sets of large tables"]
fn by_hand_the_5x5_tables_keep_the_local_rules_wherever_the_blank_belongs() {
    [24, 9, 10, 6, 13, 12].into_iter().for_each(assert_5x5_keeps_the_local_rules);
}

#[test]
fn the_automaton_keeps_a_shortest_path_to_every_board_and_no_short_repeat() {
    for (rows, cols, deepest) in [(2, 2, 6), (3, 3, 20), (2, 8, 16), (4, 4, 13), (5, 5, 12)] {
        let shape = Shape::new(rows, cols).unwrap();
        let automaton = automaton::Automaton::new(shape, 10).unwrap();
        for blank in (0..shape.cells()).step_by(3) {
            let start = goal_with_blank_at(rows, cols, blank);
            let mut ends = vec![(start.clone(), automaton.start(blank))];
            for (depth, layer) in start.layers().enumerate().take(deepest + 1) {
                let reached: HashSet<&Board> = ends.iter().map(|(board, _)| board).collect();
                assert!(layer.iter().all(|board| reached.contains(board)), "{shape}, depth {depth}");
                assert!(depth > 10 || ends.len() == layer.len(), "{shape}, depth {depth}");
                let children = |(board, edge): &(Board, Edge)| {
                    let (edges, count) = automaton.onward(*edge);
                    let child = |&edge| (board.after(&[Direction::ALL[edge as usize % 4]]).unwrap(), edge);
                    edges[..count].iter().map(child).collect::<Vec<_>>()
                };
                ends = ends.iter().flat_map(children).collect();
                assert!(ends.iter().all(|(board, edge)| board.blank() == *edge as usize % (1 << MOVE_BITS) / 4));
            }
        }
    }
}

#[test]
fn a_file_is_taken_back_only_if_it_is_whole_and_its_own() {
    let [key, other] = [0, 1].map(|blank| Key::new(&goal_with_blank_at(3, 3, blank), Tier::Quick));
    let (store, fresh) = (TableStore::default(), TableStore::default());
    let built = finished(store.bit_tables(key, u64::MAX));
    let bytes = store.export(key, |_| Ok::<_, ()>(Vec::new()), |file, _, piece| file.extend(piece));
    let bytes = bytes.unwrap().unwrap();
    let import =
        |key, bytes: &[u8]| fresh.import(key, bytes.len(), |at, into| into.copy_from_slice(&bytes[at..][..into.len()]));
    let mut damaged = bytes.clone();
    damaged[100] ^= 4;
    assert!(!import(key, &damaged) && !import(key, &bytes[1..]) && !import(other, &bytes));
    assert!(!fresh.has(key));
    assert!(import(key, &bytes) && fresh.finished::<BitTables>(key).unwrap().bits == built.bits);
}

#[test]
fn a_store_shares_its_tables_and_lets_the_oldest_go() {
    let shapes = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (2, 5), (5, 2), (2, 6)];
    let keys = shapes.map(|(rows, cols)| Key::new(&goal_with_blank_at(rows, cols, 0), Tier::Quick));
    let store = TableStore::default();
    assert!(matches!(store.bit_tables(keys[0], 1), Supply::Building(_)));
    let first = finished(store.clone().bit_tables(keys[0], u64::MAX));
    assert!(Arc::ptr_eq(&first, &finished(store.bit_tables(keys[0], 0))));
    assert!(!TableStore::default().has(keys[0]));
    drop(first);
    for key in keys {
        finished(store.bit_tables(key, u64::MAX));
    }
    assert_eq!(keys.map(|key| store.has(key)), std::array::from_fn(|index| index > 0));
}
