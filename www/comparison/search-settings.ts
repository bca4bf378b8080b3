/** The searches that are set against each other. */
import type { Algorithm, HeuristicName, Plan } from "../../pkg/tilestar.js";
import { namesIn } from "../setup/controls.ts";
import type { Puzzle } from "../setup/puzzle.ts";
import type { Setup } from "../setup/setup.ts";
import type { SolveRequest, WorkerOptions } from "../solver/protocol.ts";
import type { Rules } from "../solver/rules.ts";
import { ALGORITHMS, HEURISTICS } from "../text/labels.ts";

export interface SearchSettings {
  name: string;
  algo: Algorithm;
  alpha: number;
  options: WorkerOptions;
  /** The set-up that selects this search in another view, if one can. */
  setup?: Setup;
}

/** The searches run side by side, so each gets less than it would alone. */
const SHARED_LIMITS: WorkerOptions = { timeLimitMs: 5000, maxMemoryMb: 64 };

const DEFAULT_ALGORITHMS = "bfs,ids,greedy,astar,idastar";
const DEFAULT_HEURISTICS = "misplaced,manhattan";

/** In the order of a course, from blind to informed. */
export const ALGORITHM_ORDER: Algorithm[] = ["bfs", "dfs", "ids", "ucs", "greedy", "astar", "idastar", "beam", "auto"];
export const HEURISTIC_ORDER: HeuristicName[] = [
  "misplaced",
  "euclidean",
  "manhattan",
  "linear-conflict",
  "pattern-database",
];

export const chosenAlgorithms = ({ algos = DEFAULT_ALGORITHMS }: Setup): Algorithm[] =>
  ALGORITHM_ORDER.filter((algo) => namesIn(algos).includes(algo));
export const chosenHeuristics = ({ heuristics = DEFAULT_HEURISTICS }: Setup): HeuristicName[] =>
  HEURISTIC_ORDER.filter((heuristic) => namesIn(heuristics).includes(heuristic));

/** `shared` holds the conventions and limits. The large tables are left to Solve, which says what they cost. */
export function searchSettings(
  shared: WorkerOptions | null | undefined,
  algo: Algorithm,
  heuristic?: HeuristicName,
  alpha = 1,
): SearchSettings {
  const { heuristic: _heuristic, tables: _tables, ...options } = shared ?? {};
  return {
    name: heuristic ? `${ALGORITHMS[algo]}, ${HEURISTICS[heuristic]}` : ALGORITHMS[algo],
    algo,
    alpha,
    options: { ...SHARED_LIMITS, ...options, heuristic },
    setup: { algo, heuristic, alpha: alpha === 1 ? undefined : String(alpha) },
  };
}

export const planOf = (
  rules: Rules,
  { start, goal }: Pick<SolveRequest, "start" | "goal">,
  { algo, alpha, options }: SearchSettings,
): Plan => rules.plan(start, goal, algo, alpha, options);

/** Each chosen algorithm, once for each chosen heuristic if it uses one. */
export function chosenSearches(rules: Rules, puzzle: Puzzle): SearchSettings[] {
  const { setup, request } = puzzle;
  return chosenAlgorithms(setup).flatMap((algo) => {
    const blind = searchSettings(request.options, algo);
    if (!planOf(rules, request, blind).applies.includes("heuristic")) return [blind];
    return chosenHeuristics(setup).map((heuristic) => searchSettings(request.options, algo, heuristic));
  });
}
