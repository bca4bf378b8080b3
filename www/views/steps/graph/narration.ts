/** Why a graph search took each step, in sentences. */
import { boardText } from "../../../board/board.ts";
import { count } from "../../../text/format.ts";
import { caveats, endingAt, moveName, type Narration } from "../lesson.ts";
import { criteria, isAge } from "./pseudocode.ts";
import type { GraphTimeline } from "./timeline.ts";

/** Why the node of a step came next, as a clause; `rival` is the node to compare it with, or else the runner-up. */
export function reasonFor(timeline: GraphTimeline, step: number, rival?: number): string {
  const rivalId = rival ?? timeline.contendersAfter(step - 1)[1];
  if (rivalId === undefined) return "it is the only node on the frontier";
  const [winner, loser] = [timeline.node(timeline.currentAt(step)), timeline.node(rivalId)];
  const ties: string[] = [];
  const tie = (): string => `it ties at ${ties.join(" and ")}, and ties go to the`;
  for (const criterion of criteria(timeline.search)) {
    if (isAge(criterion)) {
      if (ties.length > 0) return `${tie()} ${criterion} (${criterion === "oldest" ? "FIFO" : "LIFO"})`;
      if (criterion === "oldest") return "it has waited longest, and a queue is first in, first out";
    } else if (winner[criterion] === loser[criterion]) ties.push(`${criterion} = ${winner[criterion]}`);
    else {
      const margin = `${winner[criterion]} against ${rival === undefined ? "the runner-up’s " : ""}${loser[criterion]}`;
      return ties.length > 0 ? `${tie()} lowest ${criterion}, ${margin}` : `its ${criterion} is lower, ${margin}`;
    }
  }
  return "it is the newest, and a stack is last in, first out";
}

export function fateOf(timeline: GraphTimeline, id: number, step: number): string {
  const { fate, f, g, earlier } = timeline.node(id);
  if (fate === "goal") return "the goal";
  if (earlier === undefined) return `joins the frontier with ${timeline.search.heuristic ? `f = ${f}` : `g = ${g}`}`;
  const old = timeline.node(earlier);
  const before = `reached before with g = ${old.g}`;
  if (fate === "improved") {
    return `${before}, so with g = ${g} it ${old.replaced === step ? "replaces that node on" : "returns to"} the frontier`;
  }
  if (g >= old.g) return `dropped, ${before}`;
  const keepsFirst = timeline.search.conventions.duplicates === "keep-first";
  const rule = keepsFirst ? "the first path to a board is kept" : "this search never reopens an expanded board";
  return `dropped, ${before}; g = ${g} is cheaper, but ${rule}`;
}

function skipping(timeline: GraphTimeline, afterStep: number): string {
  const { length } = timeline.skippedAfter(afterStep);
  if (length === 0) return "";
  const nodes = length === 1 ? "The next node is" : `The next ${count(length)} nodes are`;
  return `${nodes} removed unexpanded, at the depth limit of ${timeline.search.depthLimit}. `;
}

/** The pseudocode of depth-first has the move order backwards, which would otherwise look like a mistake. */
function opening({ search: { algo, conventions } }: GraphTimeline): string {
  const reversal = ` Children go on the stack in reverse, so that they come off in the move order, ${conventions.moveOrder}.`;
  return `The frontier begins with the start alone.${algo === "dfs" ? reversal : ""}`;
}

export function narrate(timeline: GraphTimeline, step: number): Narration {
  const early = timeline.search.conventions.goalTest === "on-generation";
  const found =
    step === 0 ? "The start is the goal" : early ? "The goal is reached" : "The next node taken is the goal";
  const end = endingAt(timeline, step, found);
  const ending = end && (step === timeline.length ? skipping(timeline, step) : "") + end;
  if (step === 0) return { choice: opening(timeline) + caveats(timeline), children: [], ending };
  const board = boardText(timeline.board(timeline.currentAt(step)));
  const skipped = skipping(timeline, step - 1);
  return {
    choice: `${skipped && `${skipped}Then `}${board} is expanded because ${reasonFor(timeline, step)}.`,
    children: timeline
      .childrenAt(step)
      .map((id) => `${moveName(timeline.node(id).move)}: ${fateOf(timeline, id, step)}.`),
    ending,
  };
}
