//! The table store that the public calls share, so that one call's tables serve the next.

use std::cell::RefCell;

use crate::heuristic::pattern::{Key, TableStore, Tier};
use crate::memory::reserved;
use crate::names::named_enum;

named_enum! {
    /// Which 4×4 pattern databases `auto` may build.
    pub enum Tables {
        /// About 5 MB, built in a fraction of a second.
        Standard,
        /// About 200 MB, for the hardest boards.
        Large,
    }
}

impl From<Tier> for Tables {
    fn from(tier: Tier) -> Self {
        match tier {
            Tier::Quick | Tier::Standard => Self::Standard,
            Tier::Large => Self::Large,
        }
    }
}

thread_local! {
    static STORE: RefCell<TableStore> = RefCell::default();
}

/// This thread's store. It is the crate's only hidden state, and everything below is handed it.
pub fn shared_store() -> TableStore {
    STORE.with_borrow(TableStore::clone)
}

/// A thread's pattern databases, for other threads to use. Each thread has its own until it adopts another's.
///
/// ```
/// let tables = tilestar::SharedTables::of_this_thread();
/// std::thread::spawn(move || tables.adopt() /* and then solve */).join().unwrap();
/// ```
#[derive(Clone)]
pub struct SharedTables(TableStore);

impl SharedTables {
    /// The tables that this thread has, and those that it will build.
    pub fn of_this_thread() -> Self {
        Self(shared_store())
    }

    /// Makes the searches that this thread starts from now on use these tables, and share in building them.
    pub fn adopt(&self) {
        STORE.set(self.0.clone());
    }

    /// Has every search on these tables ask `cache` for large ones before it builds them.
    #[cfg(not(target_arch = "wasm32"))]
    #[doc(hidden)]
    pub fn cache_in(&self, cache: impl crate::heuristic::pattern::TableCache + 'static) {
        self.0.set_cache(std::sync::Arc::new(cache));
    }
}

/// Hands the named large tables to `write`, as two runs of bytes to be stored end to end. `None` until they are built, or
/// if there is not the memory for a copy.
pub fn export_tables<T>(name: &str, write: impl FnOnce([&[u8]; 2]) -> T) -> Option<T> {
    let file = shared_store().export(Key::of_large(name)?, reserved, |file, _, piece| file.extend_from_slice(piece));
    let file = file?.ok()?;
    let (entries, checksum) = file.split_last_chunk::<8>()?;
    Some(write([entries, checksum]))
}

/// Takes in what [`export_tables`] gave, `length` bytes in all; `read` fills a buffer from an offset.
/// Returns false if the bytes are damaged or of another version, or there is not the memory.
pub fn import_tables(name: &str, length: usize, read: impl FnMut(usize, &mut [u8])) -> bool {
    Key::of_large(name).is_some_and(|key| shared_store().import(key, length, read))
}

/// Frees the large tables, whole or half built, once no search holds them.
pub fn drop_large_tables() {
    shared_store().drop_large();
}
