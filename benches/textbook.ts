/** The textbook engines in wasm, against the `pathfinding` crate and our own native build. */
import { execFileSync } from "node:child_process";
import { fastestMs, freshSolver, printTable } from "./support.ts";

const EIGHT = "867254301";
/** Takes IDA* tens of millions of nodes. */
const FIFTEEN = "13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6";

interface NativeFigures {
  peerAstarMs: number;
  peerBfsMs: number;
  idastarMs: number;
}

export async function benchTextbook(): Promise<void> {
  const output = execFileSync("cargo", ["bench", "-q", "--bench", "native", "--", FIFTEEN], { encoding: "utf8" });
  const native: NativeFigures = JSON.parse(output);
  const { solve, memoryBytes } = await freshSolver();
  const before = memoryBytes();
  const filled = solve(FIFTEEN, "blank-first", "bfs").stats;
  const grown = memoryBytes() - before;
  const astarMs = fastestMs(200, () => solve(EIGHT, null, "astar"));
  const bfsMs = fastestMs(20, () => solve(EIGHT, null, "bfs"));
  const { generated } = solve(FIFTEEN, "blank-first", "idastar").stats;
  const idastarMs = fastestMs(5, () => solve(FIFTEEN, "blank-first", "idastar"));

  const versus = (ours: number, peer: number): string[] => [
    `${ours.toFixed(2)} ms`,
    `pathfinding, native: ${peer.toFixed(2)} ms`,
    `${(peer / ours).toFixed(2)}× its speed`,
  ];
  const rate = (ms: number): string => `${(generated / ms / 1000).toFixed(0)} M nodes/s`;
  printTable(
    "Textbook engines",
    ["Work", "wasm", "Against", "Ratio"],
    [
      [`A* on ${EIGHT}`, ...versus(astarMs, native.peerAstarMs)],
      [`BFS on ${EIGHT}`, ...versus(bfsMs, native.peerBfsMs)],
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
