//! Drives one search to its end, and shows how it stands.

use std::time::{Duration, Instant};

use tilestar::{Error, Run, SolveResult};

use crate::crew::Shift;
use crate::progress::Progress;

const SLICE_MS: f64 = 2.0;
const BETWEEN_SHOWINGS: Duration = Duration::from_millis(200);

/// A dismissed search gives what it has so far.
pub fn finish(run: &mut Run, shift: &Shift, progress: &Progress) -> Result<SolveResult, Error> {
    let (mut last_shown, mut was_shown) = (Instant::now(), false);
    while !run.advance(SLICE_MS)? && !shift.is_dismissed() {
        if last_shown.elapsed() > BETWEEN_SHOWINGS && shift.is_next() && progress.is_shown() {
            progress.show(&run.result());
            (last_shown, was_shown) = (Instant::now(), true);
        }
    }
    if was_shown {
        progress.show_nothing();
    }
    Ok(run.result())
}
