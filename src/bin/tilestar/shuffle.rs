//! `tilestar shuffle`

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;
use tilestar::{Difficulty, ExactDepth, ParseOptions, Shape, Shuffler};

use crate::goal::Goal;
use crate::outcome::{Failure, Outcome, complain};

#[derive(clap::Args)]
pub struct Arguments {
    /// A side, or rows x columns as in 3x4 [default: the goal's size, or 3]
    #[arg(long, value_parser = parse_size)]
    size: Option<Shape>,
    /// blank-last, blank-first, snail, a board or a file
    #[arg(long, default_value = "blank-last")]
    goal: OsString,
    /// How many boards to print
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The same seed gives the same boards [default: random, shown on standard error]
    #[arg(long)]
    seed: Option<u64>,
    /// Any solvable board, or a random walk of some length
    #[arg(long, default_value = "uniform")]
    #[arg(value_parser = PossibleValuesParser::new(Difficulty::VARIANTS).try_map(|name| name.parse::<Difficulty>()))]
    difficulty: Difficulty,
    /// The exact length of each board's shortest solution
    #[arg(long, conflicts_with = "difficulty")]
    depth: Option<usize>,
}

fn parse_size(text: &str) -> Result<Shape, String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().map_err(|_| "write a size as 4 or 3x4".to_owned());
    Shape::new(side(rows)?, side(cols)?).map_err(|error| error.message)
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let shape = ParseOptions { rows: arguments.size.map(Shape::rows), cols: arguments.size.map(Shape::cols) };
    let goal = Goal::read(&arguments.goal)?.board(&shape)?;
    let seed = arguments.seed.unwrap_or_else(|| {
        // Short enough to type again.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        complain(format_args!("using --seed {seed}"));
        seed
    });
    let mut exact = arguments.depth.map(|depth| ExactDepth::new(&goal, depth, seed)).transpose()?;
    let mut shuffler = Shuffler::new(seed);
    let mut output = io::stdout().lock();
    for _ in 0..arguments.count {
        let board = match &mut exact {
            Some(exact) => exact.draw()?,
            None => shuffler.shuffle(&goal, arguments.difficulty),
        };
        writeln!(output, "{board}")?;
    }
    Ok(Outcome::Done)
}
