//! The options of `solve`. Each is declared once, here: its field, name, help, range, and the searches that it affects.

use super::algorithm::{Method, Traits};
use super::heuristic::{BuiltinHeuristic, ChosenHeuristic};
use super::option_value::OptionType;
use super::{OptionValue, Preset, Tables};
use crate::error::{Result, refusal};
use crate::heuristic::pattern::Tier;
use crate::names::unknown;
use crate::puzzle::notation::answer::Notation;
use crate::puzzle::{MAX_SIDE, MoveOrder, Shape};
use crate::released::HeuristicChoice;
use crate::search::{Duplicates, GoalTest, TieBreak};

/// What the rest of the crate needs to know of an option.
pub struct Declaration {
    pub name: &'static str,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page's catalogue reads it"))]
    pub is_number: bool,
    /// Whether it makes a difference to this algorithm on this shape.
    pub applies: fn(Traits, Shape) -> bool,
}

/// Makes the struct and all that goes by an option's name. An entry is its help, `field: Type = "name"`, and then:
///
/// - `applies`: as in [`Declaration`];
/// - `range`, if it has one: a test, and the rule to quote when that fails;
/// - `typescript`, if the type has another name there;
/// - `open`, if the field's released type cannot hold every choice: the type that can, and the method that stores it.
macro_rules! options {
    ($(
        #[doc = $help:literal]
        $field:ident: $type:ty = $name:literal {
            applies: $applies:expr
            $(, range: $holds:expr => $rule:literal)?
            $(, typescript: $typescript:literal)?
            $(, open: $open:ty => $store:ident)?
        }
    )*) => {
        /// The options of `solve`. Whatever is left out takes its default.
        #[derive(Clone, Default)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
        #[non_exhaustive]
        pub struct Options {
            $(
                #[doc = $help]
                $(#[cfg_attr(target_arch = "wasm32", tsify(type = $typescript))])?
                pub $field: Option<$type>,
            )*
            /// The only way that `check_answer` may read the moves. It is no option of `solve`, and so not in `NAMES`.
            #[cfg_attr(target_arch = "wasm32", serde(skip))]
            pub notation: Option<Notation>,
            /// A heuristic that `HeuristicName` lacks. The public field wins over it.
            #[cfg_attr(target_arch = "wasm32", serde(skip))]
            pub(crate) later_heuristic: Option<BuiltinHeuristic>,
        }

        impl Options {
            /// The options' names in JavaScript and in links.
            pub const NAMES: &[&str] = &[$($name),*];

            pub(crate) const DECLARATIONS: &[Declaration] = &[$(Declaration {
                name: $name,
                is_number: <options!(@first $($open,)? $type) as OptionType>::IS_NUMBER,
                applies: $applies,
            }),*];

            /// A sentence on the option of this name.
            pub fn help(name: &str) -> Option<&'static str> {
                match name {
                    $($name => Some($help.trim()),)*
                    _ => None,
                }
            }

            /// Sets an option by its name in [`Options::NAMES`].
            ///
            /// # Errors
            /// When the name is unknown or the value is of the wrong kind.
            pub fn set(&mut self, name: &str, value: &OptionValue) -> Result<()> {
                match name {
                    $($name => options!(@store self, OptionType::read(name, value)?, $field $(, $store)?),)*
                    _ => return Err(unknown("option", name, Self::NAMES)),
                }
                Ok(())
            }

            /// Apart from `set`, because the fields are public.
            pub(crate) fn check_ranges(&self) -> Result<()> {
                $($(if !self.$field.is_none_or($holds) {
                    return Err(refusal!(BadOption, "{} {}", $name, $rule));
                })?)*
                Ok(())
            }
        }
    };
    (@first $first:ty $(, $other:ty)?) => { $first };
    (@store $options:ident, $value:expr, $field:ident) => { $options.$field = Some($value) };
    (@store $options:ident, $value:expr, $field:ident, $store:ident) => { $options.$store($value) };
}

options! {
    /// The estimate that guides the search, such as `manhattan` or `linear-conflict`.
    heuristic: HeuristicChoice = "heuristic" {
        applies: |search, _| search.is_informed(),
        typescript: "HeuristicName | HeuristicFunction",
        open: ChosenHeuristic => choose_heuristic
    }
    /// The order in which the blank's moves are tried, such as `UDLR`.
    move_order: MoveOrder = "moveOrder" { applies: |search, _| search.is_textbook(), typescript: "string" }
    /// Which of two nodes with equal f goes first, such as `fifo` or `low-h`.
    tie_break: TieBreak = "tieBreak" { applies: |search, _| search.method == Method::BestFirst }
    /// What to do with a board seen before, such as `keep-first` or `keep-cheapest`.
    duplicates: Duplicates = "duplicates" { applies: |search, _| search.is_textbook() }
    /// When a node is tested for the goal, such as `on-removal`.
    goal_test: GoalTest = "goalTest" { applies: |search, _| search.is_textbook() }
    /// The conventions of a course or paper, such as `columbia`, `princeton` or `korf`. An explicit option wins.
    preset: Preset = "preset" { applies: |search, _| search.is_textbook() }
    /// The least that `idastar` raises its bound by.
    bound_step: f64 = "boundStep" {
        applies: |search, _| search.takes_bound_step(),
        range: |step| (0.0..=1e6).contains(&step) => "must be from 0 to 1000000"
    }
    /// The deepest that `dfs` and `ids` go.
    depth_limit: u32 = "depthLimit" { applies: |search, _| search.takes_depth_limit }
    /// The boards that `beam` keeps at each depth.
    beam_width: usize = "beamWidth" {
        applies: |search, _| search.method == Method::Beam,
        range: |width| width > 0 => "must be at least 1"
    }
    /// Which 4x4 pattern databases `auto` may build: `standard` or `large`.
    tables: Tables = "tables" {
        applies: |search, shape| search.method == Method::Auto && Tier::highest(shape) == Some(Tier::Large)
    }
    /// The width of a flat board whose shape nothing else settles.
    cols: usize = "cols" {
        applies: |_, _| true,
        range: |cols| (2..=MAX_SIDE).contains(&cols) => "must be from 2 to 32"
    }
    /// A limit on generated nodes, for each board.
    max_nodes: u64 = "maxNodes" { applies: |_, _| true, range: |nodes| nodes > 0 => "must be at least 1" }
    /// A limit on memory, in millions of bytes: 256 by default.
    max_memory_mb: f64 = "maxMemoryMb" {
        applies: |search, _| !search.deepens(),
        range: |megabytes| megabytes > 0.0 => "must be above 0"
    }
    /// A limit on time, for each board: 60,000 by default, or 2,000 for `auto` above 16 cells.
    time_limit_ms: f64 = "timeLimitMs" { applies: |_, _| true, range: |limit| limit >= 0.0 => "must not be negative" }
}
