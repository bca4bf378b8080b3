//! Allocation that may be refused, since running out of memory is a result and not a crash.

use std::collections::TryReserveError;

/// An empty list with room for exactly `length` items.
pub fn reserved<T>(length: usize) -> Result<Vec<T>, TryReserveError> {
    let mut list = Vec::new();
    list.try_reserve_exact(length).map(|()| list)
}
