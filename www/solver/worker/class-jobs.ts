import { __ClassMarking } from "../../../pkg/tilestar.js";
import type { ClassRequest, Gradebook } from "../class-protocol.ts";
import type { Shift } from "./jobs.ts";

async function markClass(
  input: ClassRequest,
  shift: Pick<Shift<"markClass">, "sliceMs" | "pause">,
): Promise<Gradebook> {
  const { start, goal, algo, alpha, options } = input.request;
  const { files, boards, site, shortest, notation } = input;
  const board = input.hasOwnBoards ? undefined : start;
  const marking = new __ClassMarking(board, goal, algo, alpha, { ...options, notation }, boards, site, shortest);
  try {
    for (const { path, text, failure } of files) marking.add(path, text, failure);
    while (!marking.step(shift.sliceMs())) if (!(await shift.pause(() => marking.fraction()))) break;
    return { cells: marking.rows(), csv: marking.csv() };
  } finally {
    marking.free();
  }
}

export const classJobs = { markClass };
