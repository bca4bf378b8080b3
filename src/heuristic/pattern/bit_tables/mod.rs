//! Tables of one bit an entry, for boards of up to 16 cells.
//!
//! An entry is a *group* (the cells that the pattern's tiles fill, and the region of the rest that holds the blank) and
//! an *order* (the rank of the tiles' sequence in reading order). Because the blank's region is part of it, every move
//! of a pattern's tile changes the value by exactly one. So bit 1 of the value is enough to tell up from down, and
//! 6-6-3 tables fit in a processor's cache. The idea is Clausecker's (2017).

mod builder;

pub use builder::Builder;

use super::partition::{BIT_TABLE_CELLS, partition};
use super::store::Key;
use crate::puzzle::Shape;

/// The most tiles in a pattern.
const MAX_TILES: usize = 8;

/// Where a pattern's tiles are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// A bit for each cell that they fill.
    pub filled: u16,
    pub order: u16,
}

/// Sets of cells, as bits.
#[derive(Clone, Copy)]
pub struct Group {
    pub filled: u16,
    pub region: u16,
}

pub struct Pattern {
    pub home: Placement,
    /// By number; the same for every pattern of this size.
    pub groups: Vec<Group>,
    pub orders: usize,
    /// Where its entries begin in `bits`, and the words that a group takes.
    pub first_word: usize,
    pub group_words: usize,
    /// Where its part of `reorderings` begins.
    first_reordering: usize,
}

/// A pattern's measures, where a lookup reaches them with no pointer to follow and no bound to check.
#[derive(Clone, Copy)]
struct Strides {
    /// By the high byte of the filled cells, where those sets begin.
    first_sets: [u16; 256],
    first_entry: u32,
    group_entries: u32,
    first_reordering: u32,
    orders: u32,
}

pub struct BitTables {
    strides: [Strides; 4],
    pub patterns: Vec<Pattern>,
    pub bits: Vec<u64>,
    /// The pattern of the tile whose home is each cell.
    pub owners: [u8; BIT_TABLE_CELLS],
    pub blank: usize,
    shape: Shape,
    neighbours: [u16; BIT_TABLE_CELLS],
    /// For each set of filled cells: its first group's number in the top 16 bits, then 3 bits for each cell's region.
    /// A set is found by its two bytes, through `Strides::first_sets` and `low_ranks`, which keeps this table dense.
    sets: Vec<u64>,
    /// A byte's rank among those with as many bits.
    low_ranks: [u8; 256],
    /// The order after one tile is taken from a place in the sequence and put in another, by those places and the order.
    reorderings: Vec<u16>,
}

