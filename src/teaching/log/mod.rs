//! Finds the first wrong step in the log of somebody else's search.
//!
//! A heap keeps no order among ties, so two right programs seldom give the same log, and none can be compared with our
//! own. The `referee` instead follows the log, and asks of each step only whether a right program could have taken it.
//! After a fault it follows the log again as each of some wrong programs (`causes`), to find one that could.

mod boards;
mod causes;
mod messages;
mod program;
mod referee;
mod steps;
mod verdict;

use std::mem::replace;

pub use verdict::{LogCause, LogFault, LogFaultKind, LogNode, LogVerdict};

use crate::error::{Result, refusal};
use crate::heuristic::pattern::Supply;
use crate::memory::room_for;
use crate::puzzle::notation::log::check_log_length;
use crate::puzzle::notation::{BoardInput, GoalInput};
use crate::solve::{Options, Request, SearchAlgorithm, shared_store};
use causes::Diagnosis;
use program::Program;
use referee::Referee;
use steps::{Gathering, Log};

/// The lines, boards or steps of one call of `advance`.
const QUANTUM: usize = 256;
const TABLE_QUANTUM: u64 = 1 << 14;

/// Checks a log of expanded boards, with any of their g, h and f, against a textbook search: A\* unless `algo` says.
///
/// ```
/// use tilestar::{LogFaultKind, Options, check_log};
///
/// let log = "123405786 g=0 h=2\n123450786 g=1 h=2";
/// let fault = check_log("123405786", "blank-last", log, None, None, &Options::default())?.fault.unwrap();
/// assert_eq!((fault.step, fault.kind), (2, LogFaultKind::WrongH));
/// # Ok::<(), tilestar::Error>(())
/// ```
///
/// # Errors
/// When a board or an option is not valid, the search is no textbook one, or the log cannot be read or is too long.
pub fn check_log(
    start: impl Into<BoardInput>,
    goal: impl Into<GoalInput>,
    log: &str,
    algo: impl Into<Option<SearchAlgorithm>>,
    alpha: impl Into<Option<f64>>,
    options: &Options,
) -> Result<LogVerdict> {
    let algo = algo.into().unwrap_or(SearchAlgorithm::DEFAULT_TEXTBOOK);
    LogCheck::new(Request::with_algorithm(start, goal, algo, alpha, options)?, log.to_owned())?.finish()
}

/// `check_log` as a value that can pause.
pub(crate) struct LogCheck {
    request: Request,
    stage: Stage,
}

enum Stage {
    Reading(Gathering),
    Following(Log, Referee),
    Diagnosing(Log, LogFault, Diagnosis),
    Done(LogVerdict),
    Failed,
}

impl LogCheck {
    pub fn new(request: Request, text: String) -> Result<Self> {
        if !request.traits().is_textbook() {
            let algo = request.algorithm;
            return Err(refusal!(BadOption, "{algo} has no textbook steps to check a log against; name the search"));
        }
        check_log_length(text.len())?;
        room_for(2 * text.len())?;
        Ok(Self { stage: Stage::Reading(Gathering::new(text, &request)), request })
    }

    pub fn finish(mut self) -> Result<LogVerdict> {
        loop {
            if let Some(verdict) = self.advance()? {
                return Ok(verdict.clone());
            }
        }
    }

    /// From 0 to 1. Reading takes most of the time.
    #[cfg(target_arch = "wasm32")]
    pub fn fraction(&self) -> f64 {
        const READING: f64 = 0.8;
        match &self.stage {
            Stage::Reading(gathering) => READING * gathering.reader.fraction(),
            Stage::Following(log, referee) => READING + (1.0 - READING) * referee.taken as f64 / log.steps.len() as f64,
            Stage::Diagnosing(..) | Stage::Done(_) | Stage::Failed => 1.0,
        }
    }

    /// Does a little work, and gives the verdict once there is one.
    pub fn advance(&mut self) -> Result<Option<&LogVerdict>> {
        let request = &self.request;
        self.stage = match replace(&mut self.stage, Stage::Failed) {
            Stage::Reading(mut gathering) => {
                let has_ended = gathering.advance(QUANTUM)?;
                match has_ended.then(|| request.estimator(&shared_store(), TABLE_QUANTUM)) {
                    None | Some(Supply::Building(_)) => Stage::Reading(gathering),
                    Some(Supply::Refused) => return Err(crate::memory::Refused.into()),
                    Some(Supply::Ready(heuristic)) => {
                        let program = Program::right(request, heuristic);
                        let mut log = gathering.finish(&program)?;
                        let referee = Referee::new(program, &mut log)?;
                        Stage::Following(log, referee)
                    }
                }
            }
            Stage::Following(mut log, mut referee) => match referee.advance(&mut log, QUANTUM)? {
                Some(objection) => {
                    let fault = messages::fault(&objection, &referee, &log, request);
                    let diagnosis = Diagnosis::new(request, &log, &fault);
                    Stage::Diagnosing(log, fault, diagnosis)
                }
                None if referee.taken < log.steps.len() => Stage::Following(log, referee),
                None => Stage::Done(log.verdict(messages::misprint(&log, request)?)),
            },
            Stage::Diagnosing(mut log, mut fault, mut diagnosis) => {
                if diagnosis.advance(request, &mut log, QUANTUM)? {
                    messages::add_causes(&mut fault, &diagnosis, &log);
                    Stage::Done(log.verdict(Some(fault)))
                } else {
                    Stage::Diagnosing(log, fault, diagnosis)
                }
            }
            done @ Stage::Done(_) => done,
            Stage::Failed => return Err(refusal!(BadOption, "this check has failed already")),
        };
        Ok(if let Stage::Done(verdict) = &self.stage { Some(verdict) } else { None })
    }
}
