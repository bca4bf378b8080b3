//! Drives one search to its end: it lends shares of a long proof to idle threads, and shows how it stands.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use tilestar::{Board, Error, Request, Run, Share, ShareReport, ShareSearch};

use crate::crew::Shift;
use crate::progress::Progress;

/// A helper waits up to this long for its next share.
const SLICE_MS: f64 = 2.0;
const BETWEEN_SHOWINGS: Duration = Duration::from_millis(200);

/// Gives the search once it has ended, or has been dismissed.
pub fn finish(request: Request, shift: &Shift, progress: &Progress) -> Result<Run, Error> {
    let mut helpers = Helpers::new(&request);
    let mut run = Run::new(request);
    let (mut last_shown, mut was_shown) = (Instant::now(), false);
    while !run.advance(SLICE_MS)? && !shift.is_dismissed() {
        helpers.attend(&mut run, shift);
        if last_shown.elapsed() > BETWEEN_SHOWINGS && shift.is_next() && progress.is_shown() {
            progress.show(&run.result());
            (last_shown, was_shown) = (Instant::now(), true);
        }
    }
    if was_shown {
        progress.show_nothing();
    }
    Ok(run)
}

/// The lender's end of a helping task, which ends when this is dropped.
struct Helper {
    shares: Sender<Share>,
    reports: Receiver<ShareReport>,
    has_share: bool,
}

struct Helpers {
    start: Board,
    goal: Board,
    hired: Vec<Helper>,
    /// Once one has been refused memory, so would the next be.
    has_lost_one: bool,
}

impl Helpers {
    fn new(request: &Request) -> Self {
        Self { start: request.start().clone(), goal: request.goal().clone(), hired: Vec::new(), has_lost_one: false }
    }

    /// Takes in their reports, gives each its next share, and hires any thread that has nothing to do.
    fn attend(&mut self, run: &mut Run, shift: &Shift) {
        self.hired.retain_mut(|helper| {
            match helper.reports.try_recv() {
                Ok(report) => run.settle_share(&report),
                Err(TryRecvError::Empty) if helper.has_share => return true,
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => {
                    self.has_lost_one = true;
                    return false;
                }
            }
            // A board that has no thread comes first.
            let stays = !shift.is_crowded();
            helper.has_share = stays && run.lend_share().is_some_and(|share| helper.shares.send(share).is_ok());
            stays
        });
        while !self.has_lost_one
            && shift.has_idle_thread()
            && let Some(first) = run.lend_share()
        {
            let ((shares, lent), (reporter, reports)) = (channel(), channel());
            let (start, goal) = (self.start.clone(), self.goal.clone());
            shift.spawn(move || drop(help(ShareSearch::new(&start, &goal), first, &lent, &reporter)));
            self.hired.push(Helper { shares, reports, has_share: true });
        }
    }
}

/// Searches each share that it is lent, until the lender has gone. A share that it drops comes round again.
fn help(
    mut search: ShareSearch,
    first: Share,
    lent: &Receiver<Share>,
    reporter: &Sender<ShareReport>,
) -> Result<(), Error> {
    search.take(first);
    loop {
        let next = match search.advance(SLICE_MS)? {
            Some(report) => reporter.send(report).ok().and_then(|()| lent.recv().ok()),
            None => match lent.try_recv() {
                Err(TryRecvError::Empty) => continue,
                next => next.ok(),
            },
        };
        let Some(share) = next else { return Ok(()) };
        search.take(share);
    }
}
