/** How boards from outside join the puzzle in use. */
import type { Board } from "../../../pkg/tilestar.js";
import { shapeOf } from "../../board/board.ts";
import type { Puzzle } from "../../setup/puzzle.ts";
import { boardValue, type Setup } from "../../setup/setup.ts";
import type { Rules } from "../../solver/rules.ts";

export const MAX_IMPORT_BYTES = 16 * 1024 * 1024;
/** A text box that held more would stall the page. */
export const MAX_EDITABLE_LENGTH = 100_000;
/** More than the largest board needs, and little enough to read between two frames. */
const MAX_BOX_LENGTH = 16_384;

export interface Adoption {
  patch: Setup;
  /** What else had to change. */
  note?: string;
}

export function asStart({ plan, goalName }: Puzzle, board: Board): Adoption {
  const start = boardValue(board);
  if (goalName || shapeOf(board) === shapeOf(plan.goal)) return { patch: { start } };
  return {
    patch: { start, goal: undefined },
    note: `Your goal was ${shapeOf(plan.goal)} and this board is ${shapeOf(board)}, so the goal is now blank last.`,
  };
}

export function asGoal({ plan }: Puzzle, board: Board): Adoption {
  const goal = boardValue(board);
  if (shapeOf(board) === shapeOf(plan.start)) return { patch: { goal } };
  return {
    patch: { start: undefined, goal },
    note: `Your start was ${shapeOf(plan.start)} and this goal is ${shapeOf(board)}, so the start is now a shuffle of it.`,
  };
}

export const asPair = (start: Board, goal: Board): Adoption => ({
  patch: { start: boardValue(start), goal: boardValue(goal) },
});

/** Whether a paste is too much for the Start box. It must be known at once, while the paste can still be cancelled. */
export function needsList(rules: Rules, text: string): boolean {
  if (text.length > MAX_BOX_LENGTH) return true;
  try {
    const entries = rules.parseEntries(text);
    return entries.length > 1 && entries.some(({ board }) => board);
  } catch {
    return false;
  }
}
