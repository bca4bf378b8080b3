/** What the quiz asks of a bidirectional search: which node is next, of both sides' frontiers. */
import { boardText } from "../../../board/board.ts";
import { type Choice, isWhole, moveName, type Question, shortlist } from "../lesson.ts";
import { reasonFor } from "./narration.ts";
import type { BidirectionalTimeline } from "./timeline.ts";

export function questionAt(timeline: BidirectionalTimeline, step: number): Question | undefined {
  const next = timeline.expandedAt(step + 1);
  if (next === undefined || !isWhole(timeline, step + 1)) return undefined;
  const frontier = timeline.frontierAt(step);
  // Two of each side, so that their number does not tell whose turn it is.
  const heads = ["start", "goal"].flatMap((side) => frontier.filter((id) => timeline.sideOf(id) === side).slice(0, 2));
  const why = `${boardText(timeline.board(next))} goes first: ${reasonFor(timeline, step + 1)}.`;
  const choice = (id: number): Choice => {
    const { parent, move, board } = timeline.node(id);
    const origin =
      parent === undefined ? timeline.originOf(id) : `${moveName(move)} from ${timeline.nameAt(parent, step)}`;
    return { text: `${origin}\n(${timeline.sideOf(id)}’s side)`, board, right: id === next, why };
  };
  return { text: "Which of these nodes is expanded next?", choices: shortlist(heads, next).map(choice) };
}
