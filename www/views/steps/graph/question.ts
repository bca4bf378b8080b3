/** What the quiz asks of a graph search: which node is next or, where there is no choice, what comes of it. */
import { range } from "d3-array";
import { boardText } from "../../../board/board.ts";
import { type Choice, isWhole, moveName, type Question, shortlist } from "../lesson.ts";
import { wasEnqueued } from "../timeline.ts";
import { narrate, reasonFor } from "./narration.ts";
import type { GraphTimeline } from "./timeline.ts";

function howManyJoin(timeline: GraphTimeline, step: number, next: number): Question {
  const joining = timeline.childrenAt(step + 1).filter((id) => wasEnqueued(timeline.node(id))).length;
  const why = narrate(timeline, step + 1).children.join(" ");
  return {
    text: `${boardText(timeline.board(next))} is expanded next. How many of its children join the frontier?`,
    choices: range(5).map((number) => ({ text: String(number), right: number === joining, why })),
    ordered: true,
  };
}

export function questionAt(timeline: GraphTimeline, step: number): Question | undefined {
  const next = timeline.expandedAt(step + 1);
  if (next === undefined || !isWhole(timeline, step + 1)) return undefined;
  const frontier = timeline.frontierAt(step);
  if (frontier.length === 1) return howManyJoin(timeline, step, next);
  const skipped = timeline.skippedAfter(step);
  const choice = (id: number): Choice => {
    const { parent = 0, move, board } = timeline.node(id);
    const rival = id === next ? undefined : id;
    const why = skipped.includes(id)
      ? "That node is at the depth limit, so it is removed unexpanded."
      : `${skipped.length > 0 ? "Once those at the depth limit are removed, " : ""}${boardText(timeline.board(next))} goes first: ${reasonFor(timeline, step + 1, rival)}.`;
    const text = `${moveName(move)} from ${timeline.nameAt(parent, step)}\n${timeline.costs(id).join(", ")}`;
    return { text, board, right: id === next, why };
  };
  return { text: "Which of these nodes is expanded next?", choices: shortlist(frontier, next).map(choice) };
}
