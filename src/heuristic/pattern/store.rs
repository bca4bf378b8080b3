//! The tables that are kept between searches. Searches that want the same ones share the building.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::TryReserveError;
use std::rc::Rc;

use super::bit_tables::{BitTables, Builder};
use super::byte_tables::ByteTables;
use super::partition::{Tier, strips};
use super::symmetry::Symmetry;
use crate::puzzle::{Board, Shape};

/// Names a set of bit tables.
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

/// Tables on their way to being complete.
pub(super) trait Build {
    /// Works for about as long as generating `budget` nodes takes, and returns whether the tables are complete.
    fn advance(&mut self, budget: u64) -> bool;
    fn fraction(&self) -> f64;
    fn finish(self: Box<Self>) -> Rc<dyn Any>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Name {
    Bits(Key),
    Bytes { shape: Shape, blank: usize, tiles: usize },
}

/// Sets of a kind compete for the same room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    SmallBits,
    LargeBits,
    Bytes,
}

impl Name {
    fn kind(self) -> Kind {
        match self {
            Self::Bits(Key { tier: Tier::Large, .. }) => Kind::LargeBits,
            Self::Bits(_) => Kind::SmallBits,
            Self::Bytes { .. } => Kind::Bytes,
        }
    }
}

impl Kind {
    /// A small set takes about 5 MB, a set of byte tables up to 24 MB, and a large one 200 MB.
    fn most_kept(self) -> usize {
        match self {
            Self::SmallBits => 8,
            Self::LargeBits | Self::Bytes => 1,
        }
    }
}

enum Stock {
    Building(Box<dyn Build>),
    Ready(Rc<dyn Any>),
}

/// The one cache of pattern databases. A clone is another handle on the same tables.
#[derive(Clone, Default)]
pub struct TableStore(Rc<Contents>);

#[derive(Default)]
struct Contents {
    /// The oldest first.
    sets: RefCell<Vec<(Name, Stock)>>,
    spent_on_quick: Cell<u64>,
}

impl TableStore {
    /// Gives the tables if they are ready, after doing up to `budget` of work on them.
    pub fn bit_tables(&self, key: Key, budget: u64) -> Supply<Rc<BitTables>> {
        self.supply(Name::Bits(key), budget, || Builder::new(BitTables::without_entries(key)))
    }

    /// The same for patterns of `tiles` tiles on a board above 16 cells.
    pub(super) fn byte_tables(&self, goal: &Board, tiles: usize, budget: u64) -> Supply<Rc<ByteTables>> {
        let (shape, blank) = (goal.shape(), goal.blank());
        let begin = || Ok(ByteTables::new(shape, blank, strips(shape, blank, tiles)));
        self.supply(Name::Bytes { shape, blank, tiles }, budget, begin)
    }

    /// The tables, if they are complete.
    pub fn finished(&self, key: Key) -> Option<Rc<BitTables>> {
        self.ready(Name::Bits(key))
    }

    /// Makes room, and keeps what `load` gives in place of any building of the same tables.
    pub(super) fn load(&self, key: Key, load: impl FnOnce() -> Option<BitTables>) -> bool {
        self.make_room(Name::Bits(key));
        load().map(|tables| self.put(Name::Bits(key), Stock::Ready(Rc::new(tables)))).is_some()
    }

    /// Frees the large tables, whole or half built, once no search holds them.
    pub fn drop_large(&self) {
        self.0.sets.borrow_mut().retain(|(name, _)| name.kind() != Kind::LargeBits);
    }

    /// The nodes that searches have generated with quick tables since the standard ones were last asked for. It is
    /// kept here because many middling boards deserve better tables as one hard board does.
    pub fn spent_on_quick(&self) -> &Cell<u64> {
        &self.0.spent_on_quick
    }

    fn supply<T: Any, B: Build + 'static>(
        &self,
        name: Name,
        budget: u64,
        begin: impl FnOnce() -> Result<B, TryReserveError>,
    ) -> Supply<Rc<T>> {
        if let Some(tables) = self.ready(name) {
            return Supply::Ready(tables);
        }
        let mut build = if let Some(Stock::Building(begun)) = self.take(name) {
            begun
        } else {
            self.make_room(name);
            let Ok(build) = begin() else { return Supply::Refused };
            Box::new(build)
        };
        let (is_complete, fraction) = (build.advance(budget), build.fraction());
        self.put(name, if is_complete { Stock::Ready(build.finish()) } else { Stock::Building(build) });
        self.ready(name).map_or(Supply::Building(fraction), Supply::Ready)
    }

    fn ready<T: Any>(&self, name: Name) -> Option<Rc<T>> {
        match self.0.sets.borrow().iter().find(|(other, _)| *other == name)? {
            (_, Stock::Ready(tables)) => tables.clone().downcast().ok(),
            (_, Stock::Building(_)) => None,
        }
    }

    fn take(&self, name: Name) -> Option<Stock> {
        let mut sets = self.0.sets.borrow_mut();
        let index = sets.iter().position(|(other, _)| *other == name)?;
        Some(sets.remove(index).1)
    }

    fn put(&self, name: Name, stock: Stock) {
        self.0.sets.borrow_mut().push((name, stock));
    }

    /// Drops the oldest finished sets of a kind. An unfinished one stays, or two searches would undo each other's work.
    fn make_room(&self, name: Name) {
        self.take(name);
        let mut sets = self.0.sets.borrow_mut();
        let competes = |(other, stock): &(Name, Stock)| other.kind() == name.kind() && matches!(stock, Stock::Ready(_));
        let mut surplus = (sets.iter().filter(|set| competes(set)).count() + 1).saturating_sub(name.kind().most_kept());
        sets.retain(|set| {
            let goes = surplus > 0 && competes(set);
            surplus -= usize::from(goes);
            !goes
        });
    }
}
