//! A score with a term for each tile in its cell, and a term for each two tiles that lie close together.
//!
//! The blank moves tiles along its path, so what a tile costs depends on where its neighbours are going. Tiles that
//! follow one another, or pass on either side of a loop, all gain from one trip of the blank. Tiles that meet head on,
//! or that must cross one already home, do not. Distance sees none of this, and linear conflict only a little.

use super::weights::{PAIR_UNIT, TILE_TERMS, Weights};
use crate::heuristic::Slide;
use crate::puzzle::{BLANK, Board, Direction, MAX_CELLS, Shape, Tile};

/// In rows and columns.
type Offset = [i32; 2];

/// The most that it serves: a cell's number fits a byte, and so does a count of tiles.
pub const FITTED_CELLS: usize = 256;
const NEIGHBOURS: usize = 12;
/// After the first, these lead from a cell to its neighbours. All of them are also the headings that a tile may have:
/// it is home, a step away, off both its lines, or on one of them and further away.
const OFFSETS: [Offset; 1 + NEIGHBOURS] =
    [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, -1], [1, -1], [-1, 1], [0, 2], [0, -2], [2, 0], [-2, 0]];
/// The first so many neighbours share a side with the cell.
const TOUCHING: usize = 4;
/// A mark is a tile with its heading's number above this many bits. The blank is zero throughout, and pairs with nothing.
const HEADING_SHIFT: u32 = 12;
const HEADINGS: usize = 1 << (Tile::BITS - HEADING_SHIFT);
/// Below the fitted terms a score counts the tiles that are not home, so that it is zero at the goal alone.
const COUNT_BITS: u32 = 8;

/// By a tile's heading, which neighbour it is, and that neighbour's heading.
type Pairs = [[[i8; HEADINGS]; NEIGHBOURS]; HEADINGS];
/// The cells of a tile's neighbours. The blank's cell stands for any that holds no tile or is off the board.
type Neighbours = [u8; NEIGHBOURS];

#[derive(Clone, Copy, Default)]
struct Placement {
    cost: i32,
    mark: Tile,
}

pub struct Fitted {
    shape: Shape,
    /// By tile, then cell.
    placements: Vec<Placement>,
    pairs: Box<Pairs>,
    /// By the blank's cell and its direction: the moving tile's neighbours before and after.
    moves: Vec<[[Neighbours; 2]; 4]>,
    at_goal: i32,
}

/// One more than the offset's place in `OFFSETS`.
fn number(offset: Offset) -> usize {
    OFFSETS.iter().position(|&other| other == offset).map_or(0, |place| place + 1)
}

fn signs([rows, cols]: Offset) -> Offset {
    [rows.signum(), cols.signum()]
}

fn place(shape: Shape, cell: usize) -> Offset {
    let (row, col) = shape.locate(cell);
    [row as i32, col as i32]
}

/// Deals out the weights. Pairs that are turns or reflections of one another share one, and so do a pair's two tiles.
fn pairs(weights: &Weights) -> Box<Pairs> {
    let (mut pairs, mut weights) = (Box::new([[[0; HEADINGS]; NEIGHBOURS]; HEADINGS]), weights.pairs.iter());
    let mut is_dealt = [[[false; HEADINGS]; NEIGHBOURS]; HEADINGS];
    for (neighbour, &step) in OFFSETS[1..].iter().enumerate() {
        for (first, &own) in (1..).zip(&OFFSETS) {
            for (second, &other) in (1..).zip(&OFFSETS) {
                let coarse = (number(signs(own)), number(signs(other)));
                if neighbour >= TOUCHING && coarse != (first, second) {
                    // Tiles that do not touch are judged by the way they are going, however far.
                    pairs[first][neighbour][second] = pairs[coarse.0][neighbour][coarse.1];
                } else if !is_dealt[first][neighbour][second] {
                    let weight = weights.next().copied().unwrap_or(0);
                    for symmetry in 0..16 {
                        let sign = |bit: usize| 1 - 2 * (symmetry >> bit & 1) as i32;
                        let image = |offset: Offset, way: i32| {
                            number([way * sign(1) * offset[symmetry & 1], way * sign(2) * offset[!symmetry & 1]])
                        };
                        let (own, other) = if sign(3) > 0 { (own, other) } else { (other, own) };
                        let (first, neighbour, second) = (image(own, 1), image(step, sign(3)) - 2, image(other, 1));
                        (pairs[first][neighbour][second], is_dealt[first][neighbour][second]) = (weight, true);
                    }
                }
            }
        }
    }
    pairs
}

