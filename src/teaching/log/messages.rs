//! A fault and its cause, in plain words.

use super::causes::{Diagnosis, Mistake};
use super::program::Moves;
use super::referee::{Node, Objection, Referee};
use super::steps::{Log, START};
use super::{LogCause, LogFault, LogFaultKind, LogNode};
use crate::error::Result;
use crate::heuristic::in_moves;
use crate::puzzle::notation::log::Value;
use crate::puzzle::{Board, Direction};
use crate::search::Weights;
use crate::solve::Request;
use crate::solve::heuristic::ChosenHeuristic;
use crate::teaching::trace::decimal;

const WAITING_SHOWN: usize = 6;
/// More causes than this are no help.
const MOST_CAUSES: usize = 3;
/// An order alone says little at first, so its cause is stated as a fact only once it has explained this many steps.
const CONVINCING_STEPS: usize = 10;

fn printed(value: Option<Value>) -> String {
    decimal(value.map_or(0.0, |value| Weights::in_moves(value.amount)))
}

fn begun(step: usize, line: usize, kind: LogFaultKind, board: Option<Board>, fact: &str) -> LogFault {
    let message = format!("Step {step}: {fact}.");
    LogFault { step, line, kind, message, causes: Vec::new(), board, waiting: Vec::new(), waiting_count: 0 }
}

fn not_the_start(board: &Board, start: &Board) -> String {
    format!("the log begins with {board}, but the start is {start}")
}

/// What to say of a board that cannot be a step, once all before it have passed. One that cannot even be read may be
/// the fault of the printing or of our reading, and so gets no verdict.
pub fn misprint(log: &Log, request: &Request) -> Result<Option<LogFault>> {
    let Some(misprint) = &log.misprint else { return Ok(None) };
    let (step, line) = (log.steps.len() + 1, misprint.lines[0]);
    let fact = match &misprint.board {
        Ok(board) if step == 1 => not_the_start(board, &request.start),
        Err(error) if misprint.is_whole => format!("this is no board, since {}", error.message),
        Ok(board) => {
            let (found, shape) = (board.shape(), request.start.shape());
            return Err(
                crate::error::refusal!(BadBoard, "this board is {found}, but the start is {shape}").on_line(line)
            );
        }
        Err(error) => return Err(error.clone().on_line(line)),
    };
    Ok(Some(begun(step, line, LogFaultKind::NotReached, misprint.board.clone().ok(), &fact)))
}

pub fn fault(&Objection { kind, g, h }: &Objection, referee: &Referee, log: &Log, request: &Request) -> LogFault {
    let (step, weights) = (log.steps[referee.taken], referee.program.weights);
    let (board, (best, waiting_count)) = (log.boards.board(step.board), referee.waiting(WAITING_SHOWN));
    let f = |g, h| Weights::in_moves(weights.priority(g, h));
    // What the frontier goes by.
    let name = match weights {
        Weights::COST_ONLY => "g",
        Weights::ESTIMATE_ONLY => "h",
        _ => "f",
    };
    let fact = match (kind, best.first()) {
        (LogFaultKind::NotReached, _) if referee.taken == 0 && log.boards.are_neighbours(step.board, START) => {
            not_the_start(&board, &request.start) + ". If the board is right, print the start too"
        }
        (LogFaultKind::NotReached, _) if referee.taken == 0 => not_the_start(&board, &request.start),
        (LogFaultKind::NotReached, _) => "this board is not one move from any board expanded before it".to_owned(),
        (LogFaultKind::WrongG, _) if referee.taken == 0 => {
            format!("your g is {}, but the start’s is 0", printed(step.g))
        }
        (LogFaultKind::WrongG, _) => format!("your g is {}, but this board was reached at g = {g}", printed(step.g)),
        (LogFaultKind::WrongH, _) => {
            let own = request.heuristic().as_ref().map_or("h", ChosenHeuristic::in_words);
            format!("your h is {}, but {own} is {}", printed(step.h), decimal(in_moves(h)))
        }
        (LogFaultKind::WrongF, _) => {
            let (given, right, h) = (printed(step.f), decimal(f(g, h)), decimal(in_moves(h)));
            format!("your f is {given}, but g = {g} and h = {h} make it {right}")
        }
        (LogFaultKind::OutOfOrder, Some(&(other, node))) => {
            let (own, best) = (decimal(f(g, h)), decimal(f(node.sure, node.h)));
            let (other, since) = (log.boards.board(other), node.since);
            format!(
                "this board has {name} = {own}, but {other}, a child of step {since}, was waiting with {name} = {best}"
            )
        }
        (LogFaultKind::OutOfOrder, None) => {
            "this board’s parent is not on the present path, so a depth-first search had left it for good".to_owned()
        }
    };
    let shown = |(board, Node { sure, h, since, .. }): (_, Node)| LogNode {
        board: log.boards.board(board),
        g: sure,
        h: in_moves(h),
        f: f(sure, h),
        since: since as usize,
    };
    let waiting = best.into_iter().map(shown).collect();
    LogFault { waiting, waiting_count, ..begun(referee.taken + 1, step.line, kind, Some(board), &fact) }
}

