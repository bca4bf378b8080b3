//! Drives one search to its end: it assigns subproblems of a long proof to idle threads, and shows how it stands.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use tilestar::{Board, Error, ProofHelper, Request, Run, Subproblem, SubproblemReport};

use crate::progress::Progress;
use crate::threads::Job;

/// A helper waits up to this long for its next subproblem.
const SLICE_MS: f64 = 2.0;
const BETWEEN_SHOWINGS: Duration = Duration::from_millis(200);

/// Gives the search once it has ended, or has been cancelled.
pub fn finish(request: Request, job: &Job, progress: &Progress) -> Result<Run, Error> {
    let mut helpers = Helpers::new(&request);
    let mut run = Run::new(request);
    let (mut last_shown, mut was_shown) = (Instant::now(), false);
    while !run.advance(SLICE_MS)? && !job.is_cancelled() {
        helpers.attend(&mut run, job);
        if last_shown.elapsed() > BETWEEN_SHOWINGS && job.is_next() && progress.is_shown() {
            progress.show(&run.result());
            (last_shown, was_shown) = (Instant::now(), true);
        }
    }
    if was_shown {
        progress.show_nothing();
    }
    Ok(run)
}

/// The channels to and from a helping task, which ends when they are dropped.
struct Helper {
    subproblems: Sender<Subproblem>,
    reports: Receiver<SubproblemReport>,
    has_subproblem: bool,
}

struct Helpers {
    start: Board,
    goal: Board,
    running: Vec<Helper>,
    /// Once one has been refused memory or a thread, so would the next be.
    has_lost_one: bool,
}

impl Helpers {
    fn new(request: &Request) -> Self {
        Self { start: request.start().clone(), goal: request.goal().clone(), running: Vec::new(), has_lost_one: false }
    }

    /// Takes in their reports, gives each its next subproblem, and starts another on any idle thread.
    fn attend(&mut self, run: &mut Run, job: &Job) {
        self.running.retain_mut(|helper| {
            match helper.reports.try_recv() {
                Ok(report) => run.report(&report),
                Err(TryRecvError::Empty) if helper.has_subproblem => return true,
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => {
                    self.has_lost_one = true;
                    return false;
                }
            }
            // A board that has no thread comes first.
            let stays = !job.is_crowded();
            helper.has_subproblem =
                stays && run.assign().is_some_and(|subproblem| helper.subproblems.send(subproblem).is_ok());
            stays
        });
        while !self.has_lost_one
            && job.has_idle_thread()
            && let Some(first) = run.assign()
        {
            let ((subproblems, assigned), (reporter, reports)) = (channel(), channel());
            let (start, goal) = (self.start.clone(), self.goal.clone());
            match job.spawn(move || drop(help(ProofHelper::new(&start, &goal), first, &assigned, &reporter))) {
                Ok(()) => self.running.push(Helper { subproblems, reports, has_subproblem: true }),
                Err(_) => self.has_lost_one = true,
            }
        }
    }
}

/// Searches each subproblem that it is sent, until the search has ended. One that it drops is assigned again later.
fn help(
    mut search: ProofHelper,
    first: Subproblem,
    assigned: &Receiver<Subproblem>,
    reporter: &Sender<SubproblemReport>,
) -> Result<(), Error> {
    search.take(first);
    loop {
        let next = match search.advance(SLICE_MS)? {
            Some(report) => reporter.send(report).ok().and_then(|()| assigned.recv().ok()),
            None => match assigned.try_recv() {
                Err(TryRecvError::Empty) => continue,
                next => next.ok(),
            },
        };
        let Some(subproblem) = next else { return Ok(()) };
        search.take(subproblem);
    }
}

#[cfg(test)]
mod tests {
    use std::thread::sleep;

    use tilestar::Options;

    use super::*;
    use crate::memory::Demand;
    use crate::threads::Threads;

    /// An 80-move board, whose proof outlasts these tests.
    fn long_proof() -> Request {
        let mut options = Options::default();
        options.time_limit_ms = Some(f64::INFINITY);
        Request::new("15 10 8 12/11 14 9 13/2 6 5 1/3 7 4 0", "blank-first", None, None, &options).unwrap()
    }

    /// The deadline only turns a hang into a failure.
    fn wait_until(mut has_happened: impl FnMut() -> bool) {
        let began = Instant::now();
        while !has_happened() {
            assert!(began.elapsed() < Duration::from_secs(120), "no thread helped");
            sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn the_reports_of_helpers_alone_raise_the_lower_bound() {
        let prove = |(), job: &Job| {
            let request = long_proof();
            let (mut helpers, mut run) = (Helpers::new(&request), Run::new(request));
            // By this many nodes it has built its last tables, which is work that no helper can do for it.
            while run.result().stats.generated < 20_000_000 || run.assign().is_none() {
                assert!(!run.advance(0.0).unwrap(), "the proof was never cut into subproblems");
            }
            // From here on the owner searches nothing.
            let bound = run.result().lower_bound;
            wait_until(|| {
                helpers.attend(&mut run, job);
                run.result().lower_bound > bound
            });
            (run.result().lower_bound - bound, helpers.running.len())
        };
        let mut outcomes = Vec::new();
        // The memory holds one such search, which must not keep the other threads from helping it.
        let demand = Demand::new(f64::INFINITY, &Options::default());
        let ending = Threads::exactly(3).run([()].into_iter(), demand, 1, prove, |outcome| {
            outcomes.extend(outcome);
            Ok(())
        });
        assert!(ending.is_ok());
        assert_eq!(outcomes, [(2, 2)], "one pass is completed, by a helper on each idle thread");
    }

    #[test]
    fn a_long_proof_takes_the_idle_thread_and_can_be_cancelled() {
        // Of three threads, one watches and one searches, so only a helper can take the last.
        let watch_or_prove = |is_watcher, job: &Job| {
            if is_watcher {
                wait_until(|| !job.has_idle_thread());
            } else {
                assert!(!finish(long_proof(), job, &Progress::begin(1)).unwrap().result().optimal);
            }
        };
        let closed_pipe = |_| Err(std::io::Error::from(std::io::ErrorKind::BrokenPipe).into());
        assert!(
            Threads::exactly(3)
                .run([true, false].into_iter(), Demand::default(), 1, watch_or_prove, closed_pipe)
                .is_err()
        );
    }
}
