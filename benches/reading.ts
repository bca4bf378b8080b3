/** How the reader's time and memory grow with a text, on the first call to a new instance, as a visitor meets it. */
import { freshSolver, printTable, timeMs } from "./support.ts";

const MEBIBYTE = 2 ** 20;
const TEXTS = {
  "4×4 boards, one a line": "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n",
  "3×3 grids": "4 1 3\n7 2 6\n0 5 8\n\n",
  "`1230` on every line": "1230\n",
  "A faulty board on every line": "413726055\n",
  Commas: ",",
  "One long number": "7",
};

async function firstCall(piece: string, bytes: number): Promise<{ ms: number; memory: number }> {
  const { parseEntries, memoryBytes } = await freshSolver();
  // The last board is there so that every text has one.
  const text = `${piece.repeat(bytes / piece.length - 16)}\n1 2/3 0`;
  return { ms: timeMs(() => parseEntries(text)), memory: memoryBytes() };
}

export async function benchReading(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, piece] of Object.entries(TEXTS)) {
    const small = await firstCall(piece, 1.6 * MEBIBYTE);
    const large = await firstCall(piece, 16 * MEBIBYTE);
    const times = [small, large].map(({ ms }) => `${(ms / 1000).toFixed(2)} s`);
    rows.push([name, ...times, (large.ms / small.ms).toFixed(1), `${(large.memory / 1e6).toFixed(0)} MB`]);
  }
  printTable("The first call of parseEntries", ["Text", "1.6 MiB", "16 MiB", "Ratio", "wasm memory"], rows);
}
