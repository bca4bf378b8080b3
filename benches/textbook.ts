/** The textbook engines in wasm, against the `pathfinding` crate and our own native build. */
import { execFileSync } from "node:child_process";
import { fastestMs, freshSolver, printTable } from "./support.ts";

const EIGHT = "867254301";
/** Takes A* nearly two million expansions, whose nodes outgrow the processor's caches. */
const FIFTY_MOVES = "15 5 6 3/8 4 9 1/13 14 0 7/2 10 12 11";
/** Takes IDA* tens of millions of nodes. */
const FIFTEEN = "13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6";

interface NativeFigures {
  peerAstarMs: number;
  peerBfsMs: number;
  peerFiftyMs: number;
  idastarMs: number;
}

export async function benchTextbook(): Promise<void> {
  const output = execFileSync("cargo", ["bench", "-q", "--bench", "native", "--", FIFTEEN], { encoding: "utf8" });
  const native: NativeFigures = JSON.parse(output);
  const { solve, memoryBytes } = await freshSolver();
  const before = memoryBytes();
  const filled = solve(FIFTEEN, "blank-first", "bfs").stats;
  const grown = memoryBytes() - before;
  const versus = (board: string, algo: "astar" | "bfs", repeats: number, peerMs: number): string[] => {
    const { expanded } = solve(board, null, algo).stats;
    const ms = fastestMs(repeats, () => solve(board, null, algo));
    return [
      `${ms.toFixed(2)} ms, ${((1e6 * ms) / expanded).toFixed(0)} ns an expansion`,
      `pathfinding, native: ${peerMs.toFixed(2)} ms`,
      `${(peerMs / ms).toFixed(2)}× its speed`,
    ];
  };
  const { generated } = solve(FIFTEEN, "blank-first", "idastar").stats;
  const idastarMs = fastestMs(5, () => solve(FIFTEEN, "blank-first", "idastar"));

  const rate = (ms: number): string => `${(generated / ms / 1000).toFixed(0)} M nodes/s`;
  printTable(
    "Textbook engines",
    ["Work", "wasm", "Against", "Ratio"],
    [
      [`A* on ${EIGHT}`, ...versus(EIGHT, "astar", 200, native.peerAstarMs)],
      [`BFS on ${EIGHT}`, ...versus(EIGHT, "bfs", 20, native.peerBfsMs)],
      ["A* on a 50-move 4×4", ...versus(FIFTY_MOVES, "astar", 3, native.peerFiftyMs)],
      [
        "Manhattan IDA* on a 4×4",
        rate(idastarMs),
        `ours, native: ${rate(native.idastarMs)}`,
        `${((100 * native.idastarMs) / idastarMs).toFixed(0)}%`,
      ],
      [
        "A stored 4×4 node, at the memory limit",
        `${(filled.memoryBytes / filled.enqueued).toFixed(1)} bytes`,
        `wasm memory grew ${(grown / filled.enqueued).toFixed(1)} bytes a node`,
        "",
      ],
    ],
  );
}
