//! `tilestar solve`

mod batch;
mod move_orders;
mod report;
mod search;
mod spelling;

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use tilestar::{
    Algorithm, Board, Direction, Error, GoalInput, MoveCosts, NamedGoal, Options, ParseOptions, Plan, ReadBoard,
    Request, Run, Shape, SolveResult,
};

use crate::flags::OptionFlags;
use crate::goal::Goal;
use crate::interrupt;
use crate::memory::Demand;
use crate::outcome::{Failure, Outcome, complain};
use crate::progress::Progress;
use crate::source::STANDARD_INPUT;
use crate::threads::{Job, Threads};
use batch::{Item, Origin};
use move_orders::MoveOrders;
use report::{Answer, Format, Report, Summary, in_flags};
use spelling::Spelling;

/// What is allowed for the proof of a board's depth, unless a time limit is given.
const PROOF_TIME_MS: f64 = 5000.0;
/// How many answers each thread may hold ready while an earlier board is still being solved.
const LEAD: usize = 128;
/// The g, h and f along a depth-first path can take megabytes.
const LEAD_WITH_STEPS: usize = 4;
const INTERRUPTED: &str = "The search was interrupted before it could prove this path the best.";

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Arguments {
    /// Boards or scrambles, files of them, or - for standard input (the default in a pipe)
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
    /// The search: auto, astar, idastar, rbfs, dfbnb, greedy, beam, ucs, bfs, dfs, ids, bidirectional, hill-climbing or
    /// annealing
    #[arg(long, value_parser = Algorithm::from_name)]
    algo: Option<Algorithm>,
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
    /// Solve each board under each of these move orders, as in UDLR,RLDU, or all 24; with astar unless --algo is given
    #[arg(long, value_name = "ORDERS | all", value_parser = MoveOrders::parse, conflicts_with_all = ["trace", "moveOrder"])]
    move_orders: Option<MoveOrders>,
    /// Print the means by solution depth, by move order and over all, instead of the answers
    #[arg(long, conflicts_with_all = ["steps", "trace"])]
    summary: bool,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    spelling: Spelling,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    options: OptionFlags,
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let plan = arguments.check_options()?;
    arguments.spelling.check()?;
    let inputs = arguments.inputs()?;
    let flags = ParseOptions { rows: arguments.rows.map(usize::from), ..(&arguments.options.get()).into() };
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

    let orders = arguments.orders();
    let varies = !orders.is_empty();
    let report =
        Report { format: arguments.format, steps: arguments.steps, batch: items.len() > 1 || varies, orders: varies };
    let mut summary = arguments.summary.then(|| Summary::new(orders));
    if summary.is_none() {
        report.begin()?;
    }
    let progress = Progress::begin(items.len());
    let runs = orders.len().max(1);
    let jobs = (0..items.len() * runs).map(|index| (&items[index / runs], index % runs));
    let work = |(item, turn), job: &Job| {
        (item, turn, arguments.work(item, turn, &|request| search::finish(request, job, &progress)))
    };
    let (mut worst, mut results, mut depth) = (Outcome::Done, Vec::new(), None);
    let lead = if arguments.steps { LEAD_WITH_STEPS } else { LEAD };
    let mut finished = 0;
    interrupt::catch();
    arguments.threads.run(jobs, arguments.demand(&plan), lead, work, |ready| {
        let mut unprinted = Vec::new();
        for (item, turn, answer) in ready {
            let is_finished = !answer.as_ref().is_ok_and(|answer| answer.is_interrupted);
            worst = worst.max(answer.as_ref().map_or(Outcome::BadInput, |answer| answer.result.status.into()));
            // A fault is the same under every order.
            if answer.is_ok() || turn == 0 {
                let move_order = orders.get(turn).filter(|_| answer.is_ok()).cloned();
                let origin = Origin { move_order, ..item.origin.clone() };
                if let Err(error) = &answer {
                    report.write(&std::mem::take(&mut unprinted))?;
                    complain(origin.place(error));
                }
                if summary.is_none() {
                    unprinted.push((origin, answer));
                } else if let (Ok(answer), true) = (answer, is_finished) {
                    depth = depth.or(answer.depth);
                    results.push(answer.result);
                }
            }
            finished += usize::from(is_finished);
            if turn + 1 == runs {
                // A run that was cut short would falsify the means, and so would a board under only some of the orders.
                let (depth, results) = (depth.take(), std::mem::take(&mut results));
                if let Some(summary) = summary.as_mut().filter(|_| results.len() == runs) {
                    summary.add_board(depth, &results);
                }
                progress.count_board();
            }
        }
        Ok(report.write(&unprinted)?)
    })?;
    drop(progress);
    if report.batch && interrupt::is_interrupted() {
        complain(format_args!("interrupted with {finished} of {} searches finished", items.len() * runs));
    }
    if let Some(summary) = summary {
        io::stdout().write_all(&summary.encode(arguments.format)?)?;
    }
    Ok(worst)
}

/// Takes a search to its end.
type Finish<'a> = &'a dyn Fn(Request) -> Result<Run, Error>;

/// The fewest moves, whatever they cost, if the result proves them.
fn proven_depth(result: &SolveResult) -> Option<usize> {
    result.length.filter(|&length| length == result.lower_bound)
}

impl Arguments {
    /// A trial request reports a bad option once, instead of once for each board. Every heuristic suits its goal,
    /// unless `--cols` rules one out, and whether the costs suit a board is for that board to say.
    fn check_options(&self) -> Result<Plan, Failure> {
        let mut options = self.options.get();
        options.cost = None;
        let board = NamedGoal::Snail.board(Shape::new(3, options.cols.unwrap_or(3).clamp(2, 32))?);
        let plan = Request::new(&board, &board, self.algorithm(), self.alpha, &options)?.plan();
        if self.move_orders.is_some() && !plan.applies.contains(&"moveOrder") {
            return Err(Failure::Input(format!("{} has no move order to vary; try --algo astar", plan.algo)));
        }
        Ok(plan)
    }

