//! Fills the one-bit tables by a breadth-first search that handles all of a group's orders at once, as a bitset.
//!
//! A move along a row keeps the tiles' order, so it is an OR of two bitsets; any other sends bits through a reordering.
//! A group is only ever at odd or at even depths, so one array holds both this depth's frontier and the next.

use std::any::Any;
use std::sync::Arc;

use super::{BitTables, Move};
use crate::heuristic::pattern::build::Build;
use crate::memory::{Refused, reserved};

/// Fresh memory is slow to touch, so it is cleared in steps of this many words.
const CLEARING_WORDS: usize = 1 << 14;

pub struct Builder {
    tables: BitTables,
    pattern: usize,
    visited: Vec<u64>,
    frontier: Vec<u64>,
    /// The depth at which each group last had bits sent to it. Empty before a pattern's search begins.
    due: Vec<u8>,
    depth: u8,
    group: usize,
    deeper_found: bool,
    /// The orders first reached in the group in hand, as a bitset and as a list.
    fresh_words: Vec<u64>,
    fresh_orders: Vec<u16>,
    settled: u64,
}

impl Builder {
    /// Takes all the memory that it will need, so that a refusal comes before any work.
    pub fn new(mut tables: BitTables) -> Result<Self, Refused> {
        let most =
            tables.patterns.iter().map(|pattern| pattern.groups.len() * pattern.group_words()).max().unwrap_or(0);
        tables.bits = reserved(tables.words())?;
        Ok(Self {
            tables,
            pattern: 0,
            visited: reserved(most)?,
            frontier: reserved(most)?,
            due: Vec::new(),
            depth: 0,
            group: 0,
            deeper_found: false,
            fresh_words: Vec::new(),
            fresh_orders: Vec::new(),
            settled: 0,
        })
    }

    /// Clears some memory, and when all is clear puts the goal on the frontier.
    fn prepare(&mut self) -> usize {
        let pattern = &self.tables.patterns[self.pattern];
        let words = pattern.groups.len() * pattern.group_words();
        let cleared = words.min(self.visited.len() + CLEARING_WORDS);
        self.visited.resize(cleared, 0);
        self.frontier.resize(cleared, 0);
        let end = (pattern.first_row() + pattern.orders) * self.tables.row_words;
        self.tables.bits.resize(end.min(self.tables.bits.len() + CLEARING_WORDS), 0);
        if cleared == words && self.tables.bits.len() == end {
            let goal = self.tables.group_of(pattern.home.filled, self.tables.blank);
            self.due.resize(pattern.groups.len(), u8::MAX);
            (self.due[goal], self.depth, self.group) = (0, 0, 0);
            self.frontier[goal * pattern.group_words()] = 1;
            self.fresh_words.resize(pattern.group_words(), 0);
        }
        words.min(CLEARING_WORDS)
    }

    /// Settles the orders that have newly reached a group and sends them on. Returns a measure of the work.
    fn expand(&mut self, number: usize) -> usize {
        let pattern = &self.tables.patterns[self.pattern];
        let (width, group) = (pattern.group_words(), self.tables.group(self.pattern, number));
        let arrived = self.frontier[number * width..][..width].iter_mut().zip(&mut self.visited[number * width..]);
        self.fresh_orders.clear();
        for (word, ((arrived, visited), fresh)) in arrived.zip(&mut self.fresh_words).enumerate() {
            *fresh = std::mem::take(arrived) & !*visited;
            let mut bits = *fresh;
            if bits != 0 {
                *visited |= bits;
                self.fresh_orders.extend((0..bits.count_ones()).map(|_| {
                    let order = word as u32 * 64 + bits.trailing_zeros();
                    bits &= bits - 1;
                    order as u16
                }));
            }
        }
        if self.fresh_orders.is_empty() {
            return width;
        }
        self.settled += self.fresh_orders.len() as u64;
        self.deeper_found = true;
        if self.depth & 2 != 0 {
            for &order in &self.fresh_orders {
                let entry = self.tables.entry(pattern.home.row + order, number);
                self.tables.bits[entry as usize / 64] |= 1 << (entry % 64);
            }
        }
        for (from, to) in self.tables.moves(group) {
            let tile_move = Move::new(from, to);
            let next = self.tables.group_of(tile_move.applied_to(group.filled), from);
            self.due[next] = self.depth + 1;
            let target = &mut self.frontier[next * width..][..width];
            if tile_move.keeps_order(group.filled) {
                target.iter_mut().zip(&self.fresh_words).for_each(|(target, fresh)| *target |= fresh);
            } else {
                let reordering = &self.tables.reordering(tile_move.places(group.filled))[pattern.first_row()..];
                for &order in &self.fresh_orders {
                    let moved = usize::from(reordering[usize::from(order)]) - pattern.first_row();
                    target[moved / 64] |= 1 << (moved % 64);
                }
            }
        }
        width + self.fresh_orders.len()
    }
}

impl Build for Builder {
    fn fraction(&self) -> f64 {
        let entries: f64 =
            self.tables.patterns.iter().map(|pattern| pattern.groups.len() as f64 * pattern.orders as f64).sum();
        self.settled as f64 / entries
    }

    fn advance(&mut self, budget: u64) -> Result<bool, Refused> {
        let mut spent = 0;
        while self.pattern < self.tables.patterns.len() {
            if spent >= budget {
                return Ok(false);
            }
            if self.due.is_empty() {
                spent += self.prepare() as u64;
            } else if let Some(skipped) = self.due[self.group..].iter().position(|&due| due == self.depth) {
                self.group += skipped + 1;
                spent += self.expand(self.group - 1) as u64;
            } else if std::mem::take(&mut self.deeper_found) {
                (self.depth, self.group) = (self.depth + 1, 0);
            } else {
                self.pattern += 1;
                self.due.clear();
                self.visited.clear();
                self.frontier.clear();
            }
        }
        Ok(true)
    }

    fn finish(self: Box<Self>) -> Arc<dyn Any + Send + Sync> {
        Arc::new(self.tables)
    }
}
