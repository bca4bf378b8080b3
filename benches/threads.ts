/** The command line on two threads against one. */
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { SolveResult } from "../pkg/tilestar.js";
import { run } from "../scripts/shell.ts";
import { printTable, timeMs } from "./support.ts";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const EIGHTY_MOVES = "15 10 8 12/11 14 9 13/2 6 5 1/3 7 4 0";

function tilestar(words: string, input = ""): string {
  const env = { ...process.env, TILESTAR_CACHE: "off" };
  const options = { input, env, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY } as const;
  return execFileSync(join(TARGET, "release", "tilestar"), words.split(" "), options);
}

/** The whole command is timed, with the building of its tables. */
function solve(boards: string, flags: string, threads: number): { ms: number; lengths: string } {
  let output = "";
  const ms = timeMs(() => {
    output = tilestar(`solve ${flags} --time-limit-ms inf --format json --threads ${threads}`, boards);
  });
  const results = output
    .trim()
    .split("\n")
    .map((line): SolveResult => JSON.parse(line));
  if (!results.every(({ optimal }) => optimal)) throw new Error("A board was not proven.");
  return { ms, lengths: results.map(({ length }) => length).join() };
}

export function benchThreads(): void {
  if (availableParallelism() < 2) {
    console.log("\nTwo threads cannot be timed on one core.");
    return;
  }
  run("cargo", "build", "--quiet", "--release", "--bin", "tilestar");
  const works = [
    ["500 seeded 4×4 boards", tilestar("shuffle --size 4 --count 500 --seed 1"), "--algo auto"],
    ["10,000 seeded 3×3 boards, by A*", tilestar("shuffle --count 10000 --seed 1"), "--algo astar"],
    ["One 80-move 4×4 board, standard tables", EIGHTY_MOVES, "--goal blank-first"],
  ] as const;
  const rows = works.map(([work, boards, flags]) => {
    const [one, two] = [solve(boards, flags, 1), solve(boards, flags, 2)];
    if (one.lengths !== two.lengths) throw new Error(`${work}: the lengths depend on the threads.`);
    const seconds = [one, two].map(({ ms }) => `${(ms / 1000).toFixed(2)} s`);
    return [work, ...seconds, `${(one.ms / two.ms).toFixed(2)}×`, "1.8×"];
  });
  printTable("The command line, natively", ["Work", "One thread", "Two threads", "Ratio", "Target"], rows);
}
