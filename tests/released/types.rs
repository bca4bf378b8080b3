//! The variants, fields and traits of the public types. The compiler does most of the checking.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::rc::Rc;
use std::str::FromStr;

use serde::Serialize;
use strum::{VariantArray, VariantNames};
use tilestar::{
    Algorithm, Audit, Board, BoardInput, Building, Counterexample, Difficulty, Direction, Duplicates, Entry, Error,
    ErrorCode, ExactDepth, Expansion, GoalInput, GoalTest, Guarantee, HeuristicChoice, HeuristicName, Iteration,
    Marking, Mending, MoveOrder, NamedGoal, NodeFate, Notation, OptionValue, Options, ParseOptions, Plan, Preset,
    Request, Run, Shape, Shuffler, SolveResult, Spread, Stats, Status, StepCost, Tables, TieBreak, Tile, Trace,
    TraceNode, TracePass, Verdict,
};

type HeuristicFunction = Rc<dyn Fn(&[Tile]) -> Result<f64, String>>;

/// Compiles if each type has all of the traits.
macro_rules! implements {
    ([$($traits:tt)*] for $($type:ty),+) => {
        const _: () = {
            const fn check<T: $($traits)*>() {}
            $(check::<$type>();)+
        };
    };
}

/// Matches a closed enum with no wildcard, and checks the order of its variants and each way to and from their names.
macro_rules! named_enum {
    ($type:ident: $($variant:ident $name:literal),+) => {{
        implements!([Copy + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] for $type);
        implements!([FromStr<Err = strum::ParseError> + for<'a> TryFrom<&'a str>] for $type);
        assert_eq!(<$type as VariantArray>::VARIANTS, [$($type::$variant),+]);
        assert_eq!(<$type as VariantNames>::VARIANTS, [$($name),+]);
        for (index, &value) in <$type as VariantArray>::VARIANTS.iter().enumerate() {
            let name = match value { $($type::$variant => $name),+ };
            assert_eq!(value as usize, index);
            assert_eq!(value.to_string(), name);
            assert_eq!(serde_json::to_value(value).unwrap(), name);
            assert_eq!((name.parse(), name.to_uppercase().parse()), (Ok(value), Ok(value)));
        }
    }};
}

/// Compiles if a struct has these public fields, of these types, whatever else it has.
macro_rules! fields {
    ($type:ident { $($field:ident: $field_type:ty),+ $(,)? }) => {
        const _: fn($type) = |value| { $(let _: $field_type = value.$field;)+ };
    };
}

/// Takes a closed struct apart with no `..`, and builds it again by literal.
macro_rules! closed {
    ($type:ident { $($field:ident: $field_type:ty),+ $(,)? }) => {
        fields!($type { $($field: $field_type),+ });
        const _: fn($type) -> $type = |$type { $($field),+ }| $type { $($field),+ };
    };
}

#[test]
fn named_enums_keep_their_variants() {
    named_enum!(Algorithm: Auto "auto", Astar "astar", Idastar "idastar", Bfs "bfs", Dfs "dfs", Ids "ids", Ucs "ucs",
        Greedy "greedy", Beam "beam");
    named_enum!(HeuristicName: Manhattan "manhattan", Misplaced "misplaced", Euclidean "euclidean",
        LinearConflict "linear-conflict", PatternDatabase "pattern-database");
    named_enum!(Tables: Standard "standard", Large "large");
    named_enum!(Preset: Columbia "columbia", Princeton "princeton", Korf "korf");
    named_enum!(TieBreak: LowH "low-h", Fifo "fifo", Lifo "lifo");
    named_enum!(Duplicates: KeepCheapest "keep-cheapest", KeepFirst "keep-first", SkipParent "skip-parent",
        Allow "allow");
    named_enum!(GoalTest: OnRemoval "on-removal", OnGeneration "on-generation");
    named_enum!(NamedGoal: BlankLast "blank-last", BlankFirst "blank-first", Snail "snail");
    named_enum!(Difficulty: Uniform "uniform", Easy "easy", Medium "medium", Hard "hard");
    named_enum!(Status: Solved "solved", Unsolvable "unsolvable", Limit "limit", Cancelled "cancelled");
    named_enum!(Notation: Blank "blank", Tile "tile", Numbers "numbers");
    named_enum!(NodeFate: Enqueued "enqueued", Improved "improved", Duplicate "duplicate", OverBound "over-bound",
        Goal "goal");
    assert_eq!((NamedGoal::default(), Difficulty::default()), (NamedGoal::BlankLast, Difficulty::Uniform));
}