pub fn cells_of(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// How many of the filled cells come before `cell`.
#[inline]
pub fn place_in(filled: u16, cell: usize) -> usize {
    (u32::from(filled) & ((1 << cell) - 1)).count_ones() as usize
}

/// The rank of a sequence of distinct numbers below 16 among its permutations; 0 if it rises.
pub fn rank(sequence: impl DoubleEndedIterator<Item = usize>) -> u16 {
    let (mut later, mut rank, mut weight) = (0_u16, 0, 1);
    for (count, number) in sequence.rev().enumerate() {
        rank += place_in(later, number) * weight;
        weight *= count + 1;
        later |= 1 << number;
    }
    rank as u16
}

fn reorderings(tiles: usize, orders: usize) -> Vec<u16> {
    let mut table = vec![0; MAX_TILES * tiles * orders];
    for order in 0..orders {
        let (mut unused, mut weight): (Vec<usize>, _) = ((0..tiles).collect(), orders);
        let mut sequence = [0; MAX_TILES];
        for (place, number) in sequence[..tiles].iter_mut().enumerate() {
            weight /= tiles - place;
            *number = unused.remove(order / weight % (tiles - place));
        }
        for from in 0..tiles {
            let mut moved = sequence;
            moved[..=from].rotate_right(1);
            for to in 0..tiles {
                moved.swap(to.saturating_sub(1), to);
                table[(from * MAX_TILES + to) * orders + order] = rank(moved[..tiles].iter().copied());
            }
        }
    }
    table
}

impl BitTables {
    /// Everything but the entries, which the builder or a file supplies.
    pub fn without_entries(Key { shape, blank, tier }: Key) -> Self {
        let mut tables = Self {
            strides: [Strides {
                first_sets: [0; 256],
                first_entry: 0,
                group_entries: 0,
                first_reordering: 0,
                orders: 0,
            }; 4],
            patterns: Vec::new(),
            bits: Vec::new(),
            owners: [0; BIT_TABLE_CELLS],
            blank,
            shape,
            neighbours: std::array::from_fn(|cell| {
                if cell < shape.cells() { shape.around(cell).map(|next| 1 << next).sum() } else { 0 }
            }),
            sets: Vec::new(),
            low_ranks: std::array::from_fn(|byte| {
                (0..byte).filter(|lower| lower.count_ones() == byte.count_ones()).count() as u8
            }),
            reorderings: Vec::new(),
        };
        for homes in partition(shape, blank, tier) {
            tables.add_pattern(&homes);
        }
        tables
    }

    fn add_pattern(&mut self, homes: &[usize]) {
        let orders: usize = (1..=homes.len()).product();
        let twin = self.patterns.iter().zip(&self.strides).find(|(other, _)| other.orders == orders);
        let ((groups, first_sets), first_reordering) = if let Some((twin, strides)) = twin {
            ((twin.groups.clone(), strides.first_sets), twin.first_reordering)
        } else {
            let first = self.reorderings.len();
            self.reorderings.extend(reorderings(homes.len(), orders));
            (self.number_groups(homes.len()), first)
        };
        for &home in homes {
            self.owners[home] = self.patterns.len() as u8;
        }
        let home = Placement { filled: homes.iter().map(|&cell| 1 << cell).sum(), order: 0 };
        let (first_word, group_words) = (self.words(), orders.div_ceil(64));
        self.strides[self.patterns.len()] = Strides {
            first_sets,
            first_entry: 64 * first_word as u32,
            group_entries: 64 * group_words as u32,
            first_reordering: first_reordering as u32,
            orders: orders as u32,
        };
        self.patterns.push(Pattern { home, groups, orders, first_word, group_words, first_reordering });
    }

    fn number_groups(&mut self, tiles: usize) -> (Vec<Group>, [u16; 256]) {
        let board = u16::MAX >> (BIT_TABLE_CELLS - self.shape.cells());
        let (mut groups, mut first_sets) = (Vec::new(), [0; 256]);
        for filled in (0..=board).filter(|filled| filled.count_ones() as usize == tiles) {
            if self.low_ranks[usize::from(filled % 256)] == 0 {
                first_sets[usize::from(filled >> 8)] = self.sets.len() as u16;
            }
            let (mut free, first_group) = (board & !filled, groups.len());
            let mut set = (first_group as u64) << 48;
            while free != 0 {
                let (mut region, mut fringe) = (0, free & free.wrapping_neg());
                while fringe != 0 {
                    region |= fringe;
                    fringe = cells_of(fringe).fold(0, |around, cell| around | self.neighbours[cell]) & free & !region;
                }
                for cell in cells_of(region) {
                    set |= ((groups.len() - first_group) as u64) << (3 * cell);
                }
                groups.push(Group { filled, region });
                free &= !region;
            }
            self.sets.push(set);
        }
        (groups, first_sets)
    }

    /// The length that `bits` has when it is complete.
    pub fn words(&self) -> usize {
        self.patterns.last().map_or(0, |last| last.first_word + last.groups.len() * last.group_words)
    }

    #[inline]
    pub fn group_number(&self, pattern: usize, filled: u16, blank: usize) -> usize {
        let first = self.strides[pattern % 4].first_sets[usize::from(filled >> 8)];
        let set = self.sets[usize::from(first) + usize::from(self.low_ranks[usize::from(filled % 256)])];
        (set >> 48) as usize + (set >> (3 * blank)) as usize % 8
    }

    /// The cells from and to which the tiles of a group can move.
    pub fn moves(&self, group: Group) -> impl Iterator<Item = (usize, usize)> {
        cells_of(group.filled)
            .flat_map(move |from| cells_of(self.neighbours[from] & group.region).map(move |to| (from, to)))
    }

    /// The new order for each old one, when a tile goes between these places in the sequence.
    #[inline]
    pub fn reordering(&self, pattern: &Pattern, from: usize, to: usize) -> &[u16] {
        &self.reorderings[pattern.first_reordering + (from * MAX_TILES + to) * pattern.orders..]
    }

    /// The number of an entry among all the patterns'.
    #[inline]
    pub fn entry(&self, pattern: usize, placement: Placement, blank: usize) -> u32 {
        let Strides { first_entry, group_entries, .. } = self.strides[pattern % 4];
        first_entry
            + self.group_number(pattern, placement.filled, blank) as u32 * group_entries
            + u32::from(placement.order)
    }

    /// Bit 1 of an entry's value, in place.
    #[inline]
    fn stored_bit(&self, entry: u32) -> u32 {
        (self.bits[entry as usize / 64] >> (entry % 64)) as u32 % 2 * 2
    }

    /// Whether an entry is above its neighbour, whose value is `distance`. Only that value's last two bits matter.
    #[inline]
    pub fn is_above(&self, entry: u32, distance: u32) -> bool {
        self.stored_bit(entry) == distance.wrapping_add(1) & 2
    }

    /// The placement after one of the pattern's tiles moves.
    #[inline]
    pub fn moved(&self, pattern: usize, placement: Placement, from: usize, to: usize) -> Placement {
        let Strides { first_reordering, orders, .. } = self.strides[pattern % 4];
        let filled = placement.filled ^ (1_u32 << from | 1 << to) as u16;
        let places = place_in(placement.filled, from) * MAX_TILES + place_in(filled, to);
        let order =
            self.reorderings[first_reordering as usize + places * orders as usize + usize::from(placement.order)];
        Placement { filled, order }
    }

    /// Moves a tile whose pattern has the value `distance`, and says whether that rises.
    pub fn step(
        &self,
        pattern: usize,
        placement: Placement,
        distance: u32,
        from: usize,
        to: usize,
    ) -> (Placement, bool) {
        let moved = self.moved(pattern, placement, from, to);
        (moved, self.is_above(self.entry(pattern, moved, from), distance))
    }

    /// An entry's value modulo 4. Each move changes the colour of one tile's cell, which gives the lower bit.
    pub fn residue(&self, pattern: usize, placement: Placement, blank: usize) -> u32 {
        let displaced = placement.filled ^ self.patterns[pattern].home.filled;
        let colours: usize = cells_of(displaced).map(|cell| self.shape.distance(0, cell)).sum();
        self.stored_bit(self.entry(pattern, placement, blank)) + colours as u32 % 2
    }

    /// An entry's whole value, found by walking downhill to the goal.
    pub fn distance(&self, pattern: usize, mut placement: Placement, mut blank: usize) -> u32 {
        let Pattern { home, groups, .. } = &self.patterns[pattern];
        let (residue, mut distance) = (self.residue(pattern, placement, blank), 0);
        loop {
            let group = groups[self.group_number(pattern, placement.filled, blank)];
            if placement == *home && group.region >> self.blank & 1 == 1 {
                return distance;
            }
            let downhill = |(from, to)| {
                let (moved, rises) = self.step(pattern, placement, residue.wrapping_sub(distance), from, to);
                (!rises).then_some((moved, from))
            };
            (placement, blank) =
                self.moves(group).find_map(downhill).expect("every entry but the goal has a lower neighbour");
            distance += 1;
        }
    }
}
