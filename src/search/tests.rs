use super::observer::Produced;
use super::*;
use crate::heuristic::{Estimator, PerTile};
use crate::puzzle::{MoveOrder, NamedGoal, Shape, Shuffler};

#[derive(Default)]
struct Tally(u64);

impl Observer for Tally {
    fn produce(&mut self, node: Produced) {
        self.0 += u64::from(node.direction.is_some());
    }
}

fn problem() -> Problem {
    let goal = NamedGoal::Snail.board(Shape::new(3, 4).unwrap());
    Problem {
        start: Shuffler::new(4).walk(&goal, 30),
        heuristic: Estimator::PerTile(PerTile::manhattan(&goal)),
        goal,
        costs: crate::puzzle::MoveCosts::UNIT,
        weights: Weights::from_alpha(1.0),
        conventions: Conventions {
            move_order: MoveOrder::LRUD,
            tie_break: TieBreak::LowH,
            duplicates: Duplicates::KeepCheapest,
            goal_test: GoalTest::OnRemoval,
        },
        limits: Limits::NONE,
    }
}

#[test]
fn neither_the_budget_nor_an_observer_changes_a_search() {
    let engines: [fn() -> Box<dyn Engine>; 4] = [
        || Box::new(RecursiveSearch::new(problem())),
        || Box::new(DeepeningSearch::new(problem(), Bounds { doubles: true, tightens: true, ..Bounds::default() })),
        || Box::new(GraphSearch::new(problem(), Discipline::Best(TieBreak::LowH))),
        || Box::new(DeepeningSearch::new(problem(), Bounds::default())),
    ];
    for engine in engines {
        let mut whole = engine();
        assert_eq!(whole.advance(u64::MAX, None), Progress::Solved);
        let expected = whole.findings();
        for budget in [1, 7] {
            let (mut sliced, mut tally) = (engine(), Tally::default());
            while sliced.advance(budget, Some(&mut tally)) == Progress::Paused {}
            let Findings { path, stats, .. } = sliced.findings();
            let stats = Stats { memory_bytes: expected.stats.memory_bytes, ..stats.clone() };
            assert_eq!((path, &stats, tally.0), (expected.path, expected.stats, expected.stats.generated));
        }
    }
}
