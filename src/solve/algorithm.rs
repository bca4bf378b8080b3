//! The names that a caller chooses from.

use crate::error::Result;
use crate::names::{choose, named_enum};
use crate::puzzle::MoveOrder;
use crate::search::{Duplicates, TieBreak};

named_enum! {
    pub enum Algorithm {
        /// The best that Tilestar has for the board.
        Auto,
        Astar,
        Idastar,
        Bfs,
        Dfs,
        /// Iterative deepening.
        Ids,
        /// Uniform cost.
        Ucs,
        Greedy,
        /// Keeps only the best few boards at each depth.
        Beam,
    }
}

impl Algorithm {
    /// # Errors
    /// When the name is unknown; the message lists the valid ones.
    pub fn from_name(name: &str) -> Result<Self> {
        choose("algo", name)
    }

    pub(crate) fn uses_heuristic(self) -> bool {
        matches!(self, Self::Astar | Self::Idastar | Self::Greedy)
    }

    pub(crate) fn uses_alpha(self) -> bool {
        matches!(self, Self::Astar | Self::Idastar)
    }

    pub(crate) fn deepens(self) -> bool {
        matches!(self, Self::Ids | Self::Idastar)
    }

    /// Whether its steps are fixed by the conventions, so that its counts can go in an answer key.
    pub(crate) fn is_textbook(self) -> bool {
        !matches!(self, Self::Auto | Self::Beam)
    }
}

named_enum! {
    pub enum HeuristicName {
        Manhattan,
        Misplaced,
        Euclidean,
        LinearConflict,
        PatternDatabase,
    }
}

named_enum! {
    /// Which 4×4 pattern databases `auto` may build.
    pub enum Tables {
        Standard,
        Large,
    }
}

named_enum! {
    /// The conventions of a well-known course or paper.
    pub enum Preset {
        Columbia,
        Princeton,
        Korf,
    }
}

impl Preset {
    pub(crate) fn conventions(self) -> (Option<MoveOrder>, Option<TieBreak>, Option<Duplicates>) {
        match self {
            Self::Columbia => (Some(MoveOrder::UDLR), Some(TieBreak::Fifo), Some(Duplicates::KeepFirst)),
            Self::Princeton => (None, Some(TieBreak::Fifo), Some(Duplicates::SkipParent)),
            Self::Korf => (Some(MoveOrder::ULRD), None, Some(Duplicates::SkipParent)),
        }
    }
}
