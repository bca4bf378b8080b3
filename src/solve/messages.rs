//! Why there is no path, and what to try, in plain words.

use super::{Request, SearchAlgorithm};
use crate::heuristic::Estimator;
use crate::heuristic::pattern::{PatternDatabase, Tier};
use crate::puzzle::Mending;
use crate::search::{Findings, Limit};

pub const CANCELLED: &str = "The search was cancelled before it found a path. Run it again to let it finish.";

/// Where the search could not do quite what was asked.
pub fn note(findings: &Findings) -> Option<&'static str> {
    if findings.tables.refused == Some(Tier::Large) {
        Some("There was not enough memory for the large tables, so the standard ones were used.")
    } else if matches!(findings.heuristic, Some(Estimator::Pattern(PatternDatabase::Singles(_)))) {
        Some("Pattern tables for this board would not fit in memory, so h is the Manhattan distance.")
    } else {
        None
    }
}

pub fn unsolvable(mending: &Mending) -> String {
    let [first, second] = mending.swap;
    let goals: Vec<String> = mending.reachable_goals.iter().map(ToString::to_string).collect();
    let otherwise =
        if goals.is_empty() { String::new() } else { format!(", or aim for the {} goal", goals.join(" or ")) };
    format!(
        "No sequence of moves reaches this goal. Sliding keeps a board's parity, so only half of all arrangements can \
         reach it, and this board is in the other half. Swap tiles {first} and {second} to make it solvable{otherwise}."
    )
}

pub fn limit(limit: Limit, request: &Request) -> String {
    let (reached, option) = match limit {
        Limit::Nodes => ("its node limit", "maxNodes"),
        Limit::Memory => ("its memory limit", "maxMemoryMb"),
        Limit::Depth => ("its depth limit on every branch", "depthLimit"),
        Limit::Time => ("its time limit", "timeLimitMs"),
    };
    let otherwise = match (request.algorithm, limit) {
        (SearchAlgorithm::Auto, _) => "",
        (_, Limit::Memory) => ", or use idastar or auto, which need far less memory",
        _ => ", or use auto, which needs far fewer nodes",
    };
    format!("The search reached {reached} before it found a path. Raise the limit ({option}){otherwise}.")
}
