/** Optimal 24-puzzle solving in wasm, on one thread, against native slidy's time for a hundred 15-puzzles. */
import { join } from "node:path";
import { readDataSet } from "../scripts/data-sets.ts";
import { runSlidy } from "./slidy.ts";
import { buildLargeMs, freshSolver, memory, printTable, type Solver, seconds } from "./support.ts";

/** Ten of the easiest of Korf and Felner's boards. */
const EASIEST = ["1", "13", "25", "28", "30", "32", "37", "38", "40", "44"];
/** A uniform board takes hours, so without the data set the boards are random walks of this many moves. */
const WALK_MOVES = 140;
/** How often the forecast is noted. */
const SLICE_MS = 250;

interface Case {
  id: string;
  tiles: number[];
  length?: number;
}

/** A seeded walk that never undoes its last move. */
function walk({ goalBoard }: Solver, seed: number): number[] {
  const { tiles } = goalBoard("blank-first", 5, 5);
  let [blank, last, random] = [0, 0, seed + 1];
  for (let move = 0; move < WALK_MOVES; move++) {
    const isBeside = (cell: number): boolean =>
      Math.abs((cell % 5) - (blank % 5)) + Math.abs(Math.floor(cell / 5) - Math.floor(blank / 5)) === 1;
    const choices = [...tiles.keys()].filter((cell) => isBeside(cell) && cell !== last);
    random = (random * 48271) % 2147483647;
    const cell = choices[random % choices.length] ?? 0;
    [tiles[blank], tiles[cell], last, blank] = [tiles[cell] ?? 0, 0, blank, cell];
  }
  return tiles;
}

function prove({ Search }: Solver, { id, tiles, length }: Case): { ms: number; cells: string[] } {
  const began = performance.now();
  const search = new Search(tiles, "blank-first", "auto", null, { tables: "large", timeLimitMs: Infinity });
  const forecasts: { atMs: number; leftMs: number; length: number | null }[] = [];
  while (!search.advance(SLICE_MS)) {
    const { proof, length } = search.result();
    if (proof) forecasts.push({ atMs: performance.now() - began, leftMs: proof.leftMs, length });
  }
  const [ms, result] = [performance.now() - began, search.result()];
  search.free();
  if (!result.optimal || result.length !== (length ?? result.length)) throw new Error(`Board ${id} is wrong.`);
  // A forecast is for the path in hand, so only those that held the last path can be held to the outcome.
  const ratios = forecasts
    .filter(({ length, atMs }) => length === result.length && ms - atMs > 1000)
    .map(({ atMs, leftMs }) => leftMs / (ms - atMs));
  const spread = ratios.length > 0 ? `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}` : "";
  return { ms, cells: [`${result.length} moves, ${(result.stats.generated / 1e6).toFixed(0)} M nodes`, spread] };
}

export async function benchTwentyFour({ data }: { data?: string }): Promise<void> {
  const solver = await freshSolver();
  const uniform = (side: number, seed: number): number[] =>
    solver.shuffle(solver.goalBoard("blank-first", side, side), "uniform", seed).tiles;
  const cases: Case[] = data
    ? readDataSet(join(data, "korf_felner24.tsv")).filter(({ id }) => EASIEST.includes(id))
    : EASIEST.map((_, seed) => ({ id: `of seed ${seed}`, tiles: walk(solver, seed) }));
  const slidy = runSlidy(
    data
      ? readDataSet(join(data, "korf100.tsv")).map(({ tiles }) => tiles)
      : Array.from({ length: 100 }, (_, seed) => uniform(4, seed)),
  );
  const times = (ms: number): string[] => [seconds(ms), slidy ? (ms / slidy.ms).toFixed(2) : ""];

  const buildMs = buildLargeMs(solver, uniform(5, 0));
  const rows = [["Building the tables", ...times(buildMs), memory(solver), "", "2 slidys, 600 MB"]];
  let totalMs = 0;
  for (const board of cases) {
    const { ms, cells } = prove(solver, board);
    rows.push([`Board ${board.id}`, ...times(ms), ...cells, ""]);
    totalMs += ms;
  }
  rows.push(["All ten", ...times(totalMs), memory(solver), "", data ? "15 slidys" : ""]);
  printTable(
    "Optimal 24-puzzle solving",
    ["Work", "wasm", "Slidys", "Size", "Forecast over time left", "Target"],
    rows,
  );
  console.log(
    slidy ? `\nA slidy was ${seconds(slidy.ms)}.` : "\nThe targets are relative to slidy, which is not on PATH.",
  );
  if (!data) console.log("Give --data FOLDER to prove Korf and Felner's boards.");
}
