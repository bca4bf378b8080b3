/** How the reader's time and memory grow with the size of a file. */
import { fastestMs, freshSolver, printTable } from "./support.ts";

export async function benchReading(): Promise<void> {
  const rows: string[][] = [];
  for (const boards of [20_000, 200_000]) {
    const { goalBoard, shuffle, parseBoards, memoryBytes } = await freshSolver();
    const goal = goalBoard("blank-last", 4, 4);
    const text = Array.from({ length: boards }, (_, seed) => shuffle(goal, "uniform", seed).tiles.join(" ")).join("\n");
    const before = memoryBytes();
    const ms = fastestMs(3, () => parseBoards(text));
    const megabytes = [text.length, memoryBytes() - before].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`);
    rows.push([String(boards), ...megabytes, `${ms.toFixed(0)} ms`]);
  }
  printTable("Reading 4×4 boards, one a line", ["Boards", "Text", "wasm memory", "Time"], rows);
}
