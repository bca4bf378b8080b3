//! An option's value as it arrives, and how each type of option reads it.

use super::heuristic::ChosenHeuristic;
use super::{Preset, Tables};
use crate::error::{Result, refusal};
use crate::heuristic::HeuristicFunction;
use crate::names::choose;
use crate::puzzle::MoveOrder;
use crate::search::{Duplicates, GoalTest, TieBreak};

/// A value from JavaScript or a command line, before it is known to suit its option.
#[derive(Clone)]
pub enum OptionValue {
    /// A name.
    Text(String),
    /// A count or a measure.
    Number(f64),
    /// A heuristic.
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

/// A type that an option can have.
pub trait OptionType: Sized {
    /// Whether a link's text is to be passed as a number, rather than as a name.
    const IS_NUMBER: bool;

    fn read(name: &str, value: &OptionValue) -> Result<Self>;
}

macro_rules! option_types {
    ($($($type:ty),+ where is_number = $is_number:literal => |$name:ident, $value:ident| $read:expr;)*) => {
        $($(impl OptionType for $type {
            const IS_NUMBER: bool = $is_number;

            fn read($name: &str, $value: &OptionValue) -> Result<Self> {
                $read
            }
        })+)*
    };
}

option_types! {
    TieBreak, Duplicates, GoalTest, Preset, Tables where is_number = false => |name, value| choose(name, value.text(name)?);
    MoveOrder where is_number = false => |name, value| value.text(name)?.parse();
    ChosenHeuristic where is_number = false => |name, value| match value {
        OptionValue::Function(function) => Ok(Self::Function(function.clone())),
        _ => choose(name, value.text(name)?).map(Self::Builtin),
    };
    f64 where is_number = true => |name, value| value.number(name);
    u64 where is_number = true => |name, value| value.count(name);
    // Both stop at 32 bits, so that wasm and a native build agree.
    u32, usize where is_number = true => |name, value| Ok(value.count(name)?.min(u32::MAX.into()) as Self);
}
