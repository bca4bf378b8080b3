//! Where a beam keeps its boards, each as the bytes that `Scoring::encode` gives.
//!
//! Small boards are copied afresh at each depth, in order, because a wide beam outgrows the cache and would otherwise
//! wait on memory for every node. Large ones cost too much to copy, so a node's last surviving child inherits its
//! board in place, and most steps copy nothing even at 32×32.

use crate::memory::{Refused, reserved};

/// The most bytes of a board that is copied at each depth.
const COPIED_BYTES: usize = 400;

pub struct Boards {
    /// The bytes of each.
    pub length: usize,
    bytes: Vec<u8>,
    /// The last depth's, where boards are copied.
    parents: Vec<u8>,
    /// Where boards are inherited.
    free_slots: Vec<u32>,
}

impl Boards {
    pub fn bytes_each(length: usize) -> usize {
        length + if length > COPIED_BYTES { size_of::<u32>() } else { length }
    }

    /// The first board is in slot 0.
    pub fn new(first: &[u8], width: usize) -> Result<Self, Refused> {
        let length = first.len();
        let (copied, inherited) = if length > COPIED_BYTES { (0, width) } else { (width, 0) };
        let mut bytes = reserved(width * length)?;
        bytes.extend_from_slice(first);
        Ok(Self { length, bytes, parents: reserved(copied * length)?, free_slots: reserved(inherited)? })
    }

    #[inline]
    fn are_inherited(&self) -> bool {
        self.length > COPIED_BYTES
    }

    #[inline]
    pub fn get(&self, slot: u32) -> &[u8] {
        &self.bytes[slot as usize * self.length..][..self.length]
    }

    #[inline]
    pub fn get_mut(&mut self, slot: u32) -> &mut [u8] {
        &mut self.bytes[slot as usize * self.length..][..self.length]
    }

    /// A new slot with the same board as one of this layer's.
    pub fn duplicate(&mut self, slot: u32) -> u32 {
        self.bytes.extend_from_within(slot as usize * self.length..(slot as usize + 1) * self.length);
        (self.bytes.len() / self.length - 1) as u32
    }

    /// After this, the slots given so far are good only as parents. Of the `count` nodes, `parents` are those that have
    /// children, in order; the boards of the others are given up.
    pub fn begin_layer(&mut self, parents: impl Iterator<Item = usize>, count: usize, slot_of: impl Fn(usize) -> u32) {
        if !self.are_inherited() {
            std::mem::swap(&mut self.bytes, &mut self.parents);
            return self.bytes.clear();
        }
        let mut next = 0;
        for parent in parents.chain([count]) {
            self.free_slots.extend((next..parent).map(&slot_of));
            next = parent + 1;
        }
    }

    /// A slot that holds the parent's board, for a child to make its move on.
    #[inline]
    pub fn for_child(&mut self, parent: u32, has_later_sibling: bool) -> u32 {
        let board = parent as usize * self.length..(parent as usize + 1) * self.length;
        let end = self.bytes.len() as u32 / self.length as u32;
        if !self.are_inherited() {
            self.bytes.extend_from_slice(&self.parents[board]);
            end
        } else if !has_later_sibling {
            parent
        } else if let Some(free) = self.free_slots.pop() {
            self.bytes.copy_within(board, free as usize * self.length);
            free
        } else {
            self.bytes.extend_from_within(board);
            end
        }
    }
}
