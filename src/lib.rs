//! A sliding-tile puzzle solver with every textbook search and exact node counts.
//!
//! ```
//! use tilestar::{Algorithm, Options, solve};
//!
//! let result = solve("1 8 2/0 4 3/7 6 5", "blank-last", Algorithm::Astar, None, &Options::default())?;
//! assert_eq!((result.length, result.optimal), (Some(9), true));
//! assert_eq!(result.stats.expanded, 9);
//! # Ok::<(), tilestar::Error>(())
//! ```

#![forbid(missing_docs)]

mod error;
mod heuristic;
mod memory;
mod names;
mod puzzle;
mod released;
mod search;
mod solve;
mod teaching;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, ErrorCode};
pub use puzzle::notation::answer::Notation;
pub use puzzle::notation::log::MAX_LOG_BYTES;
pub use puzzle::notation::{
    BoardInput, Entry, GoalInput, IgnoredLine, MAX_TEXT_BYTES, NamedEntry, ParseOptions, Part, Role, labelled_goals,
    parse_boards, parse_entries, parts,
};
pub use puzzle::{Board, Difficulty, Direction, Mending, MoveCosts, MoveOrder, NamedGoal, Shape, Shuffler, Tile};
pub use released::{Algorithm, HeuristicChoice, HeuristicName, Plan, solve};
pub use search::{Duplicates, GoalTest, Iteration, Limit, Stats, TieBreak, Trial};
pub use solve::{
    Advice, Building, Guarantee, LocalMinimum, Neighbour, OptionValue, Options, Preset, Proof, Remedy, Request, Run,
    SearchAlgorithm, SharedTables, SolveResult, Status, StepCost, Tables, drop_large_tables, export_tables,
    import_tables,
};
pub use teaching::public::*;
// For the command line, and no part of what a release promises.
#[doc(hidden)]
pub use {
    search::{Share, ShareReport},
    solve::ShareSearch,
};
