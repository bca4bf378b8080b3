//! The options of `solve`, and the one place that sets them by name and checks their ranges.

use std::rc::Rc;

use super::{HeuristicName, Preset, Tables};
use crate::error::{Result, refusal};
use crate::heuristic::HeuristicFunction;
use crate::names::{choose, unknown};
use crate::puzzle::{MAX_SIDE, MoveOrder, Tile};
use crate::search::{Duplicates, GoalTest, TieBreak};

/// A built-in heuristic or the caller's own.
#[derive(Clone)]
pub enum HeuristicChoice {
    Named(HeuristicName),
    Function(HeuristicFunction),
}

impl HeuristicChoice {
    pub(crate) fn from_value(value: &OptionValue) -> Result<Self> {
        match value {
            OptionValue::Function(function) => Ok(Self::Function(function.clone())),
            _ => choose("heuristic", value.text("heuristic")?).map(Self::Named),
        }
    }

    /// A heuristic from a function of the tiles, row by row with 0 for the blank.
    pub fn function(estimate: impl Fn(&[Tile]) -> f64 + 'static) -> Self {
        Self::Function(Rc::new(move |tiles| Ok(estimate(tiles))))
    }
}

impl From<HeuristicName> for HeuristicChoice {
    fn from(name: HeuristicName) -> Self {
        Self::Named(name)
    }
}

/// The options of `solve`. Whatever is left out takes its default.
#[derive(Clone, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Options {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "HeuristicName | HeuristicFunction"))]
    pub heuristic: Option<HeuristicChoice>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub move_order: Option<MoveOrder>,
    pub tie_break: Option<TieBreak>,
    pub duplicates: Option<Duplicates>,
    pub goal_test: Option<GoalTest>,
    /// An explicit option wins over the preset.
    pub preset: Option<Preset>,
    /// The least that `idastar` raises its bound by.
    pub bound_step: Option<f64>,
    /// For `dfs` and `ids`.
    pub depth_limit: Option<u32>,
    /// The boards that `beam` keeps at each depth.
    pub beam_width: Option<usize>,
    pub tables: Option<Tables>,
    /// The width of a flat board whose shape nothing else settles.
    pub cols: Option<usize>,
    /// A limit on generated nodes.
    pub max_nodes: Option<u64>,
    /// In millions of bytes; 256 by default.
    pub max_memory_mb: Option<f64>,
    /// 60,000 by default, or 2,000 for `auto` above 16 cells.
    pub time_limit_ms: Option<f64>,
}

/// A value from JavaScript or a command line, before it is known to suit its option.
#[derive(Clone)]
pub enum OptionValue {
    Text(String),
    Number(f64),
    Function(HeuristicFunction),
    /// Something that no option takes.
    Other,
}

impl OptionValue {
    pub(crate) fn text(&self, name: &str) -> Result<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(refusal!(BadOption, "{name} must be a name in text")) }
    }

    pub(crate) fn number(&self, name: &str) -> Result<f64> {
        match *self {
            Self::Number(number) if !number.is_nan() => Ok(number),
            _ => Err(refusal!(BadOption, "{name} must be a number")),
        }
    }

    /// Infinity stands for the largest count.
    pub(crate) fn count(&self, name: &str) -> Result<u64> {
        let number = self.number(name)?;
        if number >= 0.0 && (number.is_infinite() || number.fract() == 0.0) {
            Ok(number as u64)
        } else {
            Err(refusal!(BadOption, "{name} must be a whole number, and not negative"))
        }
    }
}

impl Options {
    /// The options' names in JavaScript and in links.
    pub const NAMES: &[&str] = &[
        "heuristic",
        "moveOrder",
        "tieBreak",
        "duplicates",
        "goalTest",
        "preset",
        "boundStep",
        "depthLimit",
        "beamWidth",
        "tables",
        "cols",
        "maxNodes",
        "maxMemoryMb",
        "timeLimitMs",
    ];

    /// Sets an option by its name in [`Options::NAMES`].
    ///
    /// # Errors
    /// When the name is unknown or the value is of the wrong kind.
    pub fn set(&mut self, name: &str, value: &OptionValue) -> Result<()> {
        let small_count = || value.count(name).map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        match name {
            "heuristic" => self.heuristic = Some(HeuristicChoice::from_value(value)?),
            "moveOrder" => self.move_order = Some(value.text(name)?.parse()?),
            "tieBreak" => self.tie_break = Some(choose(name, value.text(name)?)?),
            "duplicates" => self.duplicates = Some(choose(name, value.text(name)?)?),
            "goalTest" => self.goal_test = Some(choose(name, value.text(name)?)?),
            "preset" => self.preset = Some(choose(name, value.text(name)?)?),
            "boundStep" => self.bound_step = Some(value.number(name)?),
            "depthLimit" => self.depth_limit = Some(small_count()?),
            "beamWidth" => self.beam_width = Some(small_count()? as usize),
            "tables" => self.tables = Some(choose(name, value.text(name)?)?),
            "cols" => self.cols = Some(small_count()? as usize),
            "maxNodes" => self.max_nodes = Some(value.count(name)?),
            "maxMemoryMb" => self.max_memory_mb = Some(value.number(name)?),
            "timeLimitMs" => self.time_limit_ms = Some(value.number(name)?),
            _ => return Err(unknown("option", name, Self::NAMES)),
        }
        Ok(())
    }

    pub(crate) fn check_ranges(&self) -> Result<()> {
        let rules = [
            (self.bound_step.is_none_or(|step| (0.0..=1e6).contains(&step)), "boundStep must be from 0 to 1000000"),
            (self.cols.is_none_or(|cols| (2..=MAX_SIDE).contains(&cols)), "cols must be from 2 to 32"),
            (self.beam_width != Some(0), "beamWidth must be at least 1"),
            (self.max_nodes != Some(0), "maxNodes must be at least 1"),
            (self.max_memory_mb.is_none_or(|megabytes| megabytes > 0.0), "maxMemoryMb must be above 0"),
            (self.time_limit_ms.is_none_or(|limit| limit >= 0.0), "timeLimitMs must not be negative"),
        ];
        rules.iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, rule)| Err(refusal!(BadOption, "{rule}")))
    }
}
