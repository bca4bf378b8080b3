//! A beam whose every depth is one push. A node's children are the places that the blank can reach along one axis, and
//! theirs lie along the other. The score that was fitted for moves serves here too, and far better than distances alone.

use super::boards::Boards;
use super::scoring::{Score, Scoring, Weights};
use super::selection::{Candidate, Hasher, Selection};
use super::{Beam, Stats, refreshes_handicaps};
use crate::heuristic::Slide;
use crate::memory::{Refused, grow, reserved, room_for};
use crate::puzzle::{Board, Direction, MAX_SIDE, Metric, Shape};

#[derive(Clone, Copy)]
struct Node {
    hash: u32,
    score: Score,
    /// Where its board is in `boards`.
    slot: u32,
    row: u8,
    col: u8,
    /// The axis of its next push.
    is_horizontal: bool,
}

impl Node {
    /// The blank's place along that axis, how far apart the places' cells are, and how many places there are.
    fn line(self, shape: Shape) -> (usize, usize, usize) {
        if self.is_horizontal {
            (self.col.into(), 1, shape.cols())
        } else {
            (self.row.into(), shape.cols(), shape.rows())
        }
    }

    fn blank(self, shape: Shape) -> usize {
        usize::from(self.row) * shape.cols() + usize::from(self.col)
    }

    /// The ways to the lower places and to the higher.
    fn ways(self) -> [Direction; 2] {
        if self.is_horizontal { [Direction::Left, Direction::Right] } else { [Direction::Up, Direction::Down] }
    }

    fn pushed_to(self, place: usize) -> Self {
        let (row, col) = if self.is_horizontal { (self.row, place as u8) } else { (place as u8, self.col) };
        Self { row, col, is_horizontal: !self.is_horizontal, ..self }
    }
}

/// A candidate's origin is its parent's index, and the place that the blank is pushed to.
fn split(origin: u32) -> (usize, usize) {
    (origin as usize / MAX_SIDE, origin as usize % MAX_SIDE)
}

pub struct PushLayers {
    shape: Shape,
    scoring: Scoring<'static>,
    hasher: Hasher,
    selection: Selection,
    /// The start, once for each axis.
    roots: [Node; 2],
    nodes: Vec<Node>,
    children: Vec<Node>,
    boards: Boards,
    pushed: Vec<u8>,
    /// The origin of every node that was kept, and where those of each depth begin.
    origins: Vec<u32>,
    layers: Vec<usize>,
    /// The best node yet: its score, its depth and its index there.
    best: (Score, usize, usize),
    is_solved: bool,
}

impl PushLayers {
    /// An upper estimate of the bytes that each unit of width takes over a search this deep.
    pub fn bytes_per_node(shape: Shape, depth: usize) -> usize {
        // A list that doubles may hold twice what it needs.
        let own = 2 * size_of::<Node>() + 2 * depth * size_of::<u32>();
        Boards::bytes_each(Scoring::board_bytes(shape))
            + Selection::bytes_per_node(shape.rows().max(shape.cols()))
            + own
    }

    pub fn new(start: &Board, goal: &Board, max_width: usize) -> Result<Self, Refused> {
        room_for(Scoring::bytes(goal.shape()))?;
        let (shape, room, hasher) = (start.shape(), max_width.max(2), Hasher::new());
        let mut scoring = Scoring::new(goal, Weights::FITTED);
        let mut boards = Boards::new(&scoring.encode(start), room)?;
        scoring.set_handicaps(boards.get(0));
        let (score, (row, col)) = (scoring.score(boards.get(0)), shape.locate(start.blank()));
        let root =
            Node { hash: hasher.of(start, goal), score, slot: 0, row: row as u8, col: col as u8, is_horizontal: true };
        let roots = [root, Node { slot: boards.duplicate(0), is_horizontal: false, ..root }];
        let mut nodes = reserved(room)?;
        nodes.extend(roots);
        Ok(Self {
            best: (score, 0, 0),
            is_solved: start == goal,
            shape,
            scoring,
            hasher,
            selection: Selection::new(room, shape.rows().max(shape.cols()))?,
            roots,
            nodes,
            children: reserved(room)?,
            boards,
            pushed: Vec::new(),
            origins: Vec::new(),
            layers: Vec::new(),
        })
    }

