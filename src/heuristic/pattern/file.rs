//! Large tables as bytes for a cache: the entries, then an 8-byte checksum of them that is seeded by the tables' name.
//!
//! The name holds the version, so a file of another version or goal fails its checksum like a damaged one.

use xxhash_rust::xxh64::xxh64;

use super::bit_tables::BitTables;
use super::partition::Tier;
use super::store::{self, Key};
use crate::puzzle::Shape;

/// Raise this when the partition or the layout of entries changes.
const VERSION: u32 = 1;

impl Key {
    pub fn name(self) -> String {
        format!("tables-v{VERSION}-{}-blank{}", self.shape, self.blank)
    }

    fn of_large(name: &str) -> Option<Self> {
        let shape = Shape::new(4, 4).ok()?;
        [0, 1, 5].map(|blank| Self { shape, blank, tier: Tier::Large }).into_iter().find(|key| key.name() == name)
    }

    fn checksum(self, entries: &[u8]) -> [u8; 8] {
        xxh64(entries, xxh64(self.name().as_bytes(), 0)).to_le_bytes()
    }
}

pub(super) fn export<T>(key: Key, write: impl FnOnce([&[u8]; 2]) -> T) -> Option<T> {
    let tables = store::ready(key)?;
    let entries = bytemuck::cast_slice(&tables.bits);
    Some(write([entries, &key.checksum(entries)]))
}

pub(super) fn import(key: Key, length: usize, mut read: impl FnMut(usize, &mut [u8])) -> bool {
    let mut tables = BitTables::without_entries(key);
    let words = tables.words();
    if length != 8 * words + 8 {
        return false;
    }
    store::make_room(key);
    if tables.bits.try_reserve_exact(words).is_err() {
        return false;
    }
    tables.bits.resize(words, 0);
    let (entries, mut checksum) = (bytemuck::cast_slice_mut(&mut tables.bits), [0; 8]);
    read(0, entries);
    read(8 * words, &mut checksum);
    let is_sound = checksum == key.checksum(entries);
    if is_sound {
        store::put(key, tables);
    }
    is_sound
}

/// Hands the named large tables to `write`, as two runs of bytes to be stored end to end. `None` until they are built.
pub fn export_tables<T>(name: &str, write: impl FnOnce([&[u8]; 2]) -> T) -> Option<T> {
    export(Key::of_large(name)?, write)
}

/// Takes in what [`export_tables`] gave, `length` bytes in all; `read` fills a buffer from an offset.
/// Returns false if the bytes are damaged or of another version, or there is not the memory.
pub fn import_tables(name: &str, length: usize, read: impl FnMut(usize, &mut [u8])) -> bool {
    Key::of_large(name).is_some_and(|key| import(key, length, read))
}
