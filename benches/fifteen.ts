/** Optimal 15-puzzle solving in wasm, against its targets and native slidy. */
import type { Tables } from "../pkg/tilestar.js";
import { readDataSet } from "../scripts/data-sets.ts";
import { medianFirstSolveMs } from "./first-solve.ts";
import { runSlidy } from "./slidy.ts";
import { buildLargeMs, freshSolver, memory, printTable, type Solver, seconds, timeMs } from "./support.ts";

const EIGHTY_MOVES = "15 10 8 12/11 14 9 13/2 6 5 1/3 7 4 0";
const SEEDED_BOARDS = 100;
const FRESH_PAGES = 21;
/** A slow machine should give a slow figure, not a path that is unproven. */
const TIME_LIMIT_MS = 3_600_000;

export interface FifteenOptions {
  /** A data set to use in place of the seeded boards. Its goal is blank-first. */
  boards?: string;
  /** A data set of the 80-move boards. */
  hardest?: string;
  /** Leaves out the large tables and Chromium. */
  quick?: boolean;
}

interface Case {
  id: string;
  tiles: number[];
  length?: number;
}

function seeded({ goalBoard, shuffle }: Solver, goal: "blank-first" | "blank-last", count: number): number[][] {
  return Array.from({ length: count }, (_, seed) => shuffle(goalBoard(goal, 4, 4), "uniform", seed).tiles);
}

function solveAllMs({ solve }: Solver, cases: Case[], tables: Tables): number {
  return timeMs(() => {
    for (const { id, tiles, length } of cases) {
      const result = solve(tiles, "blank-first", "auto", null, { tables, timeLimitMs: TIME_LIMIT_MS });
      if (!result.optimal) throw new Error(`Board ${id} was not proven.`);
      if (result.note) throw new Error(`Board ${id}: ${result.note}`);
      if (length !== undefined && result.length !== length) {
        throw new Error(`Board ${id} took ${result.length} moves, not ${length}.`);
      }
    }
  });
}

export async function benchFifteen({ boards, hardest, quick }: FifteenOptions): Promise<void> {
  const solver = await freshSolver();
  const given: Case[] = boards
    ? readDataSet(boards)
    : seeded(solver, "blank-first", SEEDED_BOARDS).map((tiles, seed) => ({ id: `of seed ${seed}`, tiles }));
  const eighty = hardest ? readDataSet(hardest) : undefined;
  const slidy = runSlidy(given.map(({ tiles }) => tiles));
  // Seeded boards have no published lengths, so slidy's stand in.
  const cases = given.map((board, index) => ({ ...board, length: board.length ?? slidy?.lengths[index] }));

  const rows: string[][] = [];
  const report = (work: string, ms: number, size: string, target: string, ratio?: "faster" | "time"): void => {
    const against = (peerMs: number): string[] => {
      if (!ratio) return ["", ""];
      const words =
        ratio === "faster" ? `${(peerMs / ms).toFixed(1)}× faster` : `${(ms / peerMs).toFixed(1)}× its time`;
      return [seconds(peerMs), words];
    };
    rows.push([work, seconds(ms), size, ...(slidy ? against(slidy.ms) : []), target]);
  };

  const set = `${cases.length} boards`;
  const coldMs = solveAllMs(solver, cases, "standard");
  report(`${set} from a cold start`, coldMs, memory(solver), "4× faster, within 128 MB", "faster");
  report(`${set}, standard tables ready`, solveAllMs(solver, cases, "standard"), "", "10× faster", "faster");
  if (!quick) {
    const buildMs = buildLargeMs(solver, EIGHTY_MOVES);
    const buildMemory = memory(solver);
    report(`${set}, large tables ready`, solveAllMs(solver, cases, "large"), "", "25× faster", "faster");
    report("Building the large tables", buildMs, buildMemory, "within 8× its time and 1 GB", "time");
    if (eighty) {
      const work = `The ${eighty.length} hardest boards, large tables ready`;
      report(work, solveAllMs(solver, eighty, "large"), "", "within 4× its time", "time");
    }
    const firstMs = await medianFirstSolveMs(seeded(solver, "blank-last", FRESH_PAGES));
    report(`A random 4×4 in a new Chromium page, median of ${FRESH_PAGES}`, firstMs, "", "under 0.3 s");
  }
  printTable(
    `Optimal 15-puzzle solving, on ${boards ?? "seeded uniform boards"}`,
    ["Work", "wasm", "wasm memory", ...(slidy ? [`slidy, ${set}`, "Ratio"] : []), "Target"],
    rows,
  );
  if (!slidy) console.log("\nThe targets are relative to slidy, which is not on PATH.");
  if (!quick && !eighty) console.log("\nGive --hardest FILE to time the 80-move boards.");
}
