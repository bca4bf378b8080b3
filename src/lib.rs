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
mod picture;
mod puzzle;
mod reading;
mod search;
mod solve;
mod teaching;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, ErrorCode};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use heuristic::pattern::TableCache;
pub use picture::{
    Image, MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE, PictureKind, PictureOptions, PictureReading, read_picture,
};
pub use puzzle::{
    Board, Difficulty, Direction, Mending, MoveCosts, MoveOrder, NamedGoal, Notation, Shape, Shuffler, Tile,
};
pub use reading::{
    BoardInput, Entry, GoalInput, IgnoredLine, OtherReading, ParseOptions, Part, ReadBoard, ReadingKind, Role,
    Scramble, Scrambled, labelled_goals, parse_boards, parse_entries, parts,
};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use search::fit_beam_weights;
pub use search::{Conventions, Duplicates, GoalTest, Iteration, Limit, Stats, TieBreak, Trial};
pub use solve::{
    Advice, Algorithm, Building, Guarantee, HeuristicChoice, HeuristicName, LocalMinimum, Neighbour, OptionValue,
    Options, Plan, Preset, Proof, Remedy, Request, Run, SharedTables, SolveResult, Status, StepCost, Tables,
    drop_large_tables, export_tables, import_tables, solve,
};
pub use teaching::log::reader::MAX_LOG_BYTES;
pub use teaching::public::*;
pub use text::MAX_TEXT_BYTES;
// For the command line, and no part of what a release promises.
#[doc(hidden)]
pub use {
    search::{Subproblem, SubproblemReport},
    solve::ProofHelper,
    text::{decode, to_csv},
};
