//! Follows a log, and objects to the first step that a program with these rules could not have taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::LogFaultKind;
use super::boards::BoardId;
use super::program::Program;
use super::steps::{Log, START, Step};
use crate::error::Result;
use crate::heuristic::{Estimate, Heuristic};
use crate::memory::{Refused, grow};
use crate::puzzle::BLANK;
use crate::puzzle::notation::log::Value;
use crate::search::Priority;

const NEVER: u32 = u32::MAX;

/// What is known of a board.
///
/// A log without g does not show whether a board that comes again is expanded by a cheaper path or merely skipped. So
/// there are two g's, and each doubt goes the program's way: a step is taken at its `least`, and a board waits at the g
/// that the program surely holds.
#[derive(Clone, Copy)]
pub struct Node {
    pub least: u32,
    pub sure: u32,
    pub h: Estimate,
    /// The step that gave it its `sure` g.
    pub since: u32,
    is_expanded: bool,
}

pub struct Objection {
    pub kind: LogFaultKind,
    /// The step's g: the log's if that is sound, and otherwise the one that it should have.
    pub g: u32,
    pub h: Estimate,
}

/// A step on a depth-first search's present path.
struct Ancestor {
    g: u32,
    children: Vec<BoardId>,
}

pub struct Referee {
    pub program: Program,
    /// How many steps have passed.
    pub taken: usize,
    /// Whether a step has taken a path that no required move gives.
    pub took_optional_move: bool,
    nodes: Vec<Node>,
    /// Each board with each g at which it has been reached.
    reached: FxHashSet<(BoardId, u32)>,
    /// It may also hold boards that have since been expanded, or have got another rank.
    waiting: BinaryHeap<Reverse<(Priority, BoardId)>>,
    path: Vec<Ancestor>,
}

impl Referee {
    pub fn new(program: Program, log: &mut Log) -> Result<Self> {
        let (reached, waiting) = (FxHashSet::default(), BinaryHeap::new());
        let mut referee = Self {
            program,
            taken: 0,
            took_optional_move: false,
            nodes: Vec::new(),
            reached,
            waiting,
            path: Vec::new(),
        };
        referee.reach(log, START, 0, Some(0))?;
        Ok(referee)
    }

    pub fn node(&self, board: BoardId) -> Option<Node> {
        self.nodes.get(board as usize).copied().filter(|node| node.least != NEVER)
    }

    /// Follows up to `budget` more steps.
    pub fn advance(&mut self, log: &mut Log, budget: usize) -> Result<Option<Objection>> {
        for index in self.taken..log.steps.len().min(self.taken + budget) {
            let step = log.steps[index];
            let ruling = self.judge(&step, log);
            if let Some(error) = self.program.heuristic.failure() {
                return Err(error.clone());
            }
            match ruling {
                Ok((g, is_sure)) => self.expand(step.board, g, is_sure, log)?,
                Err(objection) => return Ok(Some(objection)),
            }
        }
        Ok(None)
    }

    /// The first `most` of the waiting boards, best first, and how many there are.
    pub fn waiting(&self, most: usize) -> (Vec<(BoardId, Node)>, usize) {
        let (mut best, mut count) = (Vec::<(BoardId, Node)>::new(), 0);
        let rank = |node: &Node| self.program.rank(node.sure, node.h);
        for (board, node) in (0..).zip(&self.nodes).filter(|(_, node)| node.sure != NEVER && !node.is_expanded) {
            best.insert(best.iter().take_while(|(_, other)| rank(other) <= rank(node)).count(), (board, *node));
            best.truncate(most);
            count += 1;
        }
        if self.program.is_depth_first { (Vec::new(), 0) } else { (best, count) }
    }

