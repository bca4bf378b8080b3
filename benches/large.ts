/** How short `auto`'s paths are above 4×4, against their targets, and how well it keeps to its limits. */
import { join } from "node:path";
import type { Board, NamedGoal, SolveResult } from "../pkg/tilestar.js";
import { readDataSet } from "../scripts/data-sets.ts";
import { buildLargeMs, freshSolver, printTable, type Solver } from "./support.ts";

const USUAL_COUNT = 20;
/** The page's worker works in slices of this length too. */
const SLICE_MS = 10;

export interface LargeOptions {
  /** A folder of data sets to use in place of the seeded boards of their sizes. */
  data?: string;
  /** How many boards of each size. */
  count?: string;
}

interface Work {
  side: number;
  timeLimitMs: number;
  /** Whether they are built beforehand. Otherwise the solver starts cold. */
  hasLargeTables?: boolean;
  /** The most that the mean length may be, as a multiple of the mean Manhattan distance. */
  target?: number;
  /** Here the target is a multiple of the mean published length. */
  dataSet?: { file: string; goal: NamedGoal; against: string; target: number };
}

const WORK: Work[] = [
  {
    side: 5,
    timeLimitMs: 2000,
    hasLargeTables: true,
    dataSet: { file: "korf_felner24.tsv", goal: "blank-first", against: "optimal", target: 1.015 },
  },
  {
    side: 5,
    timeLimitMs: 2000,
    dataSet: { file: "korf_felner24.tsv", goal: "blank-first", against: "optimal", target: 1.03 },
  },
  {
    side: 6,
    timeLimitMs: 5000,
    dataSet: { file: "deepcubea35.tsv", goal: "blank-last", against: "DeepCubeA", target: 1 },
  },
  {
    side: 7,
    timeLimitMs: 5000,
    dataSet: { file: "deepcubea48.tsv", goal: "blank-last", against: "DeepCubeA", target: 1 },
  },
  { side: 10, timeLimitMs: 5000, target: 1.9 },
  { side: 32, timeLimitMs: 5000, target: 2.5 },
];

interface Sample {
  name: string;
  goal: NamedGoal;
  against: string;
  target?: number;
  cases: { start: Board; reference: number }[];
}

function sampleOf(solver: Solver, { side, target, dataSet }: Work, count: number, folder?: string): Sample {
  if (folder && dataSet) {
    const cases = readDataSet(join(folder, dataSet.file))
      .slice(0, count)
      .map(({ tiles, length }) => ({ start: { rows: side, cols: side, tiles }, reference: length }));
    return { ...dataSet, name: dataSet.file, cases };
  }
  const goal = "blank-last";
  const cases = Array.from({ length: count }, (_, seed) => {
    const start = solver.shuffle(solver.goalBoard(goal, side, side), "uniform", seed);
    return { start, reference: solver.plan(start, goal).distance };
  });
  return { name: `uniform ${side}×${side}`, goal, against: "Manhattan", target, cases };
}

interface Run {
  result: SolveResult;
  firstMs: number;
  totalMs: number;
  peakBytes: number;
}

/** Timed from outside, so that whatever the solver's own clock leaves out still counts. */
function run({ Search }: Solver, start: Board, goal: NamedGoal, timeLimitMs: number): Run {
  const began = performance.now();
  const search = new Search(start, goal, "auto", null, { timeLimitMs });
  try {
    let ended = search.advance(0);
    if (search.result().status !== "solved") throw new Error(`No path was found for ${start.tiles.join(" ")}.`);
    const firstMs = performance.now() - began;
    while (!ended) ended = search.advance(SLICE_MS);
    const result = search.result();
    return { result, firstMs, totalMs: performance.now() - began, peakBytes: result.stats.memoryBytes };
  } finally {
    search.free();
  }
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;

export async function benchLarge({ data, count: countText }: LargeOptions): Promise<void> {
  const count = Number(countText ?? USUAL_COUNT);
  if (!Number.isInteger(count) || count < 1)
    throw new Error(`--count must be a whole number above 0, not "${countText}".`);
  const rows: string[][] = [];
  for (const work of WORK) {
    const { timeLimitMs } = work;
    const solver = await freshSolver();
    const { name, goal, against, target, cases } = sampleOf(solver, work, count, data);
    // One set of tables serves both goals, which have the blank in a corner.
    if (work.hasLargeTables) buildLargeMs(solver, solver.shuffle(solver.goalBoard("blank-first", 5, 5), "uniform", 0));
    const runs = cases.map(({ start }) => run(solver, start, goal, timeLimitMs));
    const worst = (figure: (run: Run) => number): number => Math.max(0, ...runs.map(figure));
    const length = mean(runs.map(({ result }) => result.length ?? Number.NaN));
    const reference = mean(cases.map((board) => board.reference));
    rows.push([
      `${name} (${cases.length})${work.hasLargeTables ? ", large tables ready" : ""}`,
      `${timeLimitMs / 1000} s`,
      length.toFixed(1),
      `${against} ${reference.toFixed(1)}`,
      (length / reference).toFixed(3),
      target === undefined ? "" : `${target}, ${length <= target * reference ? "met" : "missed"}`,
      `${worst(({ firstMs }) => firstMs).toFixed(0)} ms`,
      `${worst(({ totalMs }) => 100 * (totalMs / timeLimitMs - 1)).toFixed(1)}%`,
      megabytes(worst(({ peakBytes }) => peakBytes)),
      megabytes(solver.memoryBytes()),
    ]);
  }
  printTable(
    "Large boards with auto, in wasm",
    [
      "Boards",
      "Time each",
      "Mean length",
      "Against",
      "Ratio",
      "Target",
      "Slowest first answer",
      "Worst overrun",
      "Peak memoryBytes",
      "wasm memory",
    ],
    rows,
  );
  console.log("\nThe first answer is due within 1 s at 32×32, and the overrun may be 10%.");
  if (!data) console.log("Give --data FOLDER to measure 5×5 to 7×7 against published lengths.");
}
