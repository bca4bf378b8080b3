//! Large tables as bytes for a cache: the entries, then an 8-byte checksum of them that is seeded by the tables' name.
//!
//! The name holds the version, so a file of another version or goal fails its checksum like a damaged one.

use xxhash_rust::xxh64::xxh64;

use super::bit_tables::BitTables;
use super::partition::Tier;
use super::store::{Key, TableStore};
use crate::memory::reserved;
use crate::puzzle::Shape;

/// Begins every file's name. Raise the version when the partition or the layout of entries changes.
pub const FILE_PREFIX: &str = "tables-v1-";

impl Key {
    pub fn name(self) -> String {
        format!("{FILE_PREFIX}{}-blank{}", self.shape, self.blank)
    }

    pub fn of_large(name: &str) -> Option<Self> {
        let shape = Shape::new(4, 4).ok()?;
        [0, 1, 5].map(|blank| Self { shape, blank, tier: Tier::Large }).into_iter().find(|key| key.name() == name)
    }

    fn checksum(self, entries: &[u8]) -> [u8; 8] {
        xxh64(entries, xxh64(self.name().as_bytes(), 0)).to_le_bytes()
    }
}

impl TableStore {
    pub fn export<T>(&self, key: Key, write: impl FnOnce([&[u8]; 2]) -> T) -> Option<T> {
        let tables = self.finished(key)?;
        let entries = bytemuck::cast_slice(&tables.bits);
        Some(write([entries, &key.checksum(entries)]))
    }

    pub fn import(&self, key: Key, length: usize, mut read: impl FnMut(usize, &mut [u8])) -> bool {
        let mut tables = BitTables::without_entries(key);
        let words = tables.words();
        let load = || {
            tables.bits = reserved(words).ok()?;
            tables.bits.resize(words, 0);
            let (entries, mut checksum) = (bytemuck::cast_slice_mut(&mut tables.bits), [0; 8]);
            read(0, entries);
            read(8 * words, &mut checksum);
            (checksum == key.checksum(entries)).then_some(tables)
        };
        length == 8 * words + 8 && self.load(key, load)
    }
}
