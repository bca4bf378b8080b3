//! The beam itself: at each depth it keeps only the best few boards.

use super::boards::Boards;
use super::scoring::{Score, Scoring, Weights};
use super::selection::{Candidate, Hasher, Selection};
use super::{Beam, refreshes_handicaps};
use crate::heuristic::Slide;
use crate::memory::{Refused, grow, reserved, room_for};
use crate::puzzle::{Board, Direction, Metric, MoveOrder, Shape};
use crate::search::Stats;
use crate::search::successors::{Successors, Undoing};

/// The moves that fit a word.
const SEGMENT_MOVES: usize = 32;

/// A stretch of a path. Paths with a common beginning share its segments, so a node holds only its latest moves, and
/// every 32 depths each node's word is filed in `Layers::segments`.
///
/// ```text
/// moves:  63    62      3      2 1      0
///         | oldest | ... | before | latest |     each a `Direction`
/// ```
#[derive(Clone, Copy, Default)]
struct PathSegment {
    moves: u64,
    /// The index of the full segment before this one.
    earlier: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// These two are its latest `PathSegment`, laid flat so that the node has no padding.
    moves: u64,
    earlier: u32,
    hash: u32,
    score: Score,
    /// Where its board is in `boards`.
    slot: u32,
    blank: u16,
    /// Where its moves begin in `Successors`.
    edges: u16,
}

/// A candidate's origin is its parent's index, and in two bits which of the parent's moves it is.
fn parent_of(candidate: &Candidate) -> usize {
    candidate.origin as usize / 4
}

pub struct Layers<'a> {
    shape: Shape,
    /// Each cell's row and column.
    places: Vec<(u8, u8)>,
    scoring: Scoring<'a>,
    successors: Successors,
    hasher: Hasher,
    selection: Selection,
    nodes: Vec<Node>,
    children: Vec<Node>,
    boards: Boards,
    segments: Vec<PathSegment>,
    depth: usize,
    /// The best node yet, and its depth.
    best: (Node, usize),
    is_solved: bool,
}

impl<'a> Layers<'a> {
    /// An upper estimate of the bytes that each unit of width takes over a search this deep.
    pub fn bytes_per_node(shape: Shape, depth: usize) -> usize {
        let lists = 2 * size_of::<Node>() + Selection::bytes_per_node(4);
        // Lists that double may hold twice what they need.
        Boards::bytes_each(Scoring::board_bytes(shape))
            + lists
            + 2 * (depth / SEGMENT_MOVES + 1) * size_of::<PathSegment>()
    }

    pub fn new(start: &Board, goal: &Board, max_width: usize, weights: Weights<'a>) -> Result<Self, Refused> {
        let (shape, blank) = (start.shape(), start.blank());
        room_for(Scoring::bytes(shape))?;
        let (mut scoring, hasher) = (Scoring::new(goal, weights), Hasher::new());
        let boards = Boards::new(&scoring.encode(start), max_width)?;
        scoring.set_handicaps(boards.get(0));
        let root = Node {
            hash: hasher.of(start, goal),
            score: scoring.score(boards.get(0)),
            blank: blank as u16,
            edges: Successors::list(blank, None) as u16,
            ..Node::default()
        };
        let mut layers = Self {
            shape,
            places: (0..shape.cells())
                .map(|cell| shape.locate(cell))
                .map(|(row, col)| (row as u8, col as u8))
                .collect(),
            scoring,
            successors: Successors::new(shape, MoveOrder::LRUD, Undoing::Skipped),
            hasher,
            selection: Selection::new(max_width, 4)?,
            nodes: reserved(max_width)?,
            children: reserved(max_width)?,
            boards,
            segments: Vec::new(),
            depth: 0,
            best: (root, 0),
            is_solved: start == goal,
        };
        layers.nodes.push(root);
        Ok(layers)
    }