#[test]
fn error_codes_keep_their_variants() {
    let codes = [ErrorCode::BadBoard, ErrorCode::BadMoves, ErrorCode::BadOption, ErrorCode::TooLarge];
    assert_eq!(codes.map(|code| code as u8), [0, 1, 2, 3]);
    for code in codes {
        let name = match code {
            ErrorCode::BadBoard => "bad-board",
            ErrorCode::BadMoves => "bad-moves",
            ErrorCode::BadOption => "bad-option",
            ErrorCode::TooLarge => "too-large",
        };
        assert_eq!([&code.to_string(), <&str>::from(code), <&str>::from(&code)], [name; 3]);
    }
}

#[test]
fn directions_keep_their_variants() {
    assert_eq!(Direction::ALL.map(|direction| direction as u8), [0, 1, 2, 3]);
    assert_eq!(Direction::spell(&Direction::ALL), "UDLR");
    for direction in Direction::ALL {
        let (letter, opposite) = match direction {
            Direction::Up => ('U', Direction::Down),
            Direction::Down => ('D', Direction::Up),
            Direction::Left => ('L', Direction::Right),
            Direction::Right => ('R', Direction::Left),
        };
        assert_eq!((direction.letter(), direction.opposite()), (letter, opposite));
        assert_eq!(Direction::from_letter(letter), Some(direction));
    }
}

// The closed enums that hold data: a pattern with no wildcard, and the type that each variant takes.
const _: fn(BoardInput) = |(BoardInput::Text(_) | BoardInput::Flat(_) | BoardInput::Rows(_))| ();
const _: fn(String) -> BoardInput = BoardInput::Text;
const _: fn(Vec<u32>) -> BoardInput = BoardInput::Flat;
const _: fn(Vec<Vec<u32>>) -> BoardInput = BoardInput::Rows;

const _: fn(GoalInput) = |(GoalInput::Named(_) | GoalInput::Board(_))| ();
const _: fn(NamedGoal) -> GoalInput = GoalInput::Named;
const _: fn(BoardInput) -> GoalInput = GoalInput::Board;

const _: fn(HeuristicChoice) = |(HeuristicChoice::Named(_) | HeuristicChoice::Function(_))| ();
const _: fn(HeuristicName) -> HeuristicChoice = HeuristicChoice::Named;
const _: fn(HeuristicFunction) -> HeuristicChoice = HeuristicChoice::Function;

const _: fn(OptionValue) =
    |(OptionValue::Text(_) | OptionValue::Number(_) | OptionValue::Function(_) | OptionValue::Other)| ();
const _: fn(String) -> OptionValue = OptionValue::Text;
const _: fn(f64) -> OptionValue = OptionValue::Number;
const _: fn(HeuristicFunction) -> OptionValue = OptionValue::Function;

