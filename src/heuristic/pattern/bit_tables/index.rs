//! Numbers the entries: from where a pattern's tiles and the blank are to a bit's place, and from one move to the next.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{BitTables, DIVISION_BITS, Division, Group, HIGH_SETS, LOW_SETS, Pattern, Placement};
use crate::heuristic::pattern::automaton::Automaton;
use crate::heuristic::pattern::partition::{BIT_TABLE_CELLS, Tier, partition};
use crate::memory::{Refused, boxed, grow, has_headroom, zeros};
use crate::puzzle::Shape;

/// The most tiles in a pattern.
const MAX_TILES: usize = 8;

pub fn cells_of(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

/// How many of the filled cells come before `cell`.
#[inline]
fn place_in(filled: u32, cell: usize) -> usize {
    (filled & ((1 << cell) - 1)).count_ones() as usize
}

/// The rank of a sequence of distinct numbers below 32 among its permutations; 0 if it rises.
pub fn rank(sequence: impl DoubleEndedIterator<Item = usize>) -> u16 {
    let (mut later, mut rank, mut weight) = (0_u32, 0, 1);
    for (count, number) in sequence.rev().enumerate() {
        rank += place_in(later, number) * weight;
        weight *= count + 1;
        later |= 1 << number;
    }
    rank as u16
}

/// Fills a pattern's part of `BitTables::reorderings`, which has this many rows.
fn fill_reorderings(table: &mut [u16], rows: usize, pattern: &Pattern) {
    let (tiles, orders) = (pattern.home.filled.count_ones() as usize, pattern.orders);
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
                table[(from * MAX_TILES + to) * rows + pattern.first_row() + order] =
                    pattern.home.row + rank(moved[..tiles].iter().copied());
            }
        }
    }
}

/// A set's places in `low_ranks` and in `first_sets`.
#[inline]
fn halves(set: u32) -> (usize, usize) {
    let (low, high) = (set as usize % LOW_SETS, set as usize / LOW_SETS % HIGH_SETS);
    (low, low.count_ones() as usize * HIGH_SETS + high)
}

/// `groups` are those of one set of filled cells.
fn division_of(groups: &[Group]) -> Division {
    let largest = (0..groups.len()).max_by_key(|&number| groups[number].region.count_ones()).unwrap_or(0);
    let mut division: Division = [largest as u8; size_of::<Division>()];
    for (number, group) in groups.iter().enumerate().filter(|&(number, _)| number != largest) {
        cells_of(group.region).for_each(|cell| division[cell] = number as u8);
    }
    division
}

/// The next greater number with as many bits set (Gosper's rule).
fn next_set(set: u32) -> u32 {
    let carried = set + (1 << set.trailing_zeros());
    carried | (set ^ carried) >> (set.trailing_zeros() + 2)
}

impl BitTables {
    /// Everything but the entries, which the builder or a file supplies.
    pub fn without_entries(shape: Shape, blank: usize, tier: Tier) -> Result<Self, Refused> {
        has_headroom()?;
        let outside = |col| (0..shape.cells()).filter(|cell| cell % shape.cols() != col).map(|cell| 1 << cell).sum();
        let mut tables = Self {
            patterns: Vec::new(),
            bits: Vec::new(),
            rows: 0,
            row_words: 0,
            owners: [0; BIT_TABLE_CELLS],
            blank,
            // On a 4×4, 10 moves save a tenth of the nodes that 8 leave. 12 save only 2% more, for four times the building.
            automaton: Automaton::new(shape, if tier == Tier::Quick { 8 } else { 10 })?,
            shape,
            inner_columns: (outside(0), outside(shape.cols() - 1)),
            groups: Vec::new(),
            sets: Vec::new(),
            divisions: Vec::new(),
            first_sets: boxed(),
            low_ranks: Box::new([0; LOW_SETS]),
            reorderings: Vec::new(),
        };
        let mut counts = [0; BIT_TABLE_CELLS];
        for (half, rank) in tables.low_ranks.iter_mut().enumerate() {
            *rank = counts[half.count_ones() as usize];
            counts[half.count_ones() as usize] += 1;
        }
        for homes in partition(shape, blank, tier) {
            tables.add_pattern(&homes)?;
        }
        tables.reorderings = zeros(MAX_TILES * MAX_TILES * tables.rows)?;
        for pattern in &tables.patterns {
            fill_reorderings(&mut tables.reorderings, tables.rows, pattern);
        }
        Ok(tables)
    }

    fn add_pattern(&mut self, homes: &[usize]) -> Result<(), Refused> {
        let orders: usize = (1..=homes.len()).product();
        let groups = match self.patterns.iter().find(|other| other.orders == orders) {
            Some(twin) => twin.groups.clone(),
            None => self.number_groups(homes.len())?,
        };
        for &home in homes {
            self.owners[home] = self.patterns.len() as u8;
        }
        let home = Placement { filled: homes.iter().map(|&cell| 1 << cell).sum(), row: self.rows as u16 };
        (self.rows, self.row_words) = (self.rows + orders, self.row_words.max(groups.len().div_ceil(64)));
        self.patterns.push(Pattern { home, groups, orders });
        Ok(())
    }

