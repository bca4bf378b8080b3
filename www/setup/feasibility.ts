/**
 * Whether a textbook search stands a chance on a board. The figures are rules of thumb from how fast each search's
 * tree grows, so the page only advises.
 */
import type { HeuristicName, Plan } from "../../pkg/tilestar.js";
import { PROVABLE_CELLS, TRAITS } from "../solver/catalogue.ts";

/** Every state of such a board fits in memory. */
const EXHAUSTIBLE_CELLS = 10;
/** On such a board any search that adds up distances gets through, although a blind one may not. */
const SMALL_CELLS = 12;

// A search's reach is the Manhattan distance from which it will hardly ever finish.
const BLIND_REACH = 24;
/** Deepening stores nothing, so it runs out of time rather than memory, a little later. */
const DEEPENING_BONUS = 6;
const REACH: Record<HeuristicName, number> = {
  misplaced: 28,
  gaschnig: 28,
  "row-column": 34,
  euclidean: 36,
  manhattan: 44,
  "linear-conflict": 50,
  "walking-distance": 50,
  nilsson: 50,
  "pattern-database": 60,
};
/** Weighting h by more than this gets no further than greedy search does. */
const GREEDY_WEIGHT = 5;

function reach({ algo, alpha, weight: given, start, heuristic }: Plan): number {
  const cells = start.tiles.length;
  const { memoryless: deepens, weighted } = TRAITS[algo];
  const bonus = deepens ? DEEPENING_BONUS : 0;
  if (algo === "bidirectional") return 2 * BLIND_REACH;
  if (heuristic === null) return BLIND_REACH + bonus;
  const weight = weighted ? Math.min(given ?? alpha / (2 - alpha), GREEDY_WEIGHT) : GREEDY_WEIGHT;
  if (weight < 1) return BLIND_REACH + weight * (REACH[heuristic] - BLIND_REACH) + bonus;
  const coversSmall = cells <= SMALL_CELLS && heuristic !== "misplaced";
  const coversFifteen = heuristic === "pattern-database" || (deepens && REACH[heuristic] >= REACH.manhattan);
  if (coversSmall || (cells <= PROVABLE_CELLS && coversFifteen)) return Number.POSITIVE_INFINITY;
  return REACH[heuristic] * weight + bonus;
}

export function isInfeasible(plan: Plan, depthLimited = false): boolean {
  const { algo, start, distance, mending } = plan;
  if (!TRAITS[algo].textbook || TRAITS[algo].local || mending || start.tiles.length <= EXHAUSTIBLE_CELLS) return false;
  // With nothing to turn it back, depth-first search walks past even a goal that is near.
  if (algo === "dfs" && !depthLimited) return distance > 1;
  return distance >= reach(plan);
}
