//! Allocation that may be refused, since running out of memory is a result and not a crash.
//!
//! Only what grows with the work is allocated this way. Each such allocation must leave some memory free for all the
//! small ones that cannot be refused, such as those that report the refusal.

use crate::error::{Error, refusal};

const HEADROOM_BYTES: usize = 1 << 20;
/// An allocation under this size may come out of the headroom, which spares a small search the checks.
const SMALL_BYTES: usize = HEADROOM_BYTES / 64;

/// The machine has not the memory.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

impl From<Refused> for Error {
    fn from(_: Refused) -> Self {
        refusal!(TooLarge, "this device has not enough free memory for that")
    }
}

/// Whether this many bytes could be had now, for work that then allocates them in the usual way.
pub fn room_for(bytes: usize) -> Result<(), Refused> {
    if bytes < SMALL_BYTES { Ok(()) } else { probe(bytes.saturating_add(HEADROOM_BYTES)) }
}

pub fn has_headroom() -> Result<(), Refused> {
    probe(HEADROOM_BYTES)
}

fn probe(bytes: usize) -> Result<(), Refused> {
    let mut probe = Vec::<u8>::new();
    let outcome = probe.try_reserve_exact(bytes);
    // An allocation that nothing looks at may be compiled away, and would then always succeed.
    std::hint::black_box(&probe);
    outcome.map_err(|_| Refused)
}

/// Makes room in a list for `more` items, doubling it if it is full.
pub fn grow<T>(list: &mut Vec<T>, more: usize) -> Result<(), Refused> {
    if list.capacity() - list.len() >= more {
        return Ok(());
    }
    list.try_reserve(more).map_err(|_| Refused)?;
    if list.capacity() * size_of::<T>() < SMALL_BYTES {
        return Ok(());
    }
    has_headroom().inspect_err(|_| list.shrink_to_fit())
}

/// An empty list with room for `length` items.
pub fn reserved<T>(length: usize) -> Result<Vec<T>, Refused> {
    let mut list = Vec::new();
    grow(&mut list, length).map(|()| list)
}

pub fn zeros<T: Clone + Default>(length: usize) -> Result<Vec<T>, Refused> {
    let mut list = reserved(length)?;
    list.resize(length, T::default());
    Ok(list)
}

/// An array that is too large for the stack, but small enough to come out of the headroom.
pub fn boxed<T: Clone + Default, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    vec![T::default(); LENGTH].try_into().ok().expect("it has that length")
}
