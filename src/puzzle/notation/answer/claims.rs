//! What a line says in place of moves.

use super::tokens::Tokens;
use super::vocabulary::{ALREADY, EXISTS, FILLER, GAVE_UP, MOVES, NEGATION, SOLUTION, SOLVABLE, UNSOLVABLE};

#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    Unsolvable,
    NoMovesNeeded,
}

pub fn claim(mut tokens: Tokens) -> Option<Claim> {
    let (mut claim, mut is_negated, mut names_solution, mut previous) = (None, false, false, "");
    while let Some(token) = tokens.next() {
        // "No solution within the limit" says nothing of the board.
        if token.is(GAVE_UP) {
            return None;
        }
        is_negated &= token.is_near();
        let [next, after] = tokens.ahead;
        // As in "solvable: false" and "Solvable? No", but not "Unsolvable: no path exists".
        let is_denied = (next.is(NEGATION) && !after.is_near()) || (token.is_label() && next.text == "0");
        let is_passive = previous == "be" && matches!(token.text, "solved" | "reached");
        let says_unsolvable = if token.is(UNSOLVABLE | SOLVABLE) {
            token.is(UNSOLVABLE) != (is_negated || is_denied)
        } else {
            is_negated && (token.is(SOLUTION) || is_passive || (names_solution && token.is(EXISTS)))
        };
        if says_unsolvable {
            claim = Some(Claim::Unsolvable);
        } else if token.is(ALREADY) || (is_negated && token.is(MOVES)) {
            claim = claim.or(Some(Claim::NoMovesNeeded));
        }
        names_solution |= token.is(SOLUTION);
        // "No of moves" is a number.
        is_negated =
            token.is(NEGATION) || (is_negated && (token.is(FILLER) || token.text == "a") && token.text != "of");
        previous = token.text;
    }
    claim
}
