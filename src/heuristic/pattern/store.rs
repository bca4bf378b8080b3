//! The tables that are kept between searches. Searches that want the same ones share the building.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::bit_tables::{BitTables, Builder};
use super::byte_tables::ByteTables;
use super::partition::{Tier, strips};
use super::symmetry::Symmetry;
use crate::memory::Refused;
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
    fn advance(&mut self, budget: u64) -> Result<bool, Refused>;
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
    /// With the token that each search which waits for it holds.
    Building(Box<dyn Build>, Weak<()>),
    Ready(Rc<dyn Any>),
}

impl Stock {
    /// Whether no search uses it or waits for it.
    fn is_idle(&self) -> bool {
        match self {
            Self::Building(_, waiting) => waiting.strong_count() == 0,
            Self::Ready(tables) => Rc::strong_count(tables) == 1,
        }
    }
}

/// One search's handle on the one cache of pattern databases. A clone is another handle on the same tables.
#[derive(Default)]
pub struct TableStore {
    shared: Rc<Contents>,
    /// Keeps alive the building of the tables that this handle last asked for.
    token: Cell<Option<Rc<()>>>,
}

impl Clone for TableStore {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), token: Cell::default() }
    }
}

/// Half-built large tables go with the last search that waits for them. Small ones stay until their room is needed, so
/// that a run of brief searches still finishes them.
impl Drop for TableStore {
    fn drop(&mut self) {
        if self.token.take().is_some() {
            self.shared.sets.borrow_mut().retain(|(name, stock)| {
                !(name.kind() == Kind::LargeBits && matches!(stock, Stock::Building(..)) && stock.is_idle())
            });
        }
    }
}

#[derive(Default)]
struct Contents {
    /// The oldest first.
    sets: RefCell<Vec<(Name, Stock)>>,
    spent_on_quick: Cell<u64>,
}

impl TableStore {
    /// Gives the tables if they are ready, after doing up to `budget` of work on them.
    pub fn bit_tables(&self, key: Key, budget: u64) -> Supply<Rc<BitTables>> {
        self.supply(Name::Bits(key), budget, || Builder::new(BitTables::without_entries(key)?))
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

    /// Whether there are large tables, whole or half built, that loading others would displace.
    pub(super) fn holds_large(&self) -> bool {
        self.shared.sets.borrow().iter().any(|(name, _)| name.kind() == Kind::LargeBits)
    }

    /// Keeps what `load` gives in place of any building of the same tables. What is dropped to make room is no smaller
    /// than they are, so a refusal of memory never costs the tables that were here.
    pub(super) fn load(&self, key: Key, load: impl FnOnce() -> Option<BitTables>) -> bool {
        let name = Name::Bits(key);
        if self.finished(key).is_none() {
            self.take(name);
            self.make_room(name);
            let Some(tables) = load() else { return false };
            self.put(name, Stock::Ready(Rc::new(tables)));
        }
        true
    }

    /// Frees the large tables, whole or half built, once no search holds them.
    pub fn drop_large(&self) {
        self.shared.sets.borrow_mut().retain(|(name, _)| name.kind() != Kind::LargeBits);
    }

    /// The nodes that searches have generated with quick tables since the standard ones were last asked for. It is
    /// kept here because many middling boards deserve better tables as one hard board does.
    pub fn spent_on_quick(&self) -> &Cell<u64> {
        &self.shared.spent_on_quick
    }

    fn supply<T: Any, B: Build + 'static>(
        &self,
        name: Name,
        budget: u64,
        begin: impl FnOnce() -> Result<B, Refused>,
    ) -> Supply<Rc<T>> {
        if let Some(tables) = self.ready(name) {
            return Supply::Ready(tables);
        }
        let (mut build, token) = if let Some(Stock::Building(begun, waiting)) = self.take(name) {
            (begun, waiting.upgrade().unwrap_or_default())
        } else {
            self.make_room(name);
            let Ok(build) = begin() else { return Supply::Refused };
            (Box::new(build) as Box<dyn Build>, Rc::default())
        };
        let Ok(is_complete) = build.advance(budget) else { return Supply::Refused };
        let (fraction, waiting) = (build.fraction(), Rc::downgrade(&token));
        self.token.set(Some(token));
        self.put(name, if is_complete { Stock::Ready(build.finish()) } else { Stock::Building(build, waiting) });
        self.ready(name).map_or(Supply::Building(fraction), Supply::Ready)
    }

    fn ready<T: Any>(&self, name: Name) -> Option<Rc<T>> {
        match self.shared.sets.borrow().iter().find(|(other, _)| *other == name)? {
            (_, Stock::Ready(tables)) => tables.clone().downcast().ok(),
            (_, Stock::Building(..)) => None,
        }
    }

    fn take(&self, name: Name) -> Option<Stock> {
        let mut sets = self.shared.sets.borrow_mut();
        let index = sets.iter().position(|(other, _)| *other == name)?;
        Some(sets.remove(index).1)
    }

    fn put(&self, name: Name, stock: Stock) {
        self.shared.sets.borrow_mut().push((name, stock));
    }

    /// Drops the oldest idle sets of a kind. Dropping one that is in use would free nothing, and one that is awaited
    /// would only be begun again.
    fn make_room(&self, name: Name) {
        let mut sets = self.shared.sets.borrow_mut();
        let rivals = sets.iter().filter(|(other, _)| other.kind() == name.kind()).count();
        let mut surplus = (rivals + 1).saturating_sub(name.kind().most_kept());
        sets.retain(|(other, stock)| {
            let goes = surplus > 0 && other.kind() == name.kind() && stock.is_idle();
            surplus -= usize::from(goes);
            !goes
        });
    }
}
