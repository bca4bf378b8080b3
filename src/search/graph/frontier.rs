//! The frontier of a graph search: buckets of equal rank, each a list threaded through the stored nodes.
//!
//! The buckets are in two places. A search with a good h dives: a child outranks everything, gets a bucket of its own,
//! and leaves at once. So the best few buckets are a sorted stack, where that costs one push and one pop. The others, of
//! which costs or fractions in h make thousands, are in a B-tree, behind a small cache of those that were lately joined.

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

/// Lower ranks leave first. It has no padding, since costs or fractions in h make a bucket for every few nodes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
struct Rank(Priority, Estimate);

impl Rank {
    #[inline]
    fn cache_slot(self) -> usize {
        ((self.0 as u32 ^ self.1).wrapping_mul(0x9e37_79b9) >> (u32::BITS - CACHE_BITS)) as usize
    }
}

impl Discipline {
    #[inline]
    fn rank(self, priority: Priority, estimate: Estimate) -> Rank {
        match self {
            Self::Queue | Self::Stack => Rank(0, 0),
            Self::Best(TieBreak::LowH) => Rank(priority, estimate),
            Self::Best(_) => Rank(priority, 0),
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

/// The most buckets on the stack, which is searched from its top.
const STACKED: usize = 32;
const CACHE_BITS: u32 = 7;

#[derive(Clone, Copy)]
struct Bucket {
    first: Entry,
    last: Entry,
}

pub struct Frontier {
    discipline: Discipline,
    /// Every bucket up to the rank `horizon`, the best last.
    near: Vec<(Rank, Bucket)>,
    horizon: Rank,
    far: BTreeMap<Rank, Bucket>,
    /// While a far bucket is here, its copy in `far` is out of date.
    cache: [Option<(Rank, Bucket)>; 1 << CACHE_BITS],
}

impl Frontier {
    pub fn new(discipline: Discipline) -> Self {
        Self { discipline, near: Vec::new(), horizon: Rank(0, 0), far: BTreeMap::new(), cache: [None; 1 << CACHE_BITS] }
    }

    /// An upper estimate: a B-tree's nodes are at least half full.
    pub fn bytes(&self) -> usize {
        2 * (self.near.len() + self.far.len()) * size_of::<(Rank, Bucket)>()
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "as calls, this and `pop` slow a search in wasm by a tenth")]
    pub fn push(&mut self, store: &mut NodeStore, entry: Entry, priority: Priority, estimate: Estimate) {
        let (rank, alone) = (self.discipline.rank(priority, estimate), Bucket { first: entry, last: entry });
        let bucket = if rank > self.horizon {
            match &mut self.cache[rank.cache_slot()] {
                Some((cached, bucket)) if *cached == rank => bucket,
                slot => match Self::fetch(&mut self.far, slot, rank, alone) {
                    Some(bucket) => bucket,
                    None => return,
                },
            }
        } else {
            match self.near.iter().rposition(|&(other, _)| other >= rank) {
                Some(place) if self.near[place].0 == rank => &mut self.near[place].1,
                worse => return self.put_near(worse.map_or(0, |place| place + 1), rank, alone),
            }
        };
        if self.discipline.newest_first() {
            store.node_mut(entry).next = std::mem::replace(&mut bucket.first, entry);
        } else {
            store.node_mut(std::mem::replace(&mut bucket.last, entry)).next = entry;
        }
    }

    #[inline]
    fn put_near(&mut self, place: usize, rank: Rank, bucket: Bucket) {
        self.near.insert(place, (rank, bucket));
        if self.near.len() > STACKED {
            let (rank, worst) = self.near.remove(0);
            self.far.insert(rank, worst);
            self.horizon = self.near[0].0;
        }
    }

    /// Brings a far bucket into its slot of the cache. If there is none of this rank, `alone` becomes it.
    fn fetch<'a>(
        far: &mut BTreeMap<Rank, Bucket>,
        slot: &'a mut Option<(Rank, Bucket)>,
        rank: Rank,
        alone: Bucket,
    ) -> Option<&'a mut Bucket> {
        let bucket = *far.entry(rank).or_insert(alone);
        if bucket.first == alone.first {
            return None;
        }
        far.extend(slot.take());
        Some(&mut slot.insert((rank, bucket)).1)
    }

    /// Moves the best of the far buckets to the stack, which is empty.
    fn advance_horizon(&mut self) -> Option<()> {
        let (rank, bucket) = self.far.pop_first()?;
        self.near.push(self.cache[rank.cache_slot()].take_if(|(cached, _)| *cached == rank).unwrap_or((rank, bucket)));
        self.horizon = rank;
        Some(())
    }

    /// Removes the next entry that is not stale, with its priority if the discipline goes by that.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "see `push`")]
    pub fn pop(&mut self, store: &NodeStore) -> Option<(Entry, Option<Priority>)> {
        loop {
            let Some(&mut (Rank(priority, _), ref mut bucket)) = self.near.last_mut() else {
                self.advance_horizon()?;
                continue;
            };
            let (entry, node) = (bucket.first, store.node(bucket.first));
            bucket.first = node.next;
            if entry == bucket.last {
                self.near.pop();
            }
            if !node.is_stale() {
                return Some((entry, matches!(self.discipline, Discipline::Best(_)).then_some(priority)));
            }
        }
    }
}

#[test]
fn entries_leave_in_their_order_of_precedence_however_many_buckets_there_are() {
    use rand::{Rng, SeedableRng};

    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let disciplines = [TieBreak::LowH, TieBreak::Fifo, TieBreak::Lifo].map(Discipline::Best);
    for (discipline, spread) in disciplines.into_iter().flat_map(|each| [3, 40, 4000].map(|spread| (each, spread))) {
        let (mut frontier, mut store) = (Frontier::new(discipline), NodeStore::new(1, false, false));
        let mut expected = std::collections::BTreeMap::new();
        for age in 0..6000_usize {
            // The priorities drift down and then up, so that buckets pass both ways over the horizon.
            let (priority, estimate) =
                (age.abs_diff(3000) / 20 + random.random_range(0..spread), random.random_range(0..3));
            store.reserve(usize::MAX).unwrap();
            store.admit::<false>(&[0], 0, super::node_store::Node::default(), 0, |_, _| false);
            frontier.push(&mut store, age as Entry, priority as Priority, estimate);
            expected.insert(discipline.precedence(priority as Priority, estimate, age), age as Entry);
            while random.random_bool(if age < 5999 { 0.4 } else { 1.0 }) {
                let entry = frontier.pop(&store).map(|(entry, _)| entry);
                assert_eq!(entry, expected.pop_first().map(|(_, entry)| entry));
                if entry.is_none() {
                    break;
                }
            }
        }
    }
}