/// What each of `Weights::tiles` multiplies.
fn tile_terms(shape: Shape, cell: Offset, home: Offset, goal_blank: Offset) -> [i32; TILE_TERMS] {
    let last = [shape.rows() as i32 - 1, shape.cols() as i32 - 1];
    let is_on_edge = |at: Offset, axis: usize| i32::from(at[axis] == 0 || at[axis] == last[axis]);
    let distance = [(home[0] - cell[0]).abs(), (home[1] - cell[1]).abs()];
    let is_away = i32::from(home != cell);
    let mut terms = [0; TILE_TERMS];
    for axis in 0..2 {
        let (steps, other_steps) = (distance[axis], distance[1 - axis]);
        let (is_off, is_off_other) = (steps.min(1), other_steps.min(1));
        let (edge_home, edge_cell) = (is_on_edge(home, axis), is_on_edge(cell, axis));
        let (corner_home, corner_cell) =
            (edge_home * is_on_edge(home, 1 - axis), edge_cell * is_on_edge(cell, 1 - axis));
        let remoteness = (home[axis] - goal_blank[axis]).abs();
        let along_axis = [
            // The distance from home.
            steps,
            steps * steps,
            is_off,
            i32::from(steps > 1),
            is_off * is_off_other,
            steps * other_steps,
            // A home on an edge or in a corner is harder to fill.
            edge_home * is_off,
            edge_home * steps,
            edge_home * is_off_other,
            corner_home * is_away,
            // Homes far from the goal's blank should be filled first.
            remoteness * is_away,
            remoteness * (steps + other_steps),
            // A cell on an edge or in a corner is harder to leave.
            edge_cell,
            edge_cell * is_off,
            edge_cell * is_off_other,
            corner_cell,
            corner_cell * is_away,
            // Every cell but the blank's holds a tile, so these two say where the blank should be.
            (cell[axis] - goal_blank[axis]).abs(),
            cell[axis] * (last[axis] - cell[axis]),
        ];
        terms.iter_mut().zip(along_axis).for_each(|(sum, term)| *sum += term);
    }
    terms
}

fn neighbours(shape: Shape, cell: usize, vacant: usize, blank: usize) -> Neighbours {
    let (mut cells, [row, col]) = ([blank as u8; NEIGHBOURS], place(shape, cell));
    for (slot, [down, right]) in cells.iter_mut().zip(&OFFSETS[1..]) {
        let (row, col) = ((row + down) as usize, (col + right) as usize);
        if row < shape.rows() && col < shape.cols() && row * shape.cols() + col != vacant {
            *slot = (row * shape.cols() + col) as u8;
        }
    }
    cells
}

impl Fitted {
    pub fn new(goal: &Board) -> Self {
        let (shape, cells, weights) = (goal.shape(), goal.tiles().len(), Weights::of(goal.shape()));
        let mut placements = vec![Placement::default(); cells * cells];
        let mut moves = vec![[[[0; NEIGHBOURS]; 2]; 4]; cells];
        for cell in 0..cells {
            for (home, &tile) in goal.tiles().iter().enumerate().filter(|(_, tile)| **tile != BLANK) {
                let (at, to) = (place(shape, cell), place(shape, home));
                let terms = tile_terms(shape, at, to, place(shape, goal.blank()));
                let cost: i32 = terms.iter().zip(&weights.tiles).map(|(term, &weight)| term * i32::from(weight)).sum();
                let way = [(to[0] - at[0]).clamp(-2, 2), (to[1] - at[1]).clamp(-2, 2)];
                let heading = number(if way[0] * way[1] == 0 { way } else { signs(way) }) as Tile;
                placements[usize::from(tile) * cells + cell] = Placement {
                    cost: (cost << COUNT_BITS) + i32::from(cell != home),
                    mark: heading << HEADING_SHIFT | tile,
                };
            }
            for direction in Direction::ALL {
                if let Some(from) = shape.neighbour(cell, direction) {
                    moves[cell][direction as usize] = [from, cell].map(|at| neighbours(shape, at, from, cell));
                }
            }
        }
        let mut fitted = Self { shape, placements, pairs: pairs(weights), moves, at_goal: 0 };
        let mut marks = goal.tiles().to_vec();
        marks.iter_mut().enumerate().for_each(|(cell, tile)| *tile = fitted.mark(*tile, cell));
        fitted.at_goal = fitted.score(&marks).cast_signed();
        fitted
    }

    #[inline]
    fn placement(&self, tile: Tile, cell: usize) -> Placement {
        self.placements[usize::from(tile) * self.moves.len() + cell]
    }

    #[inline]
    pub fn mark(&self, tile: Tile, cell: usize) -> Tile {
        self.placement(tile, cell).mark
    }

    /// The terms for the pairs that a tile makes with its neighbours.
    #[inline]
    fn company(&self, mark: Tile, neighbours: &Neighbours, marks: &[Tile]) -> i32 {
        let pairs = &self.pairs[usize::from(mark >> HEADING_SHIFT)];
        let mut sum = 0;
        for (by_heading, &cell) in pairs.iter().zip(neighbours) {
            sum += i32::from(by_heading[usize::from(marks[usize::from(cell)] >> HEADING_SHIFT)]);
        }
        sum * (PAIR_UNIT << COUNT_BITS)
    }

    /// A signed number, in two's complement.
    pub fn score(&self, marks: &[Tile]) -> u32 {
        let (mut score, blank) = (-self.at_goal, marks.iter().position(|&mark| mark == BLANK).unwrap_or(0));
        for (cell, &mark) in marks.iter().enumerate() {
            // Each pair is met from both its ends.
            let company = self.company(mark, &neighbours(self.shape, cell, blank, blank), marks) / 2;
            score += self.placement(mark % MAX_CELLS as Tile, cell).cost + company;
        }
        score.cast_unsigned()
    }

    #[inline]
    pub fn update(&self, before: u32, marks: &[Tile], Slide { tile, from, to }: Slide, direction: Direction) -> u32 {
        let ([left, joined], old, new) =
            (&self.moves[to][direction as usize], self.placement(tile, from), self.placement(tile, to));
        let change = new.cost - old.cost + self.company(new.mark, joined, marks) - self.company(old.mark, left, marks);
        before.wrapping_add_signed(change)
    }
}
