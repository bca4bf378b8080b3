//! Enums that users choose by name. One declaration gives the name in Rust, JSON, TypeScript and error messages.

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

/// Looks a name up, or lists the valid ones. `role` is what the user was choosing.
pub(crate) fn choose<T: std::str::FromStr + strum::VariantNames>(role: &str, name: &str) -> Result<T> {
    name.trim().parse().map_err(|_| unknown(role, name, T::VARIANTS))
}

pub(crate) fn unknown(role: &str, name: &str, valid: &[&str]) -> crate::Error {
    refusal!(BadOption, "unknown {role} {}; choose from {}", quoted(name), valid.join(", "))
}
