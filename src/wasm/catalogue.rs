//! The solver's rules as data. The build writes them to `pkg/catalogue.js`, so the page has them before the wasm loads.

use strum::VariantArray;
use wasm_bindgen::prelude::*;

use crate::heuristic::pattern::{BIT_TABLE_CELLS, FILE_PREFIX};
use crate::puzzle::MAX_SIDE;
use crate::solve::heuristic::BuiltinHeuristic;
use crate::teaching::audit::MAX_AUDITED_CELLS;
use crate::teaching::trace::MAX_TRACED_CELLS;
use crate::{MAX_LOG_BYTES, MAX_TEXT_BYTES, Options, SearchAlgorithm};

fn joined<T>(items: &[T], json: impl Fn(&T) -> String) -> String {
    items.iter().map(json).collect::<Vec<_>>().join(",")
}

/// JSON, written by hand because a serialiser for it would be loaded by every visitor. It is for the build alone.
#[wasm_bindgen(js_name = __catalogue, skip_typescript)]
pub fn catalogue() -> String {
    let algorithms = joined(SearchAlgorithm::VARIANTS, |algorithm| {
        let traits = algorithm.traits();
        format!(
            r#""{algorithm}":{{"textbook":{},"deepens":{},"informed":{},"weighted":{},"duplicates":[{}]}}"#,
            traits.is_textbook(),
            traits.deepens(),
            traits.is_informed(),
            traits.is_weighted(),
            joined(traits.duplicates, |rule| format!(r#""{rule}""#))
        )
    });
    let options = joined(Options::DECLARATIONS, |option| {
        format!(r#"{{"name":"{}","kind":"{}"}}"#, option.name, if option.is_number { "number" } else { "name" })
    });
    format!(
        r#"{{"algorithms":{{{algorithms}}},"defaultTextbookAlgorithm":"{}","defaultHeuristic":"{}","options":[{options}],
        "limits":{{"side":{MAX_SIDE},"provableCells":{BIT_TABLE_CELLS},"auditedCells":{MAX_AUDITED_CELLS},
        "tracedCells":{MAX_TRACED_CELLS},"textBytes":{MAX_TEXT_BYTES},"logBytes":{MAX_LOG_BYTES}}},"tablesPrefix":"{FILE_PREFIX}"}}"#,
        SearchAlgorithm::DEFAULT_TEXTBOOK,
        BuiltinHeuristic::default()
    )
}