    /// Each push is the one before with one more tile, so a score is updated tile by tile on a copy of the board.
    fn propose(&mut self) {
        self.selection.candidates.clear();
        for (parent, node) in (0..).zip(&self.nodes) {
            let (board, (own, step, length)) = (self.boards.get(node.slot), node.line(self.shape));
            for (direction, sign, count) in [(node.ways()[0], -1, own), (node.ways()[1], 1, length - 1 - own)] {
                let (mut score, mut hash, mut place, mut to) = (node.score, node.hash, own, node.blank(self.shape));
                self.pushed.clear();
                self.pushed.extend_from_slice(board);
                for _ in 0..count {
                    let (from, Node { row, col, .. }) =
                        (to.wrapping_add_signed(sign * step as isize), node.pushed_to(place));
                    let slide = Slide { tile: Scoring::tile(&self.pushed, from), from, to };
                    score += self.scoring.change(
                        &self.scoring.patch(&self.pushed, row.into(), col.into()),
                        slide,
                        direction,
                    );
                    self.scoring.slide(&mut self.pushed, from, to);
                    (hash, place, to) = (self.hasher.update(hash, slide), place.wrapping_add_signed(sign), from);
                    // One board is two nodes, since its next push may be along either axis.
                    let axis = u32::from(node.is_horizontal && hash != 0);
                    let origin = parent * MAX_SIDE as u32 + place as u32;
                    self.selection.candidates.push(Candidate::new(
                        self.scoring.rank(score, from),
                        hash ^ axis,
                        origin,
                        score,
                    ));
                }
            }
        }
    }

    fn replace_nodes(&mut self) {
        let candidates = &self.selection.candidates;
        let parents = candidates.iter().map(|candidate| split(candidate.origin).0);
        self.boards.begin_layer(parents, self.nodes.len(), |index| self.nodes[index].slot);
        self.children.clear();
        for (index, &Candidate { key, origin, score }) in candidates.iter().enumerate() {
            let (parent, place) = split(origin);
            let has_later_sibling = candidates.get(index + 1).is_some_and(|next| split(next.origin).0 == parent);
            let parent = self.nodes[parent];
            let slot = self.boards.for_child(parent.slot, has_later_sibling);
            let child =
                Node { hash: key as u32 ^ u32::from(parent.is_horizontal), score, slot, ..parent.pushed_to(place) };
            let (board, (own, step, _)) = (self.boards.get_mut(slot), parent.line(self.shape));
            let (mut to, step) = (parent.blank(self.shape), if place < own { -(step as isize) } else { step as isize });
            for _ in 0..place.abs_diff(own) {
                let from = to.wrapping_add_signed(step);
                self.scoring.slide(board, from, to);
                to = from;
            }
            self.children.push(child);
        }
        std::mem::swap(&mut self.nodes, &mut self.children);
    }
}

impl Beam for PushLayers {
    fn depth(&self) -> usize {
        self.layers.len()
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn idle_depths(&self) -> usize {
        if self.nodes.is_empty() { usize::MAX } else { self.depth() - self.best.1 }
    }

    fn deepen(&mut self, width: usize, allowance: u64, stats: &mut Stats) -> Result<(), Refused> {
        self.propose();
        let candidates = &mut self.selection.candidates;
        candidates.truncate(allowance.try_into().unwrap_or(usize::MAX));
        stats.add_work(candidates.last().map_or(0, |last| split(last.origin).0 + 1) as u64, candidates.len() as u64);
        self.selection.select(width);
        self.replace_nodes();
        let kept = &self.selection.candidates;
        grow(&mut self.origins, kept.len())?;
        self.layers.push(self.origins.len());
        self.origins.extend(kept.iter().map(|candidate| candidate.origin));
        if let Some((index, leader)) = self.selection.leader() {
            self.is_solved = leader.is_goal();
            if self.is_solved || leader.score < self.best.0 {
                self.best = (leader.score, self.depth(), index);
            }
            if refreshes_handicaps(self.shape, Metric::Pushes, self.depth()) {
                self.scoring.set_handicaps(self.boards.get(self.nodes[index].slot));
            }
        }
        let bytes =
            self.nodes.capacity() * Self::bytes_per_node(self.shape, 0) + self.origins.capacity() * size_of::<u32>();
        stats.add_layer(self.nodes.len(), bytes);
        Ok(())
    }

    fn best_path(&self) -> Vec<Direction> {
        let (_, depth, mut index) = self.best;
        let mut places = Vec::new();
        for first in self.layers[..depth].iter().rev() {
            let (parent, place) = split(self.origins[first + index]);
            places.push(place);
            index = parent;
        }
        let (mut node, mut path) = (self.roots[index], Vec::new());
        for place in places.into_iter().rev() {
            let (own, ..) = node.line(self.shape);
            path.extend(std::iter::repeat_n(node.ways()[usize::from(place > own)], place.abs_diff(own)));
            node = node.pushed_to(place);
        }
        path
    }
}
