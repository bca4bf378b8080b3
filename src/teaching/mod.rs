//! What a course needs beyond solving: marking moves, auditing a heuristic, boards at a depth, and traces.

pub mod audit;
mod check;
mod exact_depth;
pub mod trace;

pub use audit::{Audit, Counterexample, Spread, audit_heuristic};
pub use check::{AnswerForm, Marking, Verdict, check_answer};
pub use exact_depth::ExactDepth;
pub use trace::{Expansion, NodeFate, Trace, TraceNode, TracePass, trace};
