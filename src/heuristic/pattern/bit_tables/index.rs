//! Numbers the entries: from where a pattern's tiles and the blank are to a bit's place, and from one move to the next.

use super::{BitTables, Group, Pattern, Placement, Strides};
use crate::heuristic::pattern::partition::{BIT_TABLE_CELLS, partition};
use crate::heuristic::pattern::store::Key;
use crate::memory::{Refused, grow, has_headroom};

/// The most tiles in a pattern.
const MAX_TILES: usize = 8;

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

fn fill_reorderings(table: &mut [u16], tiles: usize, orders: usize) {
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
}

impl BitTables {
    /// Everything but the entries, which the builder or a file supplies.
    pub fn without_entries(Key { shape, blank, tier }: Key) -> Result<Self, Refused> {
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
            tables.add_pattern(&homes)?;
        }
        Ok(tables)
    }

    fn add_pattern(&mut self, homes: &[usize]) -> Result<(), Refused> {
        // The lists of groups are small enough for the headroom.
        has_headroom()?;
        let orders: usize = (1..=homes.len()).product();
        let twin = self.patterns.iter().zip(&self.strides).find(|(other, _)| other.orders == orders);
        let ((groups, first_sets), first_reordering) = if let Some((twin, strides)) = twin {
            ((twin.groups.clone(), strides.first_sets), twin.first_reordering)
        } else {
            let first = self.reorderings.len();
            let length = MAX_TILES * homes.len() * orders;
            grow(&mut self.reorderings, length)?;
            self.reorderings.resize(first + length, 0);
            fill_reorderings(&mut self.reorderings[first..], homes.len(), orders);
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
        Ok(())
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
}
