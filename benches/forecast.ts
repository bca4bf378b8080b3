/** One long proof on two workers, with its forecasts beside the time that was really left. */
import { join } from "node:path";
import type { SolveResult } from "../pkg/tilestar.js";
import { readDataSet } from "../scripts/data-sets.ts";
import { printTable } from "./support.ts";

/** Of Korf and Felner's boards, this one takes about 20 minutes. */
const USUAL_ID = "21";
/** Each forecast that is shown comes this many times as long after the tables as the one before. */
const SPACING = 1.6;

interface Moment {
  atMs: number;
  result: SolveResult;
}

const minutes = (ms: number): string => `${(ms / 60_000).toFixed(1)} min`;
const billions = ({ stats }: SolveResult): string => `${(stats.generated / 1e9).toFixed(1)} billion nodes`;

export async function benchForecast({ data, id = USUAL_ID }: { data?: string; id?: string }): Promise<void> {
  const board = data && readDataSet(join(data, "korf_felner24.tsv")).find((each) => each.id === id);
  if (!board) throw new Error(`Give --data FOLDER, whose korf_felner24.tsv has a board ${id}.`);
  // The built package, since a worker thread cannot start from the TypeScript.
  const { Solver }: typeof import("../www/package/node-client.ts") = await import(
    new URL("../lib/package/node-client.js", import.meta.url).href
  );
  const solver = new Solver({ workers: 2 });
  const moments: Moment[] = [];
  let [began, dueMs] = [performance.now(), 2000];
  const onProgress = (result: SolveResult): void => {
    if (result.building) began = performance.now();
    const atMs = performance.now() - began;
    if (!result.proof || atMs < dueMs) return;
    moments.push({ atMs, result });
    dueMs = Math.min(SPACING * atMs, atMs + 180_000);
    console.error(
      `${minutes(atMs)}: ${result.lowerBound} to ${result.length}, ${billions(result)}, ${minutes(result.proof.leftMs)} left`,
    );
  };
  const options = { tables: "large", timeLimitMs: Infinity } as const;
  const end = await solver.solve(board.tiles, "blank-first", "auto", null, options, { onProgress });
  const totalMs = performance.now() - began;
  solver.close();
  if (!end.optimal || end.length !== board.length) throw new Error(`Board ${id} is wrong.`);
  const row = ({ atMs, result: { lowerBound, length, proof } }: Moment): string[] => {
    const [forecast, left] = [proof?.leftMs ?? Number.NaN, totalMs - atMs];
    const bounds = `${lowerBound} to ${length}`;
    return [`${(atMs / 1000).toFixed(0)} s`, bounds, minutes(forecast), minutes(left), (forecast / left).toFixed(2)];
  };
  printTable(
    `Board ${id}: ${end.length} moves, proven in ${minutes(totalMs)} and ${billions(end)}`,
    ["After", "Bounds", "Forecast", "Really left", "Ratio"],
    moments.map(row),
  );
}