    /// Lists the groups of this many tiles, by rising set of filled cells and then by their regions' first cells.
    fn number_groups(&mut self, tiles: usize) -> Result<Range<usize>, Refused> {
        let (first, board) = (self.groups.len(), self.board());
        let (mut filled, mut numbers) = ((1 << tiles) - 1, FxHashMap::default());
        while filled <= board {
            grow(&mut self.sets, 1)?;
            grow(&mut self.groups, BIT_TABLE_CELLS)?;
            let (low, high) = halves(filled);
            if self.low_ranks[low] == 0 {
                self.first_sets[high] = self.sets.len() as u32;
            }
            let (mut free, first_group) = (board & !filled, self.groups.len());
            while free != 0 {
                let (mut region, mut fringe) = (0, 1 << free.trailing_zeros());
                while fringe != 0 {
                    region |= fringe;
                    fringe = self.around(fringe) & free & !region;
                }
                self.groups.push(Group { filled, region });
                free &= !region;
            }
            let division = division_of(&self.groups[first_group..]);
            let number = self.number_division(division, &mut numbers)?;
            let set = u32::try_from(((first_group - first) as u64) << DIVISION_BITS | number);
            self.sets.push(set.ok().filter(|_| number < 1 << DIVISION_BITS).expect("a set has room for both numbers"));
            filled = next_set(filled);
        }
        Ok(first..self.groups.len())
    }

    /// A division's place in `divisions`, where it is added if it is new.
    fn number_division(&mut self, division: Division, numbers: &mut FxHashMap<Division, u64>) -> Result<u64, Refused> {
        if let Some(&number) = numbers.get(&division) {
            return Ok(number);
        }
        if numbers.len() == numbers.capacity() {
            numbers.try_reserve(1).map_err(|_| Refused)?;
            has_headroom()?;
        }
        grow(&mut self.divisions, 1)?;
        self.divisions.push(division);
        Ok(*numbers.entry(division).or_insert(self.divisions.len() as u64 - 1))
    }

    /// Every cell.
    #[inline]
    pub fn board(&self) -> u32 {
        self.inner_columns.0 | self.inner_columns.1
    }

    /// The cells beside any of these, and some below the board.
    fn around(&self, cells: u32) -> u32 {
        let ((not_first, not_last), cols) = (self.inner_columns, self.shape.cols());
        (cells & not_first) >> 1 | (cells & not_last) << 1 | cells >> cols | cells << cols
    }

    /// The length that `bits` has when it is complete.
    pub fn words(&self) -> usize {
        self.rows * self.row_words
    }

    /// The place of these filled cells in `sets`.
    #[inline]
    pub fn set_number(&self, filled: u32) -> u32 {
        let (low, high) = halves(filled);
        self.first_sets[high] + u32::from(self.low_ranks[low])
    }

    /// Among the groups of that many tiles.
    #[inline]
    pub fn group_number(&self, set: u32, blank: usize) -> usize {
        let set = self.sets[set as usize] as usize;
        let division = &self.divisions[set % (1 << DIVISION_BITS)];
        (set >> DIVISION_BITS) + usize::from(division[blank % division.len()])
    }

    pub fn group_of(&self, filled: u32, blank: usize) -> usize {
        self.group_number(self.set_number(filled), blank)
    }

    pub fn group(&self, pattern: usize, number: usize) -> Group {
        self.groups[self.patterns[pattern].groups.start + number]
    }

    /// The cells from and to which the tiles of a group can move.
    pub fn moves(&self, group: Group) -> impl Iterator<Item = (usize, usize)> {
        cells_of(group.filled)
            .flat_map(move |from| cells_of(self.around(1 << from) & group.region).map(move |to| (from, to)))
    }

    /// The new row for each old one, after a move that has these `Move::places`.
    pub fn reordering(&self, places: u8) -> &[u16] {
        &self.reorderings[usize::from(places) * self.rows..]
    }

    #[inline]
    pub fn reordered(&self, row: u16, places: u8) -> u16 {
        self.reorderings[usize::from(places) * self.rows + usize::from(row)]
    }

    /// The place of an entry in `bits`.
    #[inline]
    pub fn entry(&self, row: u16, group: usize) -> u32 {
        (usize::from(row) * 64 * self.row_words + group) as u32
    }
}

/// A tile's move, as sets of cells.
#[derive(Clone, Copy, Default)]
pub struct Move {
    both: u32,
    before_from: u32,
    before_to: u32,
}

impl Move {
    #[inline]
    pub fn new(from: usize, to: usize) -> Self {
        Self { both: 1 << from | 1 << to, before_from: (1 << from) - 1, before_to: ((1 << to) - 1) & !(1 << from) }
    }

    #[inline]
    pub fn applied_to(self, filled: u32) -> u32 {
        filled ^ self.both
    }

    /// The tile's place in the sequence of the filled cells, before and after, as two digits to the base `MAX_TILES`.
    #[inline]
    pub fn places(self, filled: u32) -> u8 {
        ((filled & self.before_from).count_ones() * MAX_TILES as u32 + (filled & self.before_to).count_ones()) as u8
    }

    pub fn keeps_order(self, filled: u32) -> bool {
        (filled & self.before_from).count_ones() == (filled & self.before_to).count_ones()
    }
}