    /// A search that keeps only its path takes next to nothing, unless `auto` may follow it to prove the best.
    fn demand(&self, plan: &Plan) -> Demand {
        let options = self.options.get();
        let keeps_nodes = plan.applies.contains(&"maxMemoryMb") || self.summary || options.preset.is_some();
        Demand::new(if keeps_nodes { plan.max_memory_mb } else { 0.0 }, &options)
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
        let request = Request::new(
            board?,
            goal,
            self.algo.unwrap_or(Algorithm::DEFAULT_TEXTBOOK),
            self.alpha,
            &self.options.get(),
        )?;
        let record = tilestar::trace(&request, usize::MAX)?;
        io::stdout().write_all(record.to_csv().as_bytes())?;
        let has_path = record.goal.is_some() || record.meeting.is_some();
        if record.truncated {
            complain(format!("the trace stops after {} nodes, before the search ends", record.nodes.len()));
        } else if let Some(advice) = &record.advice {
            complain(in_flags(advice));
        } else if record.exhausted {
            complain("The board is unsolvable. The search ran out of boards.");
            return Ok(Outcome::Unsolvable);
        } else if !has_path {
            // Parity has settled it, so this run does no searching.
            Run::new(request).result().reason.iter().for_each(complain);
            return Ok(Outcome::Unsolvable);
        }
        Ok(if has_path { Outcome::Done } else { Outcome::Limit })
    }

    fn orders(&self) -> &[String] {
        self.move_orders.as_ref().map_or(&[], |orders| &orders.0)
    }

    /// Only a textbook search has a move order.
    fn algorithm(&self) -> Option<Algorithm> {
        self.algo.or(self.move_orders.as_ref().map(|_| Algorithm::DEFAULT_TEXTBOOK))
    }

    /// Solves a board under the order whose turn it is. An error's message begins with the line.
    fn work(&self, Item { origin, board, goal, .. }: &Item, turn: usize, finish: Finish) -> Result<Answer, Error> {
        let located = |error: Error| Error::new(error.code, format!("line {}: {error}", origin.line));
        let move_order = self.orders().get(turn).map(String::as_str);
        let mut answer = self.answer(board.clone()?, goal, move_order, finish).map_err(located)?;
        if self.summary && turn == 0 && answer.depth.is_none() {
            answer.depth = self.prove_depth(&answer.board, goal, finish).map_err(located)?;
        }
        Ok(answer)
    }

    fn prove_depth(&self, board: &Board, goal: &GoalInput, finish: Finish) -> Result<Option<usize>, Error> {
        Ok(proven_depth(&self.prove(board, goal, None, finish)?))
    }

    /// Looks for the best path, whatever the chosen search would find.
    fn prove(
        &self,
        board: &Board,
        goal: &GoalInput,
        cost: Option<MoveCosts>,
        finish: Finish,
    ) -> Result<SolveResult, Error> {
        let (given, mut options) = (self.options.get(), Options::default());
        (options.time_limit_ms, options.tables) = (given.time_limit_ms.or(Some(PROOF_TIME_MS)), given.tables);
        (options.cost, options.blank, options.max_memory_mb) = (cost, given.blank, given.max_memory_mb);
        Ok(finish(Request::new(board, goal.clone(), None, None, &options)?)?.result())
    }

    /// A preset's answer is likely to go into a key, so it says if a better path would fail the students who match it.
    fn caveat(
        &self,
        board: &Board,
        goal: &GoalInput,
        found: &SolveResult,
        finish: Finish,
    ) -> Result<Option<String>, Error> {
        let best = self.prove(board, goal, self.options.get().cost, finish)?;
        let (superlative, measure) =
            if found.cost_bound.is_some() { ("cheapest", "cost") } else { ("shortest", "length") };
        Ok(match best.cost.filter(|_| best.cost < found.cost) {
            Some(least) => Some(format!(
                "The preset's path is not the {superlative}: there is one of {measure} {least}. It would not pass --shortest."
            )),
            None => (!best.optimal).then(|| format!("The preset's path may not be the {superlative}.")),
        })
    }

    fn answer(&self, start: ReadBoard, goal: &GoalInput, order: Option<&str>, finish: Finish) -> Result<Answer, Error> {
        let mut options = self.options.get();
        options.move_order = order.map(str::parse).transpose()?.or(options.move_order);
        let board = start.board.clone();
        let run = finish(Request::new(start, goal.clone(), self.algorithm(), self.alpha, &options)?)?;
        let (mut result, is_interrupted) = (run.result(), !run.has_ended());
        let step_costs = if self.steps { run.step_costs() } else { Vec::new() };
        // The next search must not take its memory on top of this one's.
        drop(run);
        let remark = match result.length {
            Some(_) if result.optimal => None,
            Some(_) if is_interrupted => Some(INTERRUPTED.to_owned()),
            Some(_) if options.preset.is_some() && !result.counts_pushes => {
                self.caveat(&board, goal, &result, finish)?
            }
            _ => None,
        };
        result.note = result.note.into_iter().chain(remark).reduce(|first, second| format!("{first} {second}"));
        let path: Vec<Direction> = result.moves.chars().filter_map(Direction::from_letter).collect();
        if result.length.is_some() {
            result.moves = self.spelling.write(&board, &path);
        }
        Ok(Answer {
            board,
            path,
            names_tiles: self.spelling.names_tiles(),
            depth: proven_depth(&result),
            result,
            is_interrupted,
            step_costs,
        })
    }
}
