//! Expands a batch of the IDA\*'s nodes.
//!
//! A search of one node at a time waits for each table lookup and guesses wrong about half of its branches. Here the
//! children pass through plain loops that keep a survivor by advancing a counter, so nothing branches on a lookup and many
//! are in flight at once. The stages are not inlined: in one function, a wasm engine runs out of registers.

use std::hint::select_unpredictable;

use super::batched_idastar::LOOK_AHEAD;
use crate::heuristic::pattern::{BitTables, Edge, Lookup, MOVE_BITS, PatternState, Step, VIEWS};

/// The most that the six bits of a candidate's parent can number.
pub const BATCH: usize = 64;
/// Room for a batch's children. A byte can number them, so most indices need no bounds check.
pub const ROOM: usize = 4 * BATCH;

#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Node {
    pub state: PatternState,
    /// The edge that led here, with its low byte given over to the moves that remain, `LOOK_AHEAD` included.
    pub arrival: Edge,
    /// The first moves, two bits each, the latest lowest.
    pub trail: u32,
}

impl Node {
    #[inline]
    pub fn remaining(&self) -> u8 {
        self.arrival as u8
    }
}

/// A child before it is known to be within the bound. It is an edge, with two more things in the spare bits:
///
/// ```text
/// 31     14 13      8 7            7 6     0
/// | onward | parent | the first view | move |
/// ```
///
/// The first view to be looked at is the one with the greater estimate, which is the likelier to prune it.
type Candidate = u32;

const OTHER_VIEW: u8 = 1 << MOVE_BITS;

#[inline]
fn parent_of(candidate: Candidate) -> usize {
    (candidate >> u8::BITS) as usize % BATCH
}

pub struct Batch {
    /// By turn and then parent, how far the estimate may change in a child.
    slacks: [[i16; BATCH]; VIEWS],
    /// A parent's are always written four at a time, so there is room to spare at the end.
    candidates: [Candidate; ROOM + 4],
    /// By turn, then candidate.
    steps: [[Step; ROOM]; VIEWS],
    /// The candidates that are still in the running.
    living: [u8; ROOM],
    /// With no more moves remaining than this, a node may use them all. 0 if the pass does not look ahead.
    pub near: u8,
}

impl Batch {
    pub fn new() -> Self {
        Self {
            slacks: [[0; BATCH]; VIEWS],
            candidates: [0; ROOM + 4],
            steps: [[Step::default(); ROOM]; VIEWS],
            living: [0; ROOM],
            near: 0,
        }
    }

    /// Makes the children of the first `count` parents that are within the bound, in their parents' order. Gives how many
    /// were generated, and how many made. With no more than `trail_ends` moves remaining, a trail is full.
    pub fn expand(
        &mut self,
        [parents, children]: &mut [Box<[Node; ROOM]>; 2],
        count: usize,
        lookup: &Lookup,
        trail_ends: u8,
    ) -> (usize, usize) {
        let generated = self.propose(&parents[..count], &lookup.tables);
        let mut living = self.prune::<0>(parents, lookup, &lookup.tables, generated);
        if lookup.views() > 1 {
            living = self.prune::<1>(parents, lookup, &lookup.tables, living);
        }
        self.make(parents, &mut children[..living], lookup, trail_ends);
        (generated, living)
    }

    /// Lists the candidates, and says how many.
    #[inline(never)]
    fn propose(&mut self, parents: &[Node], tables: &BitTables) -> usize {
        let mut count = 0;
        for (parent, node) in parents.iter().take(BATCH).enumerate() {
            let ((edges, onward), remaining) = (tables.automaton.onward(node.arrival), node.remaining());
            let allowed = i16::from(remaining) - 1 - LOOK_AHEAD as i16 * i16::from(remaining > self.near);
            let [first, second] = node.state.estimates().map(u16::cast_signed);
            self.slacks[0][parent] = allowed - first.max(second);
            self.slacks[1][parent] = allowed - first.min(second);
            let spare_bits = (parent as u32) << u8::BITS | u32::from(second > first) << MOVE_BITS;
            self.candidates[count % ROOM..][..4].copy_from_slice(&edges.map(|edge| edge | spare_bits));
            count += onward;
        }
        count
    }

    /// Makes a node of each living candidate.
    #[inline(never)]
    fn make(&self, parents: &[Node; ROOM], children: &mut [Node], lookup: &Lookup, trail_ends: u8) {
        let last = (lookup.views() - 1) % VIEWS;
        for (child, index) in children.iter_mut().zip(self.living.iter().map(|&index| usize::from(index))) {
            let candidate = self.candidates[index];
            let (node, steps) = (&parents[parent_of(candidate)], [&self.steps[0][index], &self.steps[last][index]]);
            lookup.slide(&node.state, &mut child.state, candidate as u8, steps);
            child.trail =
                select_unpredictable(node.remaining() > trail_ends, node.trail << 2 | candidate & 3, node.trail);
            child.arrival = candidate & !255 | u32::from(node.remaining() - 1);
        }
    }

    /// Keeps, of the first `count` living candidates, those that one more view leaves within the bound, and says how many.
    /// Before the first turn they are all living. As an argument, `tables` is known not to change, so its pointers are read
    /// once.
    #[inline(never)]
    fn prune<const TURN: usize>(
        &mut self,
        parents: &[Node; ROOM],
        lookup: &Lookup,
        tables: &BitTables,
        count: usize,
    ) -> usize {
        let Self { slacks, candidates, steps, living, .. } = self;
        let (steps, places, mut kept) = (&mut steps[TURN], 0..count.min(ROOM), 0);
        let index_at = |place, living: &[u8; ROOM]| if TURN == 0 { place } else { usize::from(living[place]) };
        for index in places.clone().map(|place| index_at(place, living)) {
            let viewed_move = candidates[index] as u8 ^ (OTHER_VIEW * TURN as u8);
            lookup.begin(&parents[parent_of(candidates[index])].state, viewed_move, &mut steps[index]);
        }
        places.clone().for_each(|place| steps[index_at(place, living)].number(tables));
        places.clone().for_each(|place| steps[index_at(place, living)].locate(tables));
        places.clone().for_each(|place| steps[index_at(place, living)].finish(tables));
        for place in places {
            let index = index_at(place, living);
            living[kept % ROOM] = index as u8;
            kept += usize::from(i16::from(steps[index].change) <= slacks[TURN][parent_of(candidates[index])]);
        }
        kept
    }
}