    /// Gives the step's g, and whether the log has settled it.
    fn judge(&mut self, step: &Step, log: &Log) -> std::result::Result<(u32, bool), Objection> {
        let Some(Node { least, h, .. }) = self.node(step.board) else {
            return Err(Objection { kind: LogFaultKind::NotReached, g: 0, h: 0 });
        };
        let program = &self.program;
        let is_reached = |g: &u32| self.reached.contains(&(step.board, *g));
        let fits_f = |g: &u32| step.f.is_none_or(|f| program.allows_f(f, *g, h, step.h));
        let stated =
            step.g.map(|g| if g.amount.is_multiple_of(Value::ONE) { (g.amount / Value::ONE) as u32 } else { NEVER });
        let implied = step.f.and_then(|f| program.g_from_f(f, h).into_iter().filter(is_reached).find(fits_f));
        let known = stated.or(implied);
        let parent = self.parent(step.board, known);
        let usual = self.parent(step.board, None).map_or(least, |parent| self.child_g(self.path[parent].g));
        let g = known.filter(is_reached).unwrap_or(usual);
        let object = |kind| Err(Objection { kind, g, h });
        if stated.is_some_and(|g| !is_reached(&g)) {
            return object(LogFaultKind::WrongG);
        } else if step.h.is_some_and(|given| !program.allows_h(given, h)) {
            return object(LogFaultKind::WrongH);
        } else if !fits_f(&g) {
            return object(LogFaultKind::WrongF);
        }
        if program.is_depth_first {
            if parent.is_none() && !(step.board == START && known.is_none_or(|g| g == 0)) {
                return object(LogFaultKind::OutOfOrder);
            }
            self.path.truncate(parent.map_or(0, |parent| parent + 1));
            return Ok((g, true));
        }
        let previous = self.taken.checked_sub(1).map(|previous| log.steps[previous].board);
        let stops_early = program.may_stop_early
            && step.board == log.goal
            && previous.is_some_and(|previous| log.boards.are_neighbours(previous, log.goal));
        // Where the highest goes first, the least g is no longer the kindest guess.
        let kindest = if program.takes_highest && known.is_none() { self.nodes[step.board as usize].sure } else { g };
        let rank = program.rank(kindest, h).saturating_sub(program.slack(g, h));
        if !stops_early && self.best_waiting().is_some_and(|best| best < rank) {
            return object(LogFaultKind::OutOfOrder);
        }
        Ok((g, known.is_some()))
    }

    /// The deepest step on the path that has this board as a child, at this g if one is known. Were the true parent
    /// nearer the start, taking the deepest only leaves more on the path, and so can wrong no later step.
    fn parent(&self, board: BoardId, g: Option<u32>) -> Option<usize> {
        self.path.iter().rposition(|step| step.children.contains(&board) && g.is_none_or(|g| g == self.child_g(step.g)))
    }

    fn child_g(&self, g: u32) -> u32 {
        self.program.fixed_g.unwrap_or(g + 1)
    }

    fn best_waiting(&mut self) -> Option<Priority> {
        loop {
            let Reverse((rank, board)) = *self.waiting.peek()?;
            let node = self.nodes[board as usize];
            if !node.is_expanded && rank == self.program.rank(node.sure, node.h) {
                return Some(rank);
            }
            self.waiting.pop();
        }
    }

    fn expand(&mut self, board: BoardId, g: u32, is_sure: bool, log: &mut Log) -> Result<()> {
        self.taken += 1;
        let node = &mut self.nodes[board as usize];
        // A search that need not reopen boards may print one that comes again, and then skip it.
        let may_skip = node.is_expanded && self.program.weights.is_inflated();
        self.took_optional_move |= node.sure == NEVER || (is_sure && g < node.sure && !node.is_expanded);
        node.is_expanded = true;
        let sure = if is_sure || node.sure == NEVER { g } else { node.sure };
        let (mut tiles, mut children) = (log.boards.tiles(board).to_vec(), Vec::new());
        let blank = tiles.iter().position(|&tile| tile == BLANK).unwrap_or(0);
        for (target, is_required) in self.program.targets(log.boards.shape, blank) {
            tiles.swap(blank, target);
            let child = log.boards.id(&tiles)?;
            tiles.swap(blank, target);
            self.reach(log, child, self.child_g(g), (is_required && !may_skip).then_some(self.child_g(sure)))?;
            children.push(child);
        }
        if self.program.is_depth_first {
            grow(&mut self.path, 1)?;
            self.path.push(Ancestor { g, children });
        }
        Ok(())
    }

    fn reach(&mut self, log: &Log, board: BoardId, g: u32, sure: Option<u32>) -> Result<()> {
        let more = (board as usize + 1).saturating_sub(self.nodes.len());
        grow(&mut self.nodes, more)?;
        self.nodes.extend((0..more).map(|_| Node { least: NEVER, sure: NEVER, h: 0, since: 0, is_expanded: false }));
        self.reached.try_reserve(1).and(self.waiting.try_reserve(1)).map_err(|_| Refused)?;
        self.reached.insert((board, g));
        let node = &mut self.nodes[board as usize];
        if node.least == NEVER {
            node.h = self.program.heuristic.evaluate(log.boards.tiles(board));
        }
        node.least = node.least.min(g);
        let improves = |&sure: &u32| node.sure == NEVER || (sure < node.sure && !self.program.keeps_first);
        if let Some(sure) = sure.filter(improves).filter(|_| !node.is_expanded) {
            (node.sure, node.since) = (sure, self.taken as u32);
            self.waiting.push(Reverse((self.program.rank(sure, node.h), board)));
        }
        Ok(())
    }
}
