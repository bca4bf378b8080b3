/** What the large tables cost to build, and whether this device can bear it. */
import type { Plan } from "../../pkg/tilestar.js";
import { blankOf } from "../board/board.ts";
import type { PoolClient } from "../solver/client.ts";
import type { Puzzle } from "./puzzle.ts";

const costsFor = ({ goal, cost }: Plan): { time: string; memoryMb: number; storedMb: number } => {
  if (goal.rows === 5) return { time: "10 s", memoryMb: 250, storedMb: 100 };
  if (cost !== "pushes") return { time: "half a minute", memoryMb: 700, storedMb: 200 };
  // Unless the goal's blank is on a diagonal, rows and columns each need their own.
  const [row, col] = [Math.floor(blankOf(goal) / 4), blankOf(goal) % 4];
  return row === col || row + col === 3
    ? { time: "15 s", memoryMb: 200, storedMb: 100 }
    : { time: "half a minute", memoryMb: 300, storedMb: 200 };
};

export const canBuildLargeTables = (plan: Plan, solver: PoolClient): boolean => solver.bears(costsFor(plan).memoryMb);

export function largeTablesCost(plan: Plan, solver: PoolClient): string {
  const { time, memoryMb, storedMb } = costsFor(plan);
  return canBuildLargeTables(plan, solver)
    ? `Building them takes about ${time} and ${memoryMb} MB of memory; storing them, ${storedMb} MB.`
    : `The large tables need ${memoryMb} MB, more than a page can count on here, so the standard ones are used.`;
}

/** A link that was made on a computer must not end the tab of a phone. The set-up stays as it is, to be shared on. */
export function withinMeans(puzzle: Puzzle, solver: PoolClient): Puzzle {
  const { request, plan } = puzzle;
  if (request.options?.tables !== "large" || canBuildLargeTables(plan, solver)) return puzzle;
  return { ...puzzle, request: { ...request, options: { ...request.options, tables: "standard" } } };
}