/// As a clause that begins with "you".
fn describe(mistake: Mistake, log: &Log) -> (LogCause, String) {
    let way = |direction: Direction| ["up", "down", "left", "right"][direction as usize];
    let edge = |direction: Direction| ["top row", "bottom row", "left column", "right column"][direction as usize];
    let plain = |cause, clause: &str| (cause, clause.to_owned());
    match mistake {
        Mistake::BlankCounted => plain(LogCause::BlankCounted, "you count the blank"),
        Mistake::Goal(name) => {
            let goal = name.map(|name| name.board(log.boards.shape)).or(log.stated_goal.clone());
            let goal = goal.map(|goal| goal.to_string()).unwrap_or_default();
            (LogCause::WrongGoal, format!("you measure h to another goal, {goal}"))
        }
        Mistake::Heuristic(name) => {
            (LogCause::OtherHeuristic, format!("you use {} as h", ChosenHeuristic::Builtin(name).in_words()))
        }
        Mistake::FixedG(g) => (LogCause::GDoesNotGrow, format!("you give every child a g of {g}, so g does not grow")),
        Mistake::Order(Weights::ESTIMATE_ONLY) => plain(LogCause::OrderedByH, "you order by h alone"),
        Mistake::Order(Weights::COST_ONLY) => plain(LogCause::OrderedByG, "you order by g alone"),
        Mistake::Order(_) => plain(LogCause::OrderedBySum, "you order by g + h, as plain A* does"),
        Mistake::HighestFirst => plain(LogCause::HighestFirst, "you take the highest value first, not the lowest"),
        Mistake::Moves(Moves::Without(direction)) => {
            (LogCause::MissingMove, format!("you are missing a move: the blank never goes {}", way(direction)))
        }
        Mistake::Moves(Moves::ShortOf([first, second])) => {
            let or = if first == second { String::new() } else { format!(" or the {}", edge(second)) };
            (LogCause::MissingMove, format!("you are missing a move: the blank never enters the {}{or}", edge(first)))
        }
        Mistake::Moves(_) => plain(LogCause::MovesWrap, "you let moves wrap round an edge"),
        Mistake::KeepsFirst => {
            plain(LogCause::CheaperPathDropped, "you drop a cheaper path to a board that is waiting")
        }
    }
}

pub fn add_causes(fault: &mut LogFault, diagnosis: &Diagnosis, log: &Log) {
    if !(1..=MOST_CAUSES).contains(&diagnosis.found.len()) {
        return;
    }
    let mut text = String::new();
    for (index, mistakes) in diagnosis.found.iter().enumerate() {
        for (part, &mistake) in mistakes.iter().enumerate() {
            let (cause, words) = describe(mistake, log);
            text += if part > 0 {
                ", and "
            } else if index > 0 {
                ", or if "
            } else {
                ""
            };
            text += &words;
            fault.causes.extend((!fault.causes.contains(&cause)).then_some(cause));
        }
    }
    let has_evidence = fault.kind != LogFaultKind::OutOfOrder || diagnosis.horizon >= CONVINCING_STEPS;
    let sentence = if diagnosis.found.len() == 1 && has_evidence {
        format!(" Y{}.", &text[1..])
    } else {
        format!(" That would happen if {text}.")
    };
    fault.message += &sentence;
}