const _: fn(Guarantee) -> (Option<f64>, Option<&'static str>) = |guarantee| match guarantee {
    Guarantee::Shortest | Guarantee::BestEffort => (None, None),
    Guarantee::Within { factor } => (Some(factor), None),
    Guarantee::None { because } => (None, Some(because)),
};
const _: fn(f64) -> Guarantee = |factor| Guarantee::Within { factor };
const _: fn(&'static str) -> Guarantee = |because| Guarantee::None { because };

closed!(Building { tables: Tables, fraction: f64 });
closed!(Entry { line: usize, board: Result<Board, Error> });
closed!(Error { code: ErrorCode, message: String });
closed!(Expansion { node: usize, children: u64, frontier: u64 });
closed!(Iteration { bound: f64, expanded: u64, generated: u64 });
closed!(Mending { swap: [Tile; 2], reachable_goals: Vec<NamedGoal> });
closed!(ParseOptions { rows: Option<usize>, cols: Option<usize> });
closed!(StepCost { g: u32, h: f64, f: f64 });
closed!(TracePass { bound: f64, root: usize });
closed!(Stats {
    expanded: u64, generated: u64, enqueued: u64, frontier: u64, max_frontier: u64, max_depth: u32, elapsed_ms: f64,
    memory_bytes: usize, iterations: Option<Vec<Iteration>>,
});
closed!(Plan {
    start: Board, goal: Board, distance: usize, algo: Algorithm, alpha: f64, conventions: _, time_limit_ms: f64,
    max_memory_mb: f64, guarantee: Guarantee, applies: Vec<&'static str>, mending: Option<Mending>,
});

// The type of `conventions` is not exported, so no program can write its pattern or its literal. One can copy it,
// compare it, and read and write its fields.
const _: fn(Plan, (MoveOrder, TieBreak, Duplicates, GoalTest)) = |plan, rules| {
    fn check(_: impl Copy + Debug + Eq + Serialize + Send + Sync) {}
    let mut copy = plan.conventions;
    (copy.move_order, copy.tie_break, copy.duplicates, copy.goal_test) = rules;
    check(copy);
};

fields!(Audit {
    boards: usize, admissible: bool, consistent: bool, overestimates: usize, counterexample: Option<Counterexample>,
    mean: f64, by_distance: Vec<Spread>,
});
fields!(Counterexample {
    board: Board, estimate: f64, distance: u32, neighbour: Option<Board>, neighbour_estimate: Option<f64>,
});
fields!(Spread { boards: usize, lowest: f64, mean: f64, highest: f64 });
fields!(Options {
    heuristic: Option<HeuristicChoice>, move_order: Option<MoveOrder>, tie_break: Option<TieBreak>,
    duplicates: Option<Duplicates>, goal_test: Option<GoalTest>, preset: Option<Preset>, bound_step: Option<f64>,
    depth_limit: Option<u32>, beam_width: Option<usize>, tables: Option<Tables>, cols: Option<usize>,
    max_nodes: Option<u64>, max_memory_mb: Option<f64>, time_limit_ms: Option<f64>,
});
fields!(SolveResult {
    status: Status, moves: String, length: Option<usize>, optimal: bool, lower_bound: usize, reason: Option<String>,
    mending: Option<Mending>, tables: Option<Tables>, building: Option<Building>, note: Option<String>, stats: Stats,
});
fields!(Trace {
    nodes: Vec<TraceNode>, expansions: Vec<Expansion>, passes: Vec<TracePass>, goal: Option<usize>, truncated: bool,
    tile_costs: Vec<f64>,
});
fields!(TraceNode {
    parent: Option<usize>, letter: Option<char>, board: Board, g: u32, h: f64, f: f64, fate: NodeFate,
    earlier: Option<usize>, born: usize, removed: Option<usize>, replaced: Option<usize>, order: usize,
});
fields!(Verdict {
    reaches_goal: bool, length: usize, notation: Notation, first_illegal_move: Option<usize>,
    illegal_move: Option<String>, shortest: Option<usize>, lower_bound: usize, first_wasted_move: Option<usize>,
    moves: String,
});

implements!([Clone + Debug + PartialEq + Serialize] for Audit, Board, Building, Counterexample, Expansion, Guarantee,
    Iteration, Mending, MoveOrder, SolveResult, Spread, Stats, StepCost, Trace, TraceNode, TracePass, Verdict);
implements!([Clone + Debug + Serialize] for Plan);
implements!([Clone + Debug] for BoardInput, Direction, Entry, Error, ErrorCode, GoalInput, ParseOptions, Shape);
implements!([Clone] for HeuristicChoice, OptionValue, Options, Request);
implements!([Copy] for Building, Direction, ErrorCode, Expansion, Guarantee, Iteration, MoveOrder, ParseOptions, Shape,
    Spread, StepCost, TracePass);
implements!([Eq] for Error, ErrorCode, Mending, Verdict);
implements!([Eq + Hash] for Board, Direction, MoveOrder, Shape);
implements!([Default] for Iteration, Options, ParseOptions, Stats, Trace);
implements!([Display] for Board, Shape);
implements!([std::error::Error] for Error);
implements!([FromStr<Err = Error>] for MoveOrder);
implements!([From<HeuristicName>] for HeuristicChoice);
implements!([From<NamedGoal> + From<BoardInput>] for GoalInput);
implements!([for<'a> From<&'a str> + for<'a> From<&'a Board> + From<Vec<u32>>] for BoardInput, GoalInput);
implements!([Send + Sync + Unpin + UnwindSafe + RefUnwindSafe] for Audit, Board, BoardInput, Building, Counterexample,
    Direction, Entry, Error, ErrorCode, ExactDepth, Expansion, GoalInput, Guarantee, Iteration, Mending, MoveOrder,
    ParseOptions, Plan, Shape, Shuffler, SolveResult, Spread, Stats, StepCost, Trace, TraceNode, TracePass, Verdict);
implements!([Unpin + 'static] for HeuristicChoice, Marking, OptionValue, Options, Request, Run);
