//! The store's calls to a cache outside it. The page has none here, since its storage is asynchronous.

use std::sync::Arc;

use super::{Key, Name, TableStore, Tier, lock};

/// Where large tables last beyond the process. Other threads that want the same tables wait for each call.
pub trait TableCache: Send + Sync {
    /// Called before the named tables are built, to import them instead if it can.
    fn fetch(&self, name: &str);
    /// Called once they are built, to export them.
    fn keep(&self, name: &str);
}

impl TableStore {
    pub fn set_cache(&self, cache: Arc<dyn TableCache>) {
        *lock(&self.shared.cache) = Some(cache);
    }

    pub(super) fn call_cache(&self, name: Name, call: fn(&(dyn TableCache + 'static), &str)) {
        let cache = lock(&self.shared.cache).clone();
        if let (Name::Bits(key @ Key { tier: Tier::Large, .. }), Some(cache)) = (name, cache) {
            call(&*cache, &key.name());
        }
    }
}
