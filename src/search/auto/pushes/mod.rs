//! The two kinds of IDA\* by which the prover raises a bound on pushes. Each pass allows one push more than the last.

mod crossings;
mod passes;
mod view;

pub use crossings::{CrossingSearch, Crossings};
pub use passes::{PushPasses, ROOM};
