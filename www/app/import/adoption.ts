/** How boards from outside join the puzzle in use. */
import type { Board } from "../../../pkg/tilestar.js";
import { shapeOf } from "../../board/board.ts";
import type { Puzzle } from "../../setup/puzzle.ts";
import { boardValue, type Setup } from "../../setup/setup.ts";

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
