//! `tilestar check`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use tilestar::{Notation, ParseOptions, Verdict, check_answer};

use crate::flags::OptionFlags;
use crate::goal::Goal;
use crate::outcome::{Failure, Outcome};
use crate::source::{self, STANDARD_INPUT};

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, or a file that holds one
    board: OsString,
    /// The moves in any notation, a file of them, or - for standard input
    moves: String,
    /// blank-last, blank-first, snail, a board or a file
    #[arg(long, default_value = "blank-last")]
    goal: OsString,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: OptionFlags,
}

fn describe(verdict: &Verdict) -> Vec<String> {
    let reading = match verdict.notation {
        Notation::Blank => "the blank's directions",
        Notation::Tile => "the tiles' directions",
        Notation::Numbers => "tile numbers",
    };
    let ending = match verdict.first_illegal_move {
        Some(illegal) => format!("Move {illegal} is illegal."),
        None if verdict.reaches_goal => "The goal is reached.".to_owned(),
        None => "The goal is not reached.".to_owned(),
    };
    let mut lines = vec![format!("Moves: {}, read as {reading}.", verdict.length), ending];
    match (verdict.shortest, verdict.lower_bound) {
        (Some(shortest), _) => lines.push(format!("Shortest possible: {shortest}.")),
        (None, 0) => {}
        (None, bound) => lines.push(format!("The shortest is not proven, but has at least {bound} moves.")),
    }
    lines.extend(verdict.first_wasted_move.map(|wasted| format!("Move {wasted} is the first to waste ground.")));
    lines
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let options = &arguments.options.0;
    let (goal, _) = Goal::read(&arguments.goal)?.settle(ParseOptions { rows: None, cols: options.cols })?;
    let is_elsewhere = arguments.moves == STANDARD_INPUT || Path::new(&arguments.moves).is_file();
    let moves = if is_elsewhere { source::read(arguments.moves.as_ref())? } else { arguments.moves.clone() };
    let verdict = check_answer(source::read(&arguments.board)?.as_str(), goal, &moves, options)?;
    let text = if arguments.json {
        serde_json::to_string(&verdict).map_err(io::Error::from)?
    } else {
        describe(&verdict).join("\n")
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(if verdict.reaches_goal { Outcome::Done } else { Outcome::Wrong })
}
