/** The built wasm, loaded and ready, and the tables of known results. */
import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/tilestar.js";
import { jobs } from "../../www/solver/worker/jobs.ts";

export * from "../../pkg/tilestar.js";

initSync({ module: readFileSync(new URL("../../pkg/tilestar_bg.wasm", import.meta.url)) });

/** The rows of a table in tests/cases, keyed by its header. */
export function cases<Column extends string>(name: string): Record<Column, string>[] {
  const text = readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8");
  const [header = [], ...rows] = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((key, index) => [key, row[index]])) as Record<Column, string>);
}

export function thrownBy(call: () => unknown): unknown {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("the call did not throw");
}

/** The worker's jobs, run in this thread. */
export const solver = {
  run: (kind, input) => jobs[kind](input, { sliceMs: () => 10, pause: async () => true, retire() {} }),
  workersFor: () => 2,
};

export const progress = () => ({ signal: new AbortController().signal, changed: () => {} });
