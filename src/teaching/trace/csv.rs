//! A trace as a table for an answer key.

use std::fmt::Write;

use super::{Expansion, Trace, TraceNode};
use crate::search::Limit;

/// Values here are whole millionths. Printing them as floats would add a large formatter to the wasm.
pub fn decimal(value: f64) -> String {
    let millionths = (value * 1e6).round() as u64;
    let text = format!("{}.{:06}", millionths / 1_000_000, millionths % 1_000_000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

impl Trace {
    /// A row for each expansion. No field needs quoting, since all are numbers, boards or single words.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from("step,board,g,h,f,children,frontier,iteration,bound,ending\n");
        let mut passes = (1_usize..).zip(&self.passes).peekable();
        let mut pass = String::from(",");
        for (step, Expansion { node, children, frontier }) in (1..).zip(&self.expansions) {
            let TraceNode { board, g, h, f, .. } = &self.nodes[*node];
            let (h, f) = (decimal(*h), decimal(*f));
            while let Some((number, begun)) = passes.next_if(|(_, pass)| pass.root <= *node) {
                pass = format!("{number},{}", decimal(begun.bound));
            }
            let ending = if step == self.expansions.len() { self.ending() } else { "" };
            writeln!(csv, "{step},{board},{g},{h},{f},{children},{frontier},{pass},{ending}")
                .expect("a string takes any text");
        }
        csv
    }

    /// Why there is no further row.
    fn ending(&self) -> &'static str {
        match self {
            Self { goal: Some(_), .. } => "goal",
            Self { meeting: Some(_), .. } => "met",
            Self { truncated: true, .. } => "capped",
            Self { exhausted: true, .. } => "exhausted",
            Self { stopped_by: Some(Limit::LocalMinimum), .. } => "local-minimum",
            _ => "limit",
        }
    }
}
