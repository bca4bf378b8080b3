use super::*;
use crate::puzzle::{Difficulty, NamedGoal, Shuffler};

const SHAPES: [(usize, usize); 9] = [(2, 2), (2, 9), (5, 5), (7, 3), (7, 7), (10, 10), (16, 16), (5, 30), (32, 32)];

fn score(goal: &Board, board: &Board) -> Score {
    let scoring = Scoring::new(goal, Weights::FITTED);
    scoring.score(&scoring.encode(board))
}

#[test]
fn a_change_leads_to_a_fresh_score_and_a_slide_to_a_fresh_board() {
    let mut shuffler = Shuffler::new(1);
    for (rows, cols) in SHAPES {
        let shape = Shape::new(rows, cols).unwrap();
        let goal = shuffler.shuffle(&NamedGoal::BlankLast.board(shape), Difficulty::Uniform);
        let scoring = Scoring::new(&goal, Weights::FITTED);
        assert_eq!(scoring.score(&scoring.encode(&goal)), 0);
        for round in 0..40 {
            let board =
                if round < 20 { shuffler.walk(&goal, round) } else { shuffler.shuffle(&goal, Difficulty::Uniform) };
            let (before, (row, col)) = (scoring.encode(&board), shape.locate(board.blank()));
            for direction in Direction::ALL {
                let Some(slide) = Slide::on(&board, direction) else { continue };
                let (mut slid, after) = (before.clone(), scoring.encode(&board.after(&[direction]).unwrap()));
                scoring.slide(&mut slid, slide.from, slide.to);
                assert_eq!(slid, after);
                let change = scoring.change(&scoring.patch(&before, row, col), slide, direction);
                assert_eq!(scoring.score(&before) + change, scoring.score(&after), "{board}");
            }
        }
    }
}

#[test]
fn a_puzzle_scores_the_same_when_it_is_turned_or_reflected() {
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
        assert_eq!(score(&transposed(&goal), &transposed(&board)), score(&goal, &board));
        assert_eq!(score(&upside_down(&goal), &upside_down(&board)), score(&goal, &board));
    }
}

/// The fit follows the gradient of the terms, so they must be what the tables add up. Each tile's cost is rounded three times.
#[test]
fn the_tiles_terms_add_up_to_their_costs() {
    let mut shuffler = Shuffler::new(3);
    for (rows, cols) in SHAPES {
        let shape = Shape::new(rows, cols).unwrap();
        let goal = shuffler.shuffle(&NamedGoal::BlankLast.board(shape), Difficulty::Uniform);
        let (board, weights) = (shuffler.shuffle(&goal, Difficulty::Uniform), Weights::FITTED.tiles(shape));
        let (costs, mut sum) = (TileCosts::new(&goal, &weights), 0.0);
        tiles::terms(&goal, &goal.positions(), board.tiles().iter().copied(), |(term, size)| {
            sum += UNIT * weights[term] * size;
        });
        let cost = |(cell, &tile)| if tile == BLANK { costs.blank[cell] } else { costs.of(tile, cell).0 };
        let total: Score = board.tiles().iter().enumerate().map(cost).sum();
        assert!((sum - total as f32).abs() < 4.0 * shape.cells() as f32, "{shape}: {sum} and {total}");
    }
}

#[test]
fn the_handicaps_cancel_most_of_what_the_blank_would_gain_on_its_way_to_a_corner() {
    let (shape, mut shuffler) = (Shape::new(20, 20).unwrap(), Shuffler::new(4));
    let goal = NamedGoal::BlankLast.board(shape);
    let (mut scoring, mut gains) = (Scoring::new(&goal, Weights::FITTED), [0; 2]);
    for _ in 0..20 {
        let mut board = shuffler.shuffle(&goal, Difficulty::Uniform);
        let mut walk = |way: [Direction; 2], steps| {
            for direction in way.repeat(steps) {
                board.slide(direction);
            }
            (scoring.encode(&board), board.blank())
        };
        walk([Direction::Down, Direction::Right], 20);
        let [centre, corner] = [10, 9].map(|steps| walk([Direction::Up, Direction::Left], steps));
        scoring.set_handicaps(&centre.0);
        let [before, after] = [&centre, &corner].map(|(board, _)| scoring.score(board));
        gains[0] += before - after;
        gains[1] += scoring.rank(before, centre.1) - scoring.rank(after, corner.1);
    }
    assert!(4 * gains[1].abs() < gains[0], "{gains:?}");
}
