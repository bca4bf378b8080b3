//! `tilestar solve`

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilestar::{
    Board, Direction, Entry, Error, GoalInput, NamedGoal, ParseOptions, Request, Run, SearchAlgorithm, Shape, Status,
    parse_entries,
};

use crate::flags::OptionFlags;
use crate::goal::Goal;
use crate::outcome::{Failure, Outcome, complain};
use crate::report::{Answer, Format, Report, Step};
use crate::source::{self, STANDARD_INPUT};

/// Enough for any search of a 3×3 that remembers its boards.
const MAX_TRACED_NODES: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board, a file of boards, or - for standard input (the default in a pipe)
    #[arg(value_name = "BOARD | FILE | -")]
    input: Option<OsString>,
    /// blank-last, blank-first, snail, a board or a file
    #[arg(long, default_value = "blank-last")]
    goal: OsString,
    /// The search, such as auto, astar, idastar, bfs, dfs, ids, ucs, greedy or beam
    #[arg(long, value_parser = SearchAlgorithm::from_name)]
    algo: Option<SearchAlgorithm>,
    /// The weight of h against g, from 0 to 2; 1 is plain A*
    #[arg(long, allow_negative_numbers = true)]
    alpha: Option<f64>,
    /// The height of a flat board
    #[arg(long, value_parser = clap::value_parser!(u8).range(2..=32))]
    rows: Option<u8>,
    /// Show each board on the path, with g, h and f
    #[arg(long)]
    steps: bool,
    /// Print a CSV row for each expansion instead of the answer; for one board, with astar unless --algo is given
    #[arg(long, conflicts_with_all = ["steps", "format"])]
    trace: bool,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    options: OptionFlags,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    arguments.check_options()?;
    let input = arguments.input()?;
    let flags = ParseOptions { rows: arguments.rows.map(usize::from), cols: arguments.options.0.cols };
    let (goal, shape) = Goal::read(&arguments.goal)?.settle(flags)?;
    let entries = parse_entries(&source::read(input)?, &shape)?;

    if arguments.trace {
        return arguments.print_trace(entries, goal);
    }

    let report = Report { format: arguments.format, steps: arguments.steps, batch: entries.len() > 1 };
    report.begin()?;
    let progress = progress_bar(entries.len());
    let mut worst = Outcome::Done;
    for entry in entries {
        let line = entry.line;
        let answer = entry.board.and_then(|board| {
            let located = |error: Error| Error { message: format!("line {line}: {error}"), ..error };
            arguments.answer(board, &goal).map_err(located)
        });
        worst = worst.max(answer.as_ref().map_or(Outcome::BadInput, |answer| answer.result.status.into()));
        let print = || {
            if let Err(error) = &answer {
                complain(error);
            }
            report.write(line, &answer)
        };
        // Suspending redraws the bar, which is wasted on a long batch unless the two share the terminal.
        if answer.is_err() || io::stdout().is_terminal() { progress.suspend(print) } else { print() }?;
        progress.inc(1);
    }
    Ok(worst)
}

/// indicatif draws nothing unless standard error is a terminal.
fn progress_bar(boards: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} boards, {elapsed}").expect("a valid template");
    let bar = ProgressBar::new(boards as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

impl Arguments {
    /// A trial request reports a bad option once, instead of once for each board.
    fn check_options(&self) -> Result<(), Error> {
        let options = &self.options.0;
        let board = NamedGoal::BlankLast.board(Shape::new(2, options.cols.unwrap_or(2).clamp(2, 32))?);
        Request::with_algorithm(&board, &board, self.algo, self.alpha, options).map(drop)
    }

    fn input(&self) -> Result<&OsStr, Failure> {
        let refuse = |message: &str| Err(Failure::Input(message.to_owned()));
        let input = self.input.as_deref().unwrap_or(STANDARD_INPUT.as_ref());
        if self.input.is_none() && io::stdin().is_terminal() {
            refuse("give a board or a file, as in: tilestar solve 867254301")
        } else if input == STANDARD_INPUT && self.goal == STANDARD_INPUT {
            refuse("the boards and the goal cannot both come from standard input")
        } else {
            Ok(input)
        }
    }

    fn print_trace(&self, entries: Vec<Entry>, goal: GoalInput) -> Result<Outcome, Failure> {
        let Ok([entry]) = <[Entry; 1]>::try_from(entries) else {
            return Err(Failure::Input("--trace takes one board at a time".to_owned()));
        };
        let request = Request::with_algorithm(
            &entry.board?,
            goal,
            self.algo.unwrap_or(SearchAlgorithm::DEFAULT_TEXTBOOK),
            self.alpha,
            &self.options.0,
        )?;
        let record = tilestar::trace(&request, MAX_TRACED_NODES)?;
        io::stdout().write_all(record.to_csv().as_bytes())?;
        if record.truncated {
            complain(format!("the trace stops after {MAX_TRACED_NODES} nodes, before the search ends"));
            return Ok(Status::Limit.into());
        }
        let result = Run::new(request).finish()?;
        result.reason.iter().for_each(complain);
        Ok(result.status.into())
    }

    fn answer(&self, board: Board, goal: &GoalInput) -> Result<Answer, Error> {
        let mut run = Run::new(Request::with_algorithm(&board, goal.clone(), self.algo, self.alpha, &self.options.0)?);
        let result = run.finish()?;
        let mut steps = Vec::new();
        if self.steps {
            let mut present = board.clone();
            let letters = std::iter::once(None).chain(result.moves.chars().map(Some));
            for (letter, cost) in letters.zip(run.step_costs()) {
                if let Some(direction) = letter.and_then(Direction::from_letter) {
                    present.slide(direction);
                }
                steps.push(Step { letter, board: present.to_string(), cost });
            }
        }
        Ok(Answer { board, result, steps })
    }
}
