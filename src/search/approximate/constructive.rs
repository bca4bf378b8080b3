//! Solves a board as a person would, a line at a time. It cannot fail and takes no search to speak of, but its paths
//! are long.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::area::{Area, Side};
use crate::puzzle::{BLANK, Board, Direction, Shape, Tile};

const NO_CELL: u16 = u16::MAX;

/// A board on its way to the goal. All outside `area` is finished.
#[derive(Clone)]
pub struct Construction {
    pub board: Board,
    pub goal: Board,
    pub path: Vec<Direction>,
    pub area: Area,
    neighbours: Vec<[u16; 4]>,
    /// Cells that the blank must keep out of.
    locked: Vec<bool>,
}

impl Construction {
    pub fn new(start: &Board, goal: &Board) -> Self {
        let shape = start.shape();
        let around =
            |cell| Direction::ALL.map(|direction| shape.neighbour(cell, direction).map_or(NO_CELL, |next| next as u16));
        Self {
            board: start.clone(),
            goal: goal.clone(),
            path: Vec::new(),
            area: Area::whole(shape),
            neighbours: (0..shape.cells()).map(around).collect(),
            locked: vec![false; shape.cells()],
        }
    }

    /// Makes moves, and leaves out of the path any that only undo the one before.
    pub fn play(&mut self, moves: impl IntoIterator<Item = Direction>) {
        for direction in moves {
            self.board.slide(direction);
            if self.path.pop_if(|last| *last == direction.opposite()).is_none() {
                self.path.push(direction);
            }
        }
    }

    pub fn finish(mut self) -> Vec<Direction> {
        while self.board != self.goal {
            self.advance();
        }
        self.path
    }

    /// What is left to solve, as a start and a goal of their own.
    pub fn remainder(&self) -> (Board, Board) {
        let shape = Shape::new(self.area.rows.len(), self.area.cols.len()).expect("an area is at least 2x2");
        let mut labels = vec![BLANK; self.locked.len()];
        let tiles = self.area.cells().map(|home| self.goal.tiles()[home]).filter(|&tile| tile != BLANK);
        tiles.zip(1..).for_each(|(tile, label)| labels[usize::from(tile)] = label);
        let part = |board: &Board| {
            Board::from_permutation(
                shape,
                self.area.cells().map(|cell| labels[usize::from(board.tiles()[cell])]).collect(),
            )
        };
        (part(&self.board), part(&self.goal))
    }

    /// Puts one side of the area in place and takes it off, or solves the last 2×2.
    pub fn advance(&mut self) {
        let Some(side) = self.area.peel(&self.goal) else {
            let cells: Vec<usize> = self.area.cells().collect();
            let homes: Vec<usize> = self.area.cells().filter(|&cell| cell != self.goal.blank()).collect();
            return self.arrange(&cells, [homes[0], homes[1], homes[2]]);
        };
        for home in (0..side.length - 2).map(|place| side.cell(0, place)) {
            self.bring(self.goal.tiles()[home], home, &[home]);
            self.locked[home] = true;
        }
        self.finish_corner(&side);
    }

    /// The last two tiles of a line block each other, so they are brought into a 3×2 window and arranged together.
    fn finish_corner(&mut self, side: &Side) {
        let window: Vec<usize> = (0..6).map(|index| side.cell(index / 2, side.length - 2 + index % 2)).collect();
        let homes = [window[0], window[1]];
        let [first, second] = homes.map(|home| self.goal.tiles()[home]);
        if homes.iter().any(|&home| self.board.tiles()[home] != self.goal.tiles()[home]) {
            if [first, second, BLANK].iter().any(|&tile| !window.contains(&self.cell_of(tile))) {
                // Parked in the corner, the first cannot stand in the second's way.
                self.bring(first, window[1], &window[1..2]);
                self.locked[window[1]] = true;
                self.bring(second, window[2], &window);
            }
            let held = [first, second].map(|tile| self.cell_of(tile));
            self.lock(&held, true);
            self.walk_blank(|cell| window.contains(&cell));
            self.lock(&held, false);
            self.arrange(&window, [homes[0], homes[1], homes[1]]);
        }
        self.lock(&homes, true);
    }

    fn lock(&mut self, cells: &[usize], locked: bool) {
        for &cell in cells {
            self.locked[cell] = locked;
        }
    }

    fn cell_of(&self, tile: Tile) -> usize {
        self.board.tiles().iter().position(|&other| other == tile).expect("every tile is on the board")
    }

    /// Pushes a tile towards `target` until it is in one of the cells of `enough`.
    fn bring(&mut self, tile: Tile, target: usize, enough: &[usize]) {
        let (shape, mut cell) = (self.board.shape(), self.cell_of(tile));
        while !enough.contains(&cell) {
            let nearer =
                |&next: &u16| next != NO_CELL && shape.distance(next.into(), target) < shape.distance(cell, target);
            let ahead = self.neighbours[cell].map(|next| if nearer(&next) { usize::from(next) } else { usize::MAX });
            self.locked[cell] = true;
            self.walk_blank(|blank| ahead.contains(&blank));
            self.locked[cell] = false;
            let next = self.board.blank();
            self.play(shape.direction(next, cell));
            cell = next;
        }
    }

    /// Takes the blank by a shortest way round the locked cells to the nearest that it `wants`.
    fn walk_blank(&mut self, wants: impl Fn(usize) -> bool) {
        let start = self.board.blank();
        let mut arrivals: Vec<Option<Direction>> = vec![None; self.locked.len()];
        let mut queue = VecDeque::from([start]);
        let mut cell = loop {
            let cell = queue.pop_front().expect("an area at least 3 deep leaves the blank a way round");
            if wants(cell) {
                break cell;
            }
            for (direction, next) in Direction::ALL.into_iter().zip(self.neighbours[cell].map(usize::from)) {
                if self.locked.get(next) == Some(&false) && next != start && arrivals[next].is_none() {
                    arrivals[next] = Some(direction);
                    queue.push_back(next);
                }
            }
        };
        let mut moves = Vec::new();
        while let Some(direction) = arrivals[cell] {
            moves.push(direction);
            cell = self.neighbours[cell][direction.opposite() as usize].into();
        }
        self.play(moves.into_iter().rev());
    }

    /// Brings home the tiles of `homes` by the fewest moves within `window`, which holds them and the blank.
    fn arrange(&mut self, window: &[usize], homes: [usize; 3]) {
        let start = (homes.map(|home| self.cell_of(self.goal.tiles()[home])), self.board.blank());
        let mut ways = FxHashMap::from_iter([(start, Vec::new())]);
        let mut queue = VecDeque::from([start]);
        while let Some(state @ (cells, blank)) = queue.pop_front() {
            let way = ways[&state].clone();
            if cells == homes {
                return self.play(way);
            }
            for (direction, next) in Direction::ALL.into_iter().zip(self.neighbours[blank].map(usize::from)) {
                let moved = (cells.map(|cell| if cell == next { blank } else { cell }), next);
                if window.contains(&next)
                    && let Entry::Vacant(unseen) = ways.entry(moved)
                {
                    unseen.insert([&way[..], &[direction]].concat());
                    queue.push_back(moved);
                }
            }
        }
    }
}