    /// The boards of this depth, each after its rank.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn ranked(&self) -> impl Iterator<Item = (Score, &[u8])> {
        self.nodes.iter().map(|node| (self.scoring.rank(node.score, node.blank.into()), self.boards.get(node.slot)))
    }

    fn propose(&mut self) {
        self.selection.candidates.clear();
        for (parent, node) in (0..).zip(&self.nodes) {
            let (board, to) = (self.boards.get(node.slot), usize::from(node.blank));
            let patch = self.scoring.patch(board, self.places[to].0.into(), self.places[to].1.into());
            let edges = (4 * parent..).zip(&self.successors.edges[node.edges.into()..]);
            for (origin, from, direction) in
                edges.map_while(|(index, edge)| edge.direction.map(|way| (index, usize::from(edge.target), way)))
            {
                let slide = Slide { tile: Scoring::tile(board, from), from, to };
                let (score, hash) =
                    (node.score + self.scoring.change(&patch, slide, direction), self.hasher.update(node.hash, slide));
                self.selection.candidates.push(Candidate::new(self.scoring.rank(score, from), hash, origin, score));
            }
        }
    }

    fn replace_nodes(&mut self) {
        let parents = self.selection.candidates.iter().map(parent_of);
        self.boards.begin_layer(parents, self.nodes.len(), |index| self.nodes[index].slot);
        self.children.clear();
        for (index, candidate) in self.selection.candidates.iter().enumerate() {
            let parent = &self.nodes[parent_of(candidate)];
            let edge = self.successors.edges[usize::from(parent.edges) + candidate.origin as usize % 4];
            let has_later_sibling =
                self.selection.candidates.get(index + 1).is_some_and(|next| parent_of(next) == parent_of(candidate));
            let slot = self.boards.for_child(parent.slot, has_later_sibling);
            self.scoring.slide(self.boards.get_mut(slot), edge.target.into(), parent.blank.into());
            self.children.push(Node {
                moves: parent.moves << 2 | edge.direction.map_or(0, |direction| direction as u64),
                earlier: parent.earlier,
                hash: candidate.hash(),
                score: candidate.score,
                slot,
                blank: edge.target,
                edges: edge.following,
            });
        }
        std::mem::swap(&mut self.nodes, &mut self.children);
    }
}

impl Beam for Layers<'_> {
    fn depth(&self) -> usize {
        self.depth
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn idle_depths(&self) -> usize {
        if self.nodes.is_empty() { usize::MAX } else { self.depth - self.best.1 }
    }

    fn deepen(&mut self, width: usize, allowance: u64, stats: &mut Stats) -> Result<(), Refused> {
        self.propose();
        self.selection.candidates.truncate(allowance.try_into().unwrap_or(usize::MAX));
        let expanded = self.selection.candidates.last().map_or(0, |last| parent_of(last) + 1);
        stats.add_work(expanded as u64, self.selection.candidates.len() as u64);
        self.selection.select(width);
        self.replace_nodes();
        self.depth += 1;
        if self.depth.is_multiple_of(SEGMENT_MOVES) {
            grow(&mut self.segments, self.nodes.len())?;
            for node in &mut self.nodes {
                self.segments.push(PathSegment { moves: node.moves, earlier: node.earlier });
                node.earlier = self.segments.len() as u32 - 1;
            }
        }
        if let Some((index, leader)) = self.selection.leader() {
            self.is_solved = leader.is_goal();
            if self.is_solved || leader.score < self.best.0.score {
                self.best = (self.nodes[index], self.depth);
            }
            if refreshes_handicaps(self.shape, Metric::Moves, self.depth) {
                self.scoring.set_handicaps(self.boards.get(self.nodes[index].slot));
            }
        }
        let bytes = self.nodes.capacity() * Self::bytes_per_node(self.shape, 0)
            + self.segments.capacity() * size_of::<PathSegment>();
        stats.add_layer(self.nodes.len(), bytes);
        Ok(())
    }

    fn best_path(&self) -> Vec<Direction> {
        let (node, depth) = self.best;
        let (mut segment, mut moves) =
            (PathSegment { moves: node.moves, earlier: node.earlier }, depth % SEGMENT_MOVES);
        let mut path = Vec::with_capacity(depth);
        loop {
            path.extend((0..moves).map(|age| Direction::ALL[(segment.moves >> (2 * age)) as usize % 4]));
            if path.len() == depth {
                path.reverse();
                return path;
            }
            (segment, moves) = (self.segments[segment.earlier as usize], SEGMENT_MOVES);
        }
    }
}
