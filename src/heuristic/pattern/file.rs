//! Large tables as bytes for a cache: the entries, then an 8-byte checksum of them that is seeded by the tables' name.
//!
//! The name holds the version, so a file of another version or goal fails its checksum like a damaged one.

use std::any::Any;

use xxhash_rust::xxh64::Xxh64;

use super::bit_tables::BitTables;
use super::key::Key;
use super::push_tables::PushTables;
use super::store::TableStore;
use crate::memory::{Refused, zeros};
use crate::puzzle::Metric;

const PIECE_BYTES: usize = 1 << 16;
const CHECKSUM_BYTES: usize = 8;

/// Tables whose entries can go to a file and come back, a piece at a time and in order.
pub trait Entries: Any + Send + Sync {
    fn file_words(&self) -> usize;
    fn write(&self, write: impl FnMut(&[u64]));
    /// Fills tables that have no entries yet.
    fn read(&mut self, read: impl FnMut(&mut [u64])) -> Result<(), Refused>;
}

impl Entries for PushTables {
    fn file_words(&self) -> usize {
        self.words()
    }

    fn write(&self, mut write: impl FnMut(&[u64])) {
        write(&self.bits);
    }

    fn read(&mut self, mut read: impl FnMut(&mut [u64])) -> Result<(), Refused> {
        self.bits = zeros(self.words())?;
        read(&mut self.bits);
        Ok(())
    }
}

impl Key {
    fn hasher(self) -> Xxh64 {
        let mut seed = Xxh64::new(0);
        seed.update(self.name().as_bytes());
        Xxh64::new(seed.digest())
    }

    /// The checksum of a file's first `length` bytes.
    fn checksum(self, length: usize, mut read: impl FnMut(usize, &mut [u8])) -> [u8; CHECKSUM_BYTES] {
        let (mut hasher, mut buffer) = (self.hasher(), vec![0; PIECE_BYTES]);
        for offset in (0..length).step_by(PIECE_BYTES) {
            let piece = &mut buffer[..PIECE_BYTES.min(length - offset)];
            read(offset, piece);
            hasher.update(piece);
        }
        hasher.digest().to_le_bytes()
    }

    fn write<File, E>(
        self,
        tables: &impl Entries,
        create: impl FnOnce(usize) -> Result<File, E>,
        mut write: impl FnMut(&mut File, usize, &[u8]),
    ) -> Result<File, E> {
        let (mut file, mut hasher, mut offset) = (create(8 * tables.file_words() + CHECKSUM_BYTES)?, self.hasher(), 0);
        tables.write(|words| {
            let piece = bytemuck::cast_slice(words);
            hasher.update(piece);
            write(&mut file, offset, piece);
            offset += piece.len();
        });
        write(&mut file, offset, &hasher.digest().to_le_bytes());
        Ok(file)
    }
}

impl TableStore {
    /// If the tables are built, has a file of their length created, and each piece written at its offset.
    pub fn export<File, E>(
        &self,
        key: Key,
        create: impl FnOnce(usize) -> Result<File, E>,
        write: impl FnMut(&mut File, usize, &[u8]),
    ) -> Option<Result<File, E>> {
        Some(match key.metric {
            Metric::Moves => key.write(&*self.finished::<BitTables>(key)?, create, write),
            Metric::Pushes => key.write(&*self.finished::<PushTables>(key)?, create, write),
        })
    }

    pub fn import(&self, key: Key, length: usize, read: impl FnMut(usize, &mut [u8])) -> bool {
        match key.metric {
            Metric::Moves => BitTables::without_entries(key.shape, key.blank, key.tier)
                .is_ok_and(|tables| self.fill(key, tables, length, read)),
            Metric::Pushes => PushTables::without_entries(key).is_ok_and(|tables| self.fill(key, tables, length, read)),
        }
    }

    /// Reads a file into tables that have no entries, and keeps them.
    fn fill(&self, key: Key, mut tables: impl Entries, length: usize, mut read: impl FnMut(usize, &mut [u8])) -> bool {
        let (mut checksum, end) = ([0; CHECKSUM_BYTES], 8 * tables.file_words());
        if length != end + CHECKSUM_BYTES {
            return false;
        }
        read(end, &mut checksum);
        // Tables that are here give way only to a file that is known to be sound.
        if self.holds_large() && checksum != key.checksum(end, &mut read) {
            return false;
        }
        self.load(key, || {
            let (mut hasher, mut offset) = (key.hasher(), 0);
            let read_piece = |words: &mut [u64]| {
                let piece = bytemuck::cast_slice_mut(words);
                read(offset, piece);
                hasher.update(piece);
                offset += piece.len();
            };
            tables.read(read_piece).ok()?;
            (checksum == hasher.digest().to_le_bytes()).then_some(tables)
        })
    }
}
