//! `tilestar solve`

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilestar::{Board, Direction, Error, GoalInput, NamedGoal, ParseOptions, Request, Run, SearchAlgorithm, Shape};

use crate::batch::{self, Item};
use crate::flags::OptionFlags;
use crate::goal::Goal;
use crate::outcome::{Failure, Outcome, complain};
use crate::report::{Answer, Format, Report, Step, in_flags};
use crate::source::STANDARD_INPUT;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Arguments {
    /// Boards, files of boards, or - for standard input (the default in a pipe)
    #[arg(value_name = "BOARD | FILE | -")]
    inputs: Vec<OsString>,
    /// blank-last, blank-first, snail, a board or a file
    #[arg(long, default_value = "blank-last")]
    goal: OsString,
    /// Solve to the board that the input labels as the goal, or to the second of two boards
    #[arg(long, conflicts_with = "goal")]
    goal_from_input: bool,
    /// List the lines that were ignored, on standard error
    #[arg(long)]
    show_ignored: bool,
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
    let inputs = arguments.inputs()?;
    let flags = ParseOptions { rows: arguments.rows.map(usize::from), cols: arguments.options.0.cols };
    let (goal, shape) = Goal::read(&arguments.goal)?.settle(flags)?;
    let mut items = batch::read(&inputs, shape, &goal, arguments.show_ignored)?;
    if arguments.goal_from_input {
        items = batch::take_goals(items)?;
    } else {
        batch::mention_goal(&items);
    }

    if arguments.trace {
        return arguments.print_trace(items);
    }

    let report = Report { format: arguments.format, steps: arguments.steps, batch: items.len() > 1 };
    report.begin()?;
    let progress = progress_bar(items.len());
    let mut worst = Outcome::Done;
    for Item { origin, board, goal, .. } in items {
        let answer = board.and_then(|board| {
            let located = |error: Error| Error { message: format!("line {}: {error}", origin.line), ..error };
            arguments.answer(board, &goal).map_err(located)
        });
        worst = worst.max(answer.as_ref().map_or(Outcome::BadInput, |answer| answer.result.status.into()));
        let print = || {
            if let Err(error) = &answer {
                complain(origin.place(error));
            }
            report.write(&origin, &answer)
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

    fn inputs(&self) -> Result<Vec<&OsStr>, Failure> {
        let refuse = |message: &str| Err(Failure::Input(message.to_owned()));
        let piped = self.inputs.is_empty().then_some(STANDARD_INPUT.as_ref());
        let inputs: Vec<&OsStr> = self.inputs.iter().map(OsString::as_os_str).chain(piped).collect();
        let is_tile = |input: &&OsStr| {
            input.len() <= 4
                && input.to_string_lossy().trim_end_matches(',').parse::<u8>().is_ok()
                && !Path::new(input).exists()
        };
        if piped.is_some() && io::stdin().is_terminal() {
            refuse("give a board or a file, as in: tilestar solve 867254301")
        } else if inputs.iter().chain([&self.goal.as_os_str()]).filter(|&&input| input == STANDARD_INPUT).count() > 1 {
            refuse("standard input can be read only once, for the boards or for the goal")
        } else if inputs.len() > 1 && inputs.iter().any(is_tile) {
            refuse("put a board with spaces in quotes, as in: tilestar solve \"1 8 2 0 4 3 7 6 5\"")
        } else {
            Ok(inputs)
        }
    }

    fn print_trace(&self, items: Vec<Item>) -> Result<Outcome, Failure> {
        let Ok([Item { board, goal, .. }]) = <[Item; 1]>::try_from(items) else {
            return Err(Failure::Input("--trace takes one board at a time".to_owned()));
        };
        let request = Request::with_algorithm(
            &board?,
            goal,
            self.algo.unwrap_or(SearchAlgorithm::DEFAULT_TEXTBOOK),
            self.alpha,
            &self.options.0,
        )?;
        let record = tilestar::trace(&request, usize::MAX)?;
        io::stdout().write_all(record.to_csv().as_bytes())?;
        if record.truncated {
            complain(format!("the trace stops after {} nodes, before the search ends", record.nodes.len()));
        } else if let Some(advice) = &record.advice {
            complain(in_flags(advice));
        } else if record.goal.is_none() {
            // Parity has settled it, so this run does no searching.
            Run::new(request).result().reason.iter().for_each(complain);
            return Ok(Outcome::Unsolvable);
        }
        Ok(if record.goal.is_some() { Outcome::Done } else { Outcome::Limit })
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
