//! Enums that users choose by name. One declaration gives the name in Rust, JSON, TypeScript and error messages.

use strum::{VariantArray, VariantNames};

use crate::error::{Result, quoted, refusal};

/// Declares an enum whose variants go by their kebab-case names.
/// `rust_only` leaves out the TypeScript type.
macro_rules! named_enum {
    (rust_only $(#[$attribute:meta])* $visibility:vis enum $name:ident { $($variants:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray, strum::VariantNames)]
        $(#[$attribute])*
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        $visibility enum $name { $($variants)* }
    };
    ($($declaration:tt)*) => {
        $crate::names::named_enum! {
            rust_only #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))] $($declaration)*
        }
    };
}
pub(crate) use named_enum;

/// Names as courses spell them, each with ours.
pub(crate) const ALIASES: &[(&str, &str)] = &[
    ("a*", "astar"),
    ("ida*", "idastar"),
    ("dls", "dfs"),
    ("dijkstra", "ucs"),
    ("best-first", "greedy"),
    ("hamming", "misplaced"),
];

/// Looks a name up, or lists the valid ones. `role` is what the user was choosing.
pub(crate) fn choose<T: Copy + VariantArray + VariantNames>(role: &str, name: &str) -> Result<T> {
    position(role, name, <T as VariantNames>::VARIANTS).map(|index| <T as VariantArray>::VARIANTS[index])
}

/// Apart from `choose`, so that the wasm holds it once and not for each enum.
#[inline(never)]
fn position(role: &str, name: &str, valid: &[&str]) -> Result<usize> {
    let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name.trim()));
    let meant = alias.map_or(name.trim(), |(_, meant)| meant);
    valid.iter().position(|known| known.eq_ignore_ascii_case(meant)).ok_or_else(|| unknown(role, name, valid))
}

pub(crate) fn unknown(role: &str, name: &str, valid: &[&str]) -> crate::Error {
    refusal!(BadOption, "unknown {role} {}; choose from {}", quoted(name), valid.join(", "))
}
