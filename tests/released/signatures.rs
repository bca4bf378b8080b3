//! The signature of every public function, method and constant. This file passes by compiling.

use tilestar::{
    Algorithm, Audit, Board, BoardInput, Difficulty, Direction, Entry, ExactDepth, GoalInput, HeuristicChoice, Marking,
    MoveOrder, NamedGoal, OptionValue, Options, ParseOptions, Plan, Request, Run, Shape, Shuffler, SolveResult,
    StepCost, Tile, Trace, Verdict,
};

type Result<T> = std::result::Result<T, tilestar::Error>;

const _: Tile = 0_u16;
const _: usize = tilestar::MAX_TEXT_BYTES;
const _: &[&str] = Options::NAMES;
const _: [Direction; 4] = Direction::ALL;
const _: [MoveOrder; 3] = [MoveOrder::LRUD, MoveOrder::UDLR, MoveOrder::ULRD];

const _: fn(&str, &ParseOptions) -> Result<Vec<Board>> = tilestar::parse_boards;
const _: fn(&str, &ParseOptions) -> Result<Vec<Entry>> = tilestar::parse_entries;
const _: fn(&Request, usize) -> Result<Trace> = tilestar::trace;
const _: fn() = tilestar::drop_large_tables;

const _: fn(&str) -> Result<Algorithm> = Algorithm::from_name;
const _: fn(&mut Options, &str, &OptionValue) -> Result<()> = Options::set;
const _: fn(&Trace) -> String = Trace::to_csv;
const _: fn(NamedGoal, Shape) -> Board = NamedGoal::board;

const _: fn(&Request) -> &Board = Request::start;
const _: fn(&Request) -> &Board = Request::goal;
const _: fn(&Request) -> Plan = Request::plan;

const _: fn(Request) -> Run = Run::new;
const _: fn(&mut Run, f64) -> Result<bool> = Run::advance;
const _: fn(&mut Run) -> Result<SolveResult> = Run::finish;
const _: fn(&Run) -> SolveResult = Run::result;
const _: fn(&Run) -> Vec<StepCost> = Run::step_costs;
const _: fn(&Run) -> Option<String> = Run::wanted_tables;

const _: fn(&mut Marking, f64) -> Result<bool> = Marking::advance;
const _: fn(Marking) -> Result<Verdict> = Marking::finish;
const _: fn(&Marking) -> &Verdict = Marking::verdict;

const _: fn(Shape, &[u32]) -> Result<Board> = Board::new;
const _: fn(&Board) -> Shape = Board::shape;
const _: fn(&Board) -> &[Tile] = Board::tiles;
const _: fn(&Board) -> usize = Board::blank;
const _: fn(&mut Board, Direction) -> Option<Tile> = Board::slide;
const _: fn(&Board, &[Direction]) -> Option<Board> = Board::after;
const _: fn(&Board, &Board) -> bool = Board::can_reach;

const _: fn(usize, usize) -> Result<Shape> = Shape::new;
const _: [fn(Shape) -> usize; 3] = [Shape::rows, Shape::cols, Shape::cells];
const _: fn(Shape, usize, Direction) -> Option<usize> = Shape::neighbour;

const _: fn(Direction) -> Direction = Direction::opposite;
const _: fn(Direction) -> char = Direction::letter;
const _: fn(char) -> Option<Direction> = Direction::from_letter;
const _: fn(&[Direction]) -> String = Direction::spell;

const _: fn(u64) -> Shuffler = Shuffler::new;
const _: fn(&mut Shuffler, &Board, Difficulty) -> Board = Shuffler::shuffle;
const _: fn(&mut Shuffler, &Board, usize) -> Board = Shuffler::walk;
const _: fn(&Board, usize, u64) -> Result<ExactDepth> = ExactDepth::new;
const _: fn(&mut ExactDepth) -> Result<Board> = ExactDepth::draw;

/// A pointer would pin one instance of a generic function. A caller with the released bounds pins them all.
macro_rules! generic {
    ($($function:path: $(<$parameter:ident>)? ($($name:ident: $type:ty),+) -> $result:ty;)+) => {$(
        const _: () = {
            fn _call$(<$parameter>)?($($name: $type),+) -> $result {
                $function($($name),+)
            }
        };
    )+};
}

generic! {
    tilestar::solve: (
        start: impl Into<BoardInput>, goal: impl Into<GoalInput>, algo: impl Into<Option<Algorithm>>,
        alpha: impl Into<Option<f64>>, options: &Options
    ) -> Result<SolveResult>;
    Request::new: (
        start: impl Into<BoardInput>, goal: impl Into<GoalInput>, algo: impl Into<Option<Algorithm>>,
        alpha: impl Into<Option<f64>>, options: &Options
    ) -> Result<Request>;
    tilestar::check_answer:
        (start: impl Into<BoardInput>, goal: impl Into<GoalInput>, moves: &str, options: &Options) -> Result<Verdict>;
    Marking::new:
        (start: impl Into<BoardInput>, goal: impl Into<GoalInput>, moves: &str, options: &Options) -> Result<Marking>;
    tilestar::audit_heuristic:
        (heuristic: impl Into<HeuristicChoice>, goal: impl Into<GoalInput>, options: &Options) -> Result<Audit>;
    HeuristicChoice::function: (estimate: impl Fn(&[Tile]) -> f64 + 'static) -> HeuristicChoice;
    tilestar::export_tables: <T>(name: &str, write: impl FnOnce([&[u8]; 2]) -> T) -> Option<T>;
    tilestar::import_tables: (name: &str, length: usize, read: impl FnMut(usize, &mut [u8])) -> bool;
}
