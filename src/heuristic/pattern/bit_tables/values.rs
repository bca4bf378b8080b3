//! Reads values out of tables that store only one bit of each.

use super::index::cells_of;
use super::{BitTables, Move, Placement};

impl BitTables {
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

    /// Moves a tile whose pattern has the value `distance`, and says whether that rises.
    pub fn step(&self, placement: Placement, distance: u32, from: usize, to: usize) -> (Placement, bool) {
        let (Placement { filled, row }, tile_move) = (placement, Move::new(from, to));
        let moved =
            Placement { filled: tile_move.applied_to(filled), row: self.reordered(row, tile_move.places(filled)) };
        (moved, self.is_above(self.entry(moved.row, self.group_of(moved.filled, from)), distance))
    }

    /// An entry's value modulo 4. Each move changes the colour of one tile's cell, which gives the lower bit.
    pub fn residue(&self, pattern: usize, placement: Placement, blank: usize) -> u32 {
        let displaced = placement.filled ^ self.patterns[pattern].home.filled;
        let colours: usize = cells_of(displaced).map(|cell| self.shape.distance(0, cell)).sum();
        self.stored_bit(self.entry(placement.row, self.group_of(placement.filled, blank))) + colours as u32 % 2
    }

    /// An entry's whole value, found by walking downhill to the goal.
    pub fn distance(&self, pattern: usize, mut placement: Placement, mut blank: usize) -> u32 {
        let home = self.patterns[pattern].home;
        let (residue, mut distance) = (self.residue(pattern, placement, blank), 0);
        loop {
            let group = self.group(pattern, self.group_of(placement.filled, blank));
            if placement == home && group.region >> self.blank & 1 == 1 {
                return distance;
            }
            let downhill = |(from, to)| {
                let (moved, rises) = self.step(placement, residue.wrapping_sub(distance), from, to);
                (!rises).then_some((moved, from))
            };
            (placement, blank) =
                self.moves(group).find_map(downhill).expect("every entry but the goal has a lower neighbour");
            distance += 1;
        }
    }
}
