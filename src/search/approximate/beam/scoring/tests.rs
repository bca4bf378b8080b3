use super::Scoring;
use crate::heuristic::Slide;
use crate::puzzle::{Board, Difficulty, Direction, NamedGoal, Shape, Shuffler, Tile};

const SHAPES: [(usize, usize); 9] = [(2, 2), (2, 9), (5, 5), (7, 3), (7, 7), (10, 10), (16, 16), (5, 30), (17, 17)];

fn marks(scoring: &Scoring, board: &Board) -> Vec<Tile> {
    board.tiles().iter().enumerate().map(|(cell, &tile)| scoring.mark(tile, cell)).collect()
}

fn rank(goal: &Board, board: &Board) -> u32 {
    let scoring = Scoring::new(goal);
    scoring.rank(scoring.score(&marks(&scoring, board)), board.blank())
}

#[test]
fn an_update_equals_a_fresh_score_and_only_the_goal_ranks_zero() {
    let mut shuffler = Shuffler::new(1);
    for (rows, cols) in SHAPES {
        let goal = shuffler.shuffle(&NamedGoal::BlankLast.board(Shape::new(rows, cols).unwrap()), Difficulty::Uniform);
        let scoring = Scoring::new(&goal);
        for round in 0..40 {
            let board =
                if round < 20 { shuffler.walk(&goal, round) } else { shuffler.shuffle(&goal, Difficulty::Uniform) };
            let before = marks(&scoring, &board);
            let score = scoring.score(&before);
            assert_eq!(scoring.rank(score, board.blank()) == 0, board == goal);
            for direction in Direction::ALL {
                let Some(next) = board.after(&[direction]) else { continue };
                let slide = Slide { tile: board.tiles()[next.blank()], from: next.blank(), to: board.blank() };
                assert_eq!(scoring.update(score, &before, slide, direction), scoring.score(&marks(&scoring, &next)));
            }
        }
    }
}

#[test]
fn a_puzzle_ranks_the_same_when_it_is_turned_or_reflected() {
    let mut shuffler = Shuffler::new(2);
    for (rows, cols) in SHAPES {
        let shape = Shape::new(rows, cols).unwrap();
        let goal = shuffler.shuffle(&NamedGoal::BlankLast.board(shape), Difficulty::Uniform);
        let board = shuffler.shuffle(&goal, Difficulty::Uniform);
        let transposed = |board: &Board| {
            let tiles = (0..rows * cols).map(|cell| board.tiles()[cell % rows * cols + cell / rows]);
            Board::from_permutation(Shape::new(cols, rows).unwrap(), tiles.collect())
        };
        let upside_down = |board: &Board| {
            Board::from_permutation(shape, board.tiles().chunks(cols).rev().flatten().copied().collect())
        };
        assert_eq!(rank(&transposed(&goal), &transposed(&board)), rank(&goal, &board));
        assert_eq!(rank(&upside_down(&goal), &upside_down(&board)), rank(&goal, &board));
    }
}
