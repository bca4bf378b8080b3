/** What the benchmarks share: a fresh solver, timing and table printing. */
import { readFileSync } from "node:fs";
import type * as Tilestar from "../pkg/tilestar.js";

export type Solver = typeof Tilestar & { memoryBytes: () => number };

let instances = 0;

/** A new wasm instance, with nothing built or cached. */
export async function freshSolver(): Promise<Solver> {
  const module: typeof Tilestar = await import(`../pkg/tilestar.js?instance=${instances++}`);
  const { memory } = module.initSync({ module: readFileSync("pkg/tilestar_bg.wasm") });
  return { ...module, memoryBytes: () => memory.buffer.byteLength };
}

export function timeMs(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export function fastestMs(repeats: number, work: () => unknown): number {
  return Math.min(...Array.from({ length: repeats }, () => timeMs(work)));
}

export function printTable(title: string, header: string[], rows: string[][]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
