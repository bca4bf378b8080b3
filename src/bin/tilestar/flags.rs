//! A flag for each of the library's options, so that a new option needs no change here.

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use heck::ToKebabCase;
use tilestar::{OptionValue, Options};

#[derive(Default)]
pub struct OptionFlags(pub Options);

/// An option without a description still gets its flag.
fn describe(name: &str) -> Option<&'static str> {
    Some(match name {
        "heuristic" => "The estimate that guides the search, such as manhattan or linear-conflict",
        "moveOrder" => "The order in which the blank's moves are tried, such as UDLR",
        "tieBreak" => "Which of two nodes with equal f goes first, such as fifo or low-h",
        "duplicates" => "What to do with a board seen before, such as keep-first or keep-cheapest",
        "goalTest" => "When a node is tested for the goal, such as on-removal",
        "preset" => "The conventions of a course or paper, such as columbia, princeton or korf",
        "boundStep" => "The least that idastar raises its bound by",
        "depthLimit" => "The deepest that dfs and ids go",
        "beamWidth" => "The boards that beam keeps at each depth",
        "tables" => "Which 4x4 pattern databases auto may build: standard or large",
        "cols" => "The width of a flat board",
        "maxNodes" => "A limit on generated nodes, for each board",
        "maxMemoryMb" => "A limit on memory, in millions of bytes",
        "timeLimitMs" => "A limit on time, for each board",
        _ => return None,
    })
}

impl Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Options::NAMES.iter().map(|&name| {
            Arg::new(name)
                .long(name.to_kebab_case())
                .value_name("VALUE")
                .allow_negative_numbers(true)
                .help(describe(name).unwrap_or("See the library's option of this name"))
                .help_heading("Search options")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::default();
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for &name in Options::NAMES {
            let Some(text) = matches.get_one::<String>(name) else { continue };
            let value = text.parse().map_or_else(|_| OptionValue::Text(text.clone()), OptionValue::Number);
            self.0.set(name, &value).map_err(|error| {
                clap::Error::raw(ErrorKind::InvalidValue, format!("--{}: {error}", name.to_kebab_case()))
            })?;
        }
        Ok(())
    }
}
