use super::observer::Produced;
use super::*;
use crate::heuristic::PerTile;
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
        weights: Weights::from_alpha(1.0),
        conventions: Conventions {
            move_order: MoveOrder::LRUD,
            tie_break: TieBreak::LowH,
            duplicates: Duplicates::KeepCheapest,
            goal_test: GoalTest::OnRemoval,
        },
        limits: Limits { generated: u64::MAX, memory_bytes: usize::MAX, depth: u32::MAX },
    }
}

#[test]
fn neither_the_budget_nor_an_observer_changes_a_search() {
    let mut graph = GraphSearch::new(problem(), Discipline::Best(TieBreak::LowH));
    let mut deepening = DeepeningSearch::new(problem(), 0);
    assert_eq!(graph.advance(u64::MAX, &mut Silent), Progress::Solved);
    assert_eq!(deepening.advance(u64::MAX, &mut Silent), Progress::Solved);
    for budget in [1, 7] {
        let (mut sliced, mut tally) = (GraphSearch::new(problem(), Discipline::Best(TieBreak::LowH)), Tally::default());
        while sliced.advance(budget, &mut tally) == Progress::Paused {}
        let stats = Stats { memory_bytes: graph.stats.memory_bytes, ..sliced.stats };
        assert_eq!((&sliced.path, &stats, tally.0), (&graph.path, &graph.stats, graph.stats.generated));

        let (mut sliced, mut tally) = (DeepeningSearch::new(problem(), 0), Tally::default());
        while sliced.advance(budget, &mut tally) == Progress::Paused {}
        assert_eq!(
            (sliced.path, &sliced.stats, tally.0),
            (deepening.path.clone(), &deepening.stats, sliced.stats.generated)
        );
    }
}
