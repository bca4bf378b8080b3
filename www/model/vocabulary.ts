/** What the page calls each of the solver's names, so that every view uses the same words. */
import type {
  Algorithm,
  Difficulty,
  Duplicates,
  GoalTest,
  HeuristicName,
  NamedGoal,
  Preset,
  Tables,
  TieBreak,
} from "../../pkg/tilestar.js";

export const isKeyOf = <Table extends object>(table: Table, key: string): key is keyof Table & string =>
  Object.hasOwn(table, key);

export const VIEWS = { solve: "Solve", steps: "Step through" };
export type View = keyof typeof VIEWS;

export const THEMES = { auto: "Follow the system", light: "Light", dark: "Dark" };

export const ALGORITHMS: Record<Algorithm, string> = {
  auto: "Auto",
  astar: "A*",
  idastar: "IDA*",
  greedy: "Greedy",
  beam: "Beam",
  ucs: "Uniform cost",
  bfs: "Breadth-first",
  dfs: "Depth-first",
  ids: "Iterative deepening",
};

export const HEURISTICS: Record<HeuristicName, string> = {
  manhattan: "Manhattan",
  misplaced: "Misplaced tiles",
  euclidean: "Euclidean",
  "linear-conflict": "Linear conflict",
  "pattern-database": "Pattern database",
};

export const TABLES: Record<Tables, string> = { standard: "Standard", large: "Large" };

export const GOALS: Record<NamedGoal, string> = {
  "blank-last": "Blank last",
  "blank-first": "Blank first",
  snail: "Snail",
};

export const DIFFICULTIES: Record<Difficulty, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  uniform: "Uniform",
};

export const PRESETS: Record<Preset, string> = { columbia: "Columbia", princeton: "Princeton", korf: "Korf" };

export const TIE_BREAKS: Record<TieBreak, string> = {
  "low-h": "Lowest h, then oldest",
  fifo: "Oldest (FIFO)",
  lifo: "Newest (LIFO)",
};

export const DUPLICATES: Record<Duplicates, string> = {
  "keep-cheapest": "Keep cheapest",
  "keep-first": "Keep first",
  "skip-parent": "Skip parent",
  allow: "Allow",
};

export const GOAL_TESTS: Record<GoalTest, string> = { "on-removal": "On removal", "on-generation": "On generation" };

const permutations = (letters: string): string[] =>
  letters === ""
    ? [""]
    : [...letters].flatMap((first) => permutations(letters.replace(first, "")).map((rest) => first + rest));

export const MOVE_ORDERS: Record<string, string> = Object.fromEntries(
  permutations("LRUD").map((order) => [order, order]),
);
