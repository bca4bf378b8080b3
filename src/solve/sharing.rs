//! The far end of a proof that is split among threads or workers. `Run::lend_share` is the near one.

use super::clock::now_ms;
use super::shared_store;
use crate::error::Result;
use crate::heuristic::pattern::{Key, Supply, TableStore, Tier};
use crate::memory::Refused;
use crate::puzzle::Board;
use crate::search::{Share, ShareReport, ShareSearcher};

/// The nodes between looks at the clock.
const STRIDE: u64 = 1 << 14;

/// Searches the shares that one `Run` lends, with this thread's tables. It builds any that it lacks.
pub struct ShareSearch {
    start: Board,
    goal: Board,
    store: TableStore,
    /// A share that waits for its tables.
    waiting: Option<Share>,
    searcher: Option<(Tier, ShareSearcher)>,
}

impl ShareSearch {
    /// The boards must be those of the lender.
    pub fn new(start: &Board, goal: &Board) -> Self {
        Self { start: start.clone(), goal: goal.clone(), store: shared_store(), waiting: None, searcher: None }
    }

    /// Drops any share that it has in hand, for this one.
    pub fn take(&mut self, share: Share) {
        self.searcher.take_if(|(tier, _)| *tier != share.tier);
        self.waiting = Some(share);
    }

    /// Works for about `slice_ms`, and gives the share's report once it is done.
    ///
    /// # Errors
    /// If there is not the memory for the tables.
    pub fn advance(&mut self, slice_ms: f64) -> Result<Option<ShareReport>> {
        let until = now_ms() + slice_ms;
        loop {
            let report = match (&mut self.searcher, self.waiting) {
                (Some((_, searcher)), Some(share)) => {
                    searcher.take(share);
                    self.waiting = None;
                    None
                }
                (Some((_, searcher)), None) if searcher.in_hand.is_some() => searcher.advance(STRIDE),
                (None, Some(share)) => self.await_tables(share.tier).map(|()| None)?,
                _ => return Ok(None),
            };
            if report.is_some() || now_ms() >= until {
                return Ok(report);
            }
        }
    }

    fn await_tables(&mut self, tier: Tier) -> Result<()> {
        match self.store.bit_tables(Key::new(&self.goal, tier), STRIDE) {
            Supply::Ready(tables) => self.searcher = Some((tier, ShareSearcher::new(&tables, &self.start, &self.goal))),
            Supply::Building(_) => {}
            Supply::Refused => return Err(Refused.into()),
        }
        Ok(())
    }
}
