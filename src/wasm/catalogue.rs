//! The solver's rules as data. The build writes them to `pkg/catalogue.js`, from which the page takes constants and types.

use serde::{Serialize, Serializer};
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use super::JsResult;
use super::values::to_js;
use crate::heuristic::pattern::{FILE_PREFIX, PROVABLE_CELLS};
use crate::names::ALIASES;
use crate::puzzle::MAX_SIDE;
use crate::search::Duplicates;
use crate::solve::algorithm::Method;
use crate::solve::heuristic::HeuristicName;
use crate::teaching::audit::MAX_AUDITED_CELLS;
use crate::{Algorithm, Gradebook, MAX_LOG_BYTES, MAX_PICTURE_SIDE, MAX_TEXT_BYTES, Options};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    #[serde(serialize_with = "as_map")]
    algorithms: Vec<(Algorithm, AlgorithmEntry)>,
    #[serde(serialize_with = "as_map")]
    heuristics: Vec<(HeuristicName, HeuristicEntry)>,
    #[serde(serialize_with = "as_map")]
    aliases: &'static [(&'static str, &'static str)],
    default_textbook_algorithm: Algorithm,
    default_heuristic: HeuristicName,
    options: Vec<OptionEntry>,
    limits: Limits,
    tables_prefix: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact that the page asks for")]
struct AlgorithmEntry {
    method: Method,
    ignores_costs: bool,
    local: bool,
    memoryless: bool,
    textbook: bool,
    deepens: bool,
    informed: bool,
    weighted: bool,
    duplicates: &'static [Duplicates],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HeuristicEntry {
    admissible: bool,
    per_tile: bool,
}

#[derive(Serialize)]
struct OptionEntry {
    name: &'static str,
    kind: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Limits {
    side: usize,
    picture_side: usize,
    provable_cells: usize,
    audited_cells: usize,
    text_bytes: usize,
    log_bytes: usize,
    class_files: usize,
    class_file_bytes: usize,
    class_bytes: usize,
}

/// Pairs become an object whose keys keep their order.
fn as_map<S: Serializer>(pairs: &[(impl Serialize, impl Serialize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

fn algorithm_entry(algorithm: Algorithm) -> AlgorithmEntry {
    let traits = algorithm.traits();
    AlgorithmEntry {
        method: traits.method,
        ignores_costs: traits.ignores_costs(),
        local: traits.is_local(),
        memoryless: traits.is_memoryless(),
        textbook: traits.is_textbook(),
        deepens: traits.deepens(),
        informed: traits.is_informed(),
        weighted: traits.is_weighted(),
        duplicates: traits.duplicates,
    }
}

fn heuristic_entry(name: HeuristicName) -> HeuristicEntry {
    let traits = name.traits();
    HeuristicEntry { admissible: traits.is_admissible, per_tile: traits.is_per_tile }
}

/// For the build alone.
#[wasm_bindgen(js_name = __catalogue, skip_typescript)]
pub fn catalogue() -> JsResult {
    to_js(&Catalogue {
        algorithms: Algorithm::VARIANTS.iter().map(|&algorithm| (algorithm, algorithm_entry(algorithm))).collect(),
        heuristics: HeuristicName::VARIANTS.iter().map(|&name| (name, heuristic_entry(name))).collect(),
        aliases: ALIASES,
        default_textbook_algorithm: Algorithm::DEFAULT_TEXTBOOK,
        default_heuristic: HeuristicName::default(),
        options: Options::DECLARATIONS
            .iter()
            .map(|option| OptionEntry { name: option.name, kind: option.kind.to_string() })
            .collect(),
        limits: Limits {
            side: MAX_SIDE,
            picture_side: MAX_PICTURE_SIDE,
            provable_cells: PROVABLE_CELLS,
            audited_cells: MAX_AUDITED_CELLS,
            text_bytes: MAX_TEXT_BYTES,
            log_bytes: MAX_LOG_BYTES,
            class_files: Gradebook::MAX_FILES,
            class_file_bytes: Gradebook::MAX_FILE_BYTES,
            class_bytes: Gradebook::MAX_BYTES,
        },
        tables_prefix: FILE_PREFIX,
    })
}
