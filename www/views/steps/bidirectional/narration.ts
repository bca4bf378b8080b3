/** Why a bidirectional search took each step, in sentences. */
import { boardText } from "../../../board/board.ts";
import { fateOf } from "../graph/narration.ts";
import { caveats, endingAt, moveName, type Narration } from "../lesson.ts";
import type { BidirectionalTimeline } from "./timeline.ts";

const OPENING =
  "One breadth-first search begins at the start and another at the goal. They take turns, a whole depth each, and g counts the moves from a node’s own end.";

/** Why the node of a step came next, as a clause. */
export function reasonFor(timeline: BidirectionalTimeline, step: number): string {
  if (step === 1) return "the start’s side has the first turn";
  const id = timeline.currentAt(step);
  const turn = `the ${timeline.sideOf(id)}’s side`;
  const oldest = "this is the oldest node on its frontier";
  return timeline.beginsTurn(step)
    ? `the other side has finished a depth, so the turn passes to ${turn}, and ${oldest}`
    : `${turn} has yet to finish depth ${timeline.node(id).depth}, and ${oldest}`;
}

export function narrate(timeline: BidirectionalTimeline, step: number): Narration {
  const { meeting, exhausted } = timeline.trace;
  const found =
    meeting && step > 0 ? `The sides meet at ${boardText(timeline.board(meeting[0]))}` : "The start is the goal";
  const id = timeline.currentAt(step);
  const ending =
    exhausted && step === timeline.length
      ? `The ${timeline.sideOf(id)}’s side has run out of boards without meeting the other, so the search fails.`
      : endingAt(timeline, step, found);
  if (step === 0) return { choice: OPENING + caveats(timeline), children: [], ending };
  const describe = (child: number): string => {
    const meets = meeting?.includes(child) ? ", and the other side has reached it too" : "";
    return `${moveName(timeline.node(child).move)}: ${fateOf(timeline, child, step)}${meets}.`;
  };
  return {
    choice: `${boardText(timeline.board(id))} is expanded because ${reasonFor(timeline, step)}.`,
    children: timeline.childrenAt(step).map(describe),
    ending,
  };
}
