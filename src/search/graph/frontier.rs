//! The frontier of a graph search: buckets of equal rank, each a list threaded through the stored nodes.
//!
//! The buckets are in two places. A search with a good h dives: a child outranks everything, gets a bucket of its own,
//! and leaves at once. So the best few buckets are a sorted stack, where that costs one push and one pop. The other
//! children mostly join buckets that exist and will not be reached for a long while, which a hash table finds soonest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::node_store::NodeStore;
use crate::heuristic::Estimate;
use crate::memory::{Refused, has_headroom};
use crate::search::observer::Entry;
use crate::search::{Limit, Priority, Progress, TieBreak};

/// The rule that picks the next node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    Queue,
    Stack,
    Best(TieBreak),
}

/// Lower ranks leave first. It has no padding, since costs or fractions in h make a bucket for every few nodes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, packed(4))]
struct Rank(Priority, Estimate);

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
    /// The other buckets, and their ranks in order.
    far: HashMap<Rank, Bucket, FxBuildHasher>,
    far_ranks: BinaryHeap<Reverse<Rank>>,
}

impl Frontier {
    pub fn new(discipline: Discipline) -> Self {
        Self {
            discipline,
            near: Vec::new(),
            horizon: Rank(0, 0),
            far: HashMap::default(),
            far_ranks: BinaryHeap::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.near.capacity() * size_of::<(Rank, Bucket)>()
            + self.far.allocation_size()
            + self.far_ranks.capacity() * size_of::<Rank>()
    }

    /// Makes room for this many more entries, each in a bucket of its own, without passing `max_bytes`. Most searches
    /// have few buckets, and those are left to grow in the usual way.
    pub fn reserve(&mut self, entries: usize, max_bytes: usize) -> Result<(), Progress> {
        let (buckets, wanted) = (self.far.len(), self.far.len() + entries + STACKED);
        // Each of the two doubles when it is full.
        let doubling = |capacity, bytes| if wanted > capacity { bytes } else { 0 };
        let more = doubling(self.far.capacity(), self.far.allocation_size())
            + doubling(self.far_ranks.capacity(), self.far_ranks.capacity() * size_of::<Rank>());
        if buckets < entries || more == 0 {
            return Ok(());
        }
        if self.bytes() + more > max_bytes {
            return Err(Progress::Stopped(Limit::Memory));
        }
        self.far.try_reserve(wanted - buckets).map_err(|_| Refused)?;
        self.far_ranks.try_reserve(wanted - buckets).map_err(|_| Refused)?;
        Ok(has_headroom()?)
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "as calls, this and `pop` slow a search in wasm by a tenth")]
    pub fn push(&mut self, store: &mut NodeStore, entry: Entry, priority: Priority, estimate: Estimate) {
        let (rank, alone) = (self.discipline.rank(priority, estimate), Bucket { first: entry, last: entry });
        let bucket = if rank > self.horizon {
            let Some(bucket) = self.far.get_mut(&rank) else { return self.put_far(rank, alone) };
            bucket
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
            self.put_far(rank, worst);
            self.horizon = self.near[0].0;
        }
    }

    fn put_far(&mut self, rank: Rank, bucket: Bucket) {
        self.far.insert(rank, bucket);
        self.far_ranks.push(Reverse(rank));
    }

    /// Moves the best of the far buckets to the stack, which is empty.
    fn advance_horizon(&mut self) -> Option<()> {
        Reverse(self.horizon) = self.far_ranks.pop()?;
        self.near.push(self.far.remove_entry(&self.horizon)?);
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
