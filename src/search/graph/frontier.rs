//! The frontier of a graph search: buckets of equal rank, each a list threaded through the stored nodes.
//!
//! Few ranks occur at once, so a push is a short search and two writes, with no allocation for the node.

use std::collections::BTreeMap;

use super::node_store::NodeStore;
use crate::heuristic::Estimate;
use crate::search::observer::Entry;
use crate::search::{Priority, TieBreak};

/// The rule that picks the next node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    Queue,
    Stack,
    Best(TieBreak),
}

/// Lower ranks leave first.
type Rank = (Priority, Estimate);

impl Discipline {
    #[inline]
    fn rank(self, priority: Priority, estimate: Estimate) -> Rank {
        match self {
            Self::Queue | Self::Stack => (0, 0),
            Self::Best(TieBreak::LowH) => (priority, estimate),
            Self::Best(_) => (priority, 0),
        }
    }

    /// A key that sorts nodes into their order of removal. `age` counts up as nodes are produced.
    pub fn precedence(self, priority: Priority, estimate: Estimate, age: usize) -> impl Ord + use<> {
        (self.rank(priority, estimate), if self.newest_first() { !age } else { age })
    }

    fn newest_first(self) -> bool {
        matches!(self, Self::Stack | Self::Best(TieBreak::Lifo))
    }
}

struct Bucket {
    first: Entry,
    last: Entry,
}

pub struct Frontier {
    discipline: Discipline,
    buckets: BTreeMap<Rank, Bucket>,
}

impl Frontier {
    pub fn new(discipline: Discipline) -> Self {
        Self { discipline, buckets: BTreeMap::new() }
    }

    /// An upper estimate: a B-tree's nodes are at least half full.
    pub fn bytes(&self) -> usize {
        2 * self.buckets.len() * (size_of::<Rank>() + size_of::<Bucket>())
    }

    #[inline]
    pub fn push(&mut self, store: &mut NodeStore, entry: Entry, priority: Priority, estimate: Estimate) {
        let rank = self.discipline.rank(priority, estimate);
        match self.buckets.get_mut(&rank) {
            None => drop(self.buckets.insert(rank, Bucket { first: entry, last: entry })),
            Some(bucket) if self.discipline.newest_first() => {
                store.node_mut(entry).next = std::mem::replace(&mut bucket.first, entry);
            }
            Some(bucket) => store.node_mut(std::mem::replace(&mut bucket.last, entry)).next = entry,
        }
    }

    /// Removes the next entry that is not stale, with its priority if the discipline goes by that.
    #[inline]
    pub fn pop(&mut self, store: &NodeStore) -> Option<(Entry, Option<Priority>)> {
        loop {
            let mut bucket = self.buckets.first_entry()?;
            let entry = bucket.get().first;
            let (node, (priority, _)) = (store.node(entry), *bucket.key());
            if entry == bucket.get().last {
                bucket.remove();
            } else {
                bucket.get_mut().first = node.next;
            }
            if !node.is_stale() {
                return Some((entry, matches!(self.discipline, Discipline::Best(_)).then_some(priority)));
            }
        }
    }
}
