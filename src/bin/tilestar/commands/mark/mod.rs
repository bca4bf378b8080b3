//! `tilestar mark`

mod export;
mod submissions;

use std::ffi::OsString;
use std::path::PathBuf;

use tilestar::{
    Algorithm, Assignment, Error, ErrorCode, Gradebook, Options, ParseOptions, Problem, ProblemSearch, Request,
};

use super::check::Requirements;
use crate::flags::OptionFlags;
use crate::goal::Goal;
use crate::interrupt;
use crate::memory::Demand;
use crate::outcome::{Failure, Outcome, complain, pronounce};
use crate::progress::Progress;
use crate::source;
use crate::threads::{Job, Threads};

pub const EXIT_CODES: &str = "Exit codes: 0 every row is marked correct or wrong, 2 bad input, \
    3 some row is set apart or missing, or its score has no place in --gradebook, 4 output not written.";
const COLUMN_FLAGS: &str = "Columns are chosen with --answer-column, --name-column, --id-column, --board-column and \
    --goal-column. Each takes a heading, a number, or \"\" for none.";
const SLICE_MS: f64 = 20.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder, files, a course site's zip, a CSV of name and answer, or with no board the reports of `tilestar test`
    #[arg(required = true)]
    submissions: Vec<PathBuf>,
    /// The board for all, or a file that holds it
    #[arg(long)]
    board: Option<OsString>,
    /// A file with a line of `name: board` for each board of each student
    #[arg(long, conflicts_with = "board")]
    boards: Option<OsString>,
    /// blank-last, blank-first, snail, a board or a file
    #[arg(long, default_value = "blank-last")]
    goal: OsString,
    #[command(flatten)]
    requirements: Requirements,
    /// The full score, which a student's boards share
    #[arg(long, value_name = "N", default_value_t = 1.0, allow_negative_numbers = true)]
    points: f64,
    /// Print this export of a course site's gradebook, with the scores filled in
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The column of --gradebook to fill in: its heading, or a part of that [default: the only one for scores]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    #[command(flatten)]
    columns: Columns,
    /// The search that a stated count of expanded nodes is judged against
    #[arg(long, default_value = "astar", value_parser = |name: &str| Algorithm::from_name(name))]
    algo: Algorithm,
    /// The address of your copy of the page, with which each student's link begins
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    options: OptionFlags,
}

/// Each is a heading, a part of one, or a number from 1.
#[derive(clap::Args)]
#[expect(clippy::struct_field_names, reason = "each is a flag's name")]
struct Columns {
    /// The sheet's column of answers: its heading, a part of that, or its number
    #[arg(long, value_name = "COLUMN")]
    answer_column: Option<String>,
    /// The sheet's column of names
    #[arg(long, value_name = "COLUMN")]
    name_column: Option<String>,
    /// The sheet's column of ids, or "" for none
    #[arg(long, value_name = "COLUMN")]
    id_column: Option<String>,
    /// The sheet's column of boards, or "" for none
    #[arg(long, value_name = "COLUMN")]
    board_column: Option<String>,
    /// The sheet's column of goals, or "" for none
    #[arg(long, value_name = "COLUMN")]
    goal_column: Option<String>,
}

impl Arguments {
    /// The part of the assignment that a board's searches need. Each thread makes its own, since options cannot be sent.
    fn searches(&self) -> Assignment {
        let mut assignment = Assignment::default();
        (assignment.algorithm, assignment.options) = (self.algo, self.options.get());
        assignment
    }
}

fn assignment(arguments: &Arguments) -> Result<Assignment, Failure> {
    let mut assignment = arguments.searches();
    arguments.requirements.apply_to(&mut assignment.options);
    // A fault in the options is the marker's, and must not be laid on each student's board.
    let mut shapeless = arguments.options.get();
    (shapeless.cols, shapeless.cost) = (None, None);
    // Every heuristic is defined for this goal.
    Request::new(
        &tilestar::NamedGoal::Snail.board(tilestar::Shape::new(3, 3)?),
        "snail",
        arguments.algo,
        None,
        &shapeless,
    )?;
    assignment.shortest = arguments.requirements.shortest;
    assignment.points = arguments.points;
    assignment.goal = Goal::read(&arguments.goal)?.settle(ParseOptions::from(&assignment.options))?.0;
    assignment.start = arguments.board.as_deref().map(source::read).transpose()?.map(|text| text.as_str().into());
    assignment.boards = arguments.boards.as_deref().map(source::read).transpose()?;
    let (flags, columns) = (&arguments.columns, &mut assignment.columns);
    (columns.name, columns.id) = (flags.name_column.clone(), flags.id_column.clone());
    (columns.board, columns.goal) = (flags.board_column.clone(), flags.goal_column.clone());
    columns.answer.clone_from(&flags.answer_column);
    assignment.site.extend(arguments.site.as_deref().and_then(|site| site.split(['?', '#']).next()));
    Ok(assignment)
}

fn solve(arguments: &Arguments, problem: Problem, job: &Job) -> Result<Problem, Error> {
    let mut search = ProblemSearch::new(&arguments.searches(), problem)?;
    while !search.advance(SLICE_MS)? && !job.is_cancelled() {}
    Ok(search.problem().clone())
}

pub fn run(arguments: &Arguments) -> Result<Outcome, Failure> {
    let mut gradebook = Gradebook::new(assignment(arguments)?);
    // A fault in the export is told before the boards are solved.
    let bytes = arguments.gradebook.as_deref().map(export::read).transpose()?;
    let target = bytes.as_deref().map(|bytes| export::Target::new(bytes, arguments.column.as_deref())).transpose()?;
    submissions::add_all(&arguments.submissions, &mut gradebook)?;
    while !gradebook.is_read() {
        if let Err(error) = gradebook.step(0.0) {
            let has_choice = error.code == ErrorCode::BadMoves && !gradebook.sheet_headings().is_empty();
            return Err(if has_choice { Failure::Input(format!("{error}\n{COLUMN_FLAGS}")) } else { error.into() });
        }
    }
    gradebook.remarks().iter().for_each(complain);
    let problems: Vec<Problem> = std::iter::from_fn(|| gradebook.assign()).collect();
    let (progress, boards) = (Progress::begin(problems.len()), problems.len());
    let options = arguments.options.get();
    interrupt::catch();
    arguments.threads.run(
        problems.into_iter(),
        Demand::new(options.max_memory_mb.unwrap_or(Options::DEFAULT_MAX_MEMORY_MB), &options),
        boards,
        |problem, job| solve(arguments, problem, job),
        |ready| {
            for solved in ready {
                gradebook.report(solved?);
                progress.count_board();
            }
            Ok(())
        },
    )?;
    drop(progress);
    if interrupt::is_interrupted() {
        let (solved, boards) = gradebook.progress();
        complain(format_args!("interrupted with {solved} of {boards} boards solved"));
    }
    let rows = gradebook.rows();
    let column = Gradebook::COLUMNS.iter().position(|&name| name == "mark").expect("a gradebook has marks");
    let [correct, wrong, review, missing] =
        ["correct", "wrong", "review", "missing"].map(|mark| rows.iter().filter(|row| row[column] == mark).count());
    let outcome = if review + missing == 0 { Outcome::Done } else { Outcome::Limit };
    let outcome = match target {
        Some(target) => target.print(&gradebook, arguments.points)?.max(outcome),
        None => pronounce(gradebook.to_csv().trim_end_matches('\n'), outcome)?,
    };
    complain(format_args!("{correct} correct, {wrong} wrong, {review} to review, {missing} missing"));
    Ok(outcome)
}
