//! The choices that textbooks leave open, each of which changes the node counts.

use crate::names::named_enum;
use crate::puzzle::MoveOrder;

named_enum! {
    /// Which of the nodes with equal f leaves the frontier first.
    pub enum TieBreak {
        /// The lowest h, then the oldest.
        LowH,
        /// The oldest.
        Fifo,
        /// The newest.
        Lifo,
    }
}

named_enum! {
    /// What becomes of a child whose board was reached before.
    pub enum Duplicates {
        /// It is enqueued again if its path is cheaper.
        KeepCheapest,
        /// It is dropped.
        KeepFirst,
        /// Nothing is remembered, but the move that undoes the last is never produced.
        SkipParent,
        /// Nothing is remembered.
        Allow,
    }
}

named_enum! {
    /// When a node is compared with the goal.
    pub enum GoalTest {
        /// As it leaves the frontier.
        OnRemoval,
        /// As it is produced. The goal is then generated but not enqueued.
        OnGeneration,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Conventions {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub move_order: MoveOrder,
    pub tie_break: TieBreak,
    pub duplicates: Duplicates,
    pub goal_test: GoalTest,
}
