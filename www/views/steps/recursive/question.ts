/** What the quiz asks of recursive best-first search: where it goes next or, at the start, how many children it stores. */
import { range } from "d3-array";
import { boardText } from "../../../board/board.ts";
import { type Choice, isWhole, moveName, type Question, shortlist } from "../lesson.ts";
import { backingUp, narrate, reasonFor } from "./narration.ts";
import type { RecursiveTimeline } from "./timeline.ts";

export function questionAt(timeline: RecursiveTimeline, step: number): Question | undefined {
  const next = timeline.expandedAt(step + 1);
  if (next === undefined || !isWhole(timeline, step + 1)) return undefined;
  const board = boardText(timeline.board(next));
  if (step === 0) {
    const { children } = narrate(timeline, 1);
    const why = children.join(" ");
    return {
      text: `${board} is expanded first. How many children does it store?`,
      choices: range(5).map((number) => ({ text: String(number), right: number === children.length, why })),
      ordered: true,
    };
  }
  const why = `${backingUp(timeline, step)}${board} is next: ${reasonFor(timeline, step + 1)}.`;
  const choice = (id: number): Choice => {
    const { parent = 0, move, board } = timeline.node(id);
    const text = `${moveName(move)} from ${timeline.nameAt(parent, step)}\nF ${timeline.storedAt(id, step)}`;
    return { text, board, right: id === next, why };
  };
  // The newest children are the tempting answers when the search backs up instead.
  const frontier = timeline.frontierAt(step);
  const newest = frontier.filter((id) => timeline.node(id).born === step).slice(0, 1);
  return {
    text: "Which of these nodes is expanded next?",
    choices: shortlist([...newest, ...frontier], next).map(choice),
  };
}
