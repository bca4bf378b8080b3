//! The one-bit tables that this thread keeps between calls. Searches that want the same ones share the building.

use std::cell::RefCell;
use std::rc::Rc;

use super::bit_tables::BitTables;
use super::bit_tables::Builder;
use super::partition::Tier;
use super::symmetry::Symmetry;
use crate::puzzle::{Board, Shape};

/// The oldest small set makes way past this many. Each takes about 5 MB.
const MOST_KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub shape: Shape,
    pub blank: usize,
    pub tier: Tier,
}

impl Key {
    pub fn new(goal: &Board, tier: Tier) -> Self {
        Self { shape: goal.shape(), blank: Symmetry::all(goal)[0].goal_blank(), tier }
    }
}

/// The answer to a request for tables.
pub enum Supply<T> {
    Ready(T),
    /// With the fraction done.
    Building(f64),
    /// There is not the memory.
    Refused,
}

impl<T> Supply<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Supply<U> {
        match self {
            Self::Ready(tables) => Supply::Ready(convert(tables)),
            Self::Building(fraction) => Supply::Building(fraction),
            Self::Refused => Supply::Refused,
        }
    }
}

enum Stock {
    Building(Box<Builder>),
    Ready(Rc<BitTables>),
}

thread_local! {
    static STORE: RefCell<Vec<(Key, Stock)>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn ready(key: Key) -> Option<Rc<BitTables>> {
    STORE.with_borrow(|store| match store.iter().find(|(other, _)| *other == key) {
        Some((_, Stock::Ready(tables))) => Some(tables.clone()),
        _ => None,
    })
}

pub fn is_ready(key: Key) -> bool {
    ready(key).is_some()
}

/// Gives the tables if they are ready, after doing up to `budget` of work on them.
pub fn supply(key: Key, budget: u64) -> Supply<Rc<BitTables>> {
    if let Some(tables) = ready(key) {
        return Supply::Ready(tables);
    }
    let begun = STORE.with_borrow_mut(|store| Some(store.remove(store.iter().position(|(other, _)| *other == key)?)));
    let mut builder = if let Some((_, Stock::Building(builder))) = begun {
        builder
    } else {
        make_room(key);
        let Ok(builder) = Builder::new(BitTables::without_entries(key)) else { return Supply::Refused };
        Box::new(builder)
    };
    if builder.advance(budget) {
        return Supply::Ready(put(key, builder.tables));
    }
    let fraction = builder.fraction();
    STORE.with_borrow_mut(|store| store.push((key, Stock::Building(builder))));
    Supply::Building(fraction)
}

pub(super) fn put(key: Key, tables: BitTables) -> Rc<BitTables> {
    let tables = Rc::new(tables);
    STORE.with_borrow_mut(|store| store.push((key, Stock::Ready(tables.clone()))));
    tables
}

/// One finished large set is kept at a time. Another's unfinished one stays, or two searches would undo each other's work.
pub(super) fn make_room(key: Key) {
    STORE.with_borrow_mut(|store| {
        if key.tier == Tier::Large {
            store.retain(|(other, stock)| {
                other.tier != Tier::Large || (*other != key && matches!(stock, Stock::Building(_)))
            });
        } else if store.len() >= MOST_KEPT
            && let Some(oldest) =
                store.iter().position(|(other, stock)| other.tier != Tier::Large && matches!(stock, Stock::Ready(_)))
        {
            store.remove(oldest);
        }
    });
}

/// Frees the large tables, whole or half built, once no search holds them.
pub fn drop_large_tables() {
    STORE.with_borrow_mut(|store| store.retain(|(key, _)| key.tier != Tier::Large));
}
