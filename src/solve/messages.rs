//! Why there is no path, and what to try, in plain words.

use super::{Algorithm, Request};
use crate::puzzle::Mending;
use crate::search::Limit;

pub const CANCELLED: &str = "The search was cancelled before it found a path. Run it again to let it finish.";

pub const NO_LARGE_TABLES: &str = "There was not enough memory for the large tables, so the standard ones were used.";

pub const NO_PATTERNS: &str = "Pattern tables for this board would not fit in memory, so h is the Manhattan distance.";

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
        (Algorithm::Auto, _) => "",
        (_, Limit::Memory) => ", or use idastar or auto, which need far less memory",
        _ => ", or use auto, which needs far fewer nodes",
    };
    format!("The search reached {reached} before it found a path. Raise the limit ({option}){otherwise}.")
}
