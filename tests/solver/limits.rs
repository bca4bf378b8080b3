use tilestar::{Algorithm, Limit, Options, Request, Run, Status, solve};

use crate::support::options;

const HARD: &str = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";

#[test]
fn the_node_limit_is_exact() {
    for algo in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Astar, Algorithm::Ids, Algorithm::Idastar] {
        let result = solve(HARD, "blank-first", algo, None, &options(r#"{"maxNodes":1001}"#)).unwrap();
        assert_eq!((result.status, result.stats.generated, result.length), (Status::Limit, 1001, None));
        assert_eq!(result.stopped_by, Some(Limit::Nodes));
        assert!(result.reason.unwrap().contains("maxNodes") && result.lower_bound <= 57);
    }
}

#[test]
fn a_search_that_needs_exactly_its_node_limit_succeeds() {
    for (algo, json) in [(Algorithm::Astar, r#"{"maxNodes":17748}"#), (Algorithm::Idastar, r#"{"maxNodes":28730}"#)] {
        let result = solve("867254301", "blank-last", algo, None, &options(json)).unwrap();
        assert_eq!((result.length, result.stopped_by), (Some(31), None));
    }
}

#[test]
fn the_memory_limit_holds() {
    for json in [r#"{"maxMemoryMb":3}"#, r#"{"maxMemoryMb":3,"duplicates":"allow"}"#] {
        let result = solve(HARD, "blank-first", Algorithm::Bfs, None, &options(json)).unwrap();
        assert_eq!(result.stopped_by, Some(Limit::Memory));
        assert!(result.reason.unwrap().contains("maxMemoryMb"));
        assert!((2_000_000..=3_000_000).contains(&result.stats.memory_bytes));
    }
}

#[test]
fn depth_and_time_limits_are_results() {
    for (algo, json, option, limit) in [
        (Algorithm::Dfs, r#"{"depthLimit":6}"#, "depthLimit", Limit::Depth),
        (Algorithm::Ids, r#"{"depthLimit":6}"#, "depthLimit", Limit::Depth),
        (Algorithm::Idastar, r#"{"timeLimitMs":0}"#, "timeLimitMs", Limit::Time),
    ] {
        let result = solve(HARD, "blank-first", algo, None, &options(json)).unwrap();
        assert_eq!((result.status, result.stopped_by), (Status::Limit, Some(limit)));
        assert!(result.reason.unwrap().contains(option));
    }
}

#[test]
fn a_search_that_holds_a_path_still_names_the_limit_that_stopped_it() {
    let result = solve(HARD, "blank-first", Algorithm::Auto, None, &options(r#"{"maxNodes":20000}"#)).unwrap();
    assert_eq!((result.status, result.optimal, result.stopped_by), (Status::Solved, false, Some(Limit::Nodes)));
}

#[test]
fn a_run_left_unfinished_is_cancelled_with_its_counts() {
    let mut run = Run::new(Request::new(HARD, "blank-first", Algorithm::Bfs, None, &Options::default()).unwrap());
    assert!(!run.advance(0.0).unwrap());
    let result = run.result();
    assert_eq!((result.status, result.stopped_by), (Status::Cancelled, None));
    assert!(result.stats.expanded > 0);
}
