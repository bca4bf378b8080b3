/** Why recursive best-first search took each step, in sentences. */
import { boardText } from "../../../board/board.ts";
import { caveats, endingAt, moveName, type Narration } from "../lesson.ts";
import { limitText, type RecursiveTimeline } from "./timeline.ts";

/** The backing up between a step's expansion and the next. It is empty, or ends with a space. */
export function backingUp(timeline: RecursiveTimeline, after: number): string {
  const [first, ...above] = timeline
    .backupsAfter(after)
    .map(({ node, f }) => ({ f, name: timeline.nameAt(node, after), limit: timeline.limitAt(node, after) }));
  if (!first) return "";
  const { f, name, limit } = first;
  const rest = above.map((backup) => `${backup.name} (F = ${backup.f}, over ${backup.limit})`);
  const inTurn = rest.length === 0 ? "" : `So in turn ${rest.length === 1 ? "does" : "do"} ${rest.join(", ")}. `;
  return `The best child of ${name} has F = ${f}, over the limit of ${limit}, so ${name} forgets its children and backs up F = ${f}. ${inTurn}`;
}

const siblingsOf = (timeline: RecursiveTimeline, id: number): number[] =>
  timeline.familyOf(id).filter((other) => other !== id);

/** Why the node of a step came next, as a clause. */
export function reasonFor(timeline: RecursiveTimeline, step: number): string {
  const id = timeline.currentAt(step);
  const { parent } = timeline.node(id);
  if (parent === undefined) return "the search begins with it";
  const stored = timeline.storedAfter(id, step - 1);
  const rivals = siblingsOf(timeline, id).map((other) => timeline.storedAfter(other, step - 1));
  const [name, limit] = [timeline.nameAt(parent, step - 1), timeline.limitAt(parent, step - 1) ?? Infinity];
  const place =
    rivals.length === 0
      ? "the only child"
      : rivals.includes(stored)
        ? "the first of the tied best children"
        : "the best child";
  return `it is ${place} of ${name}, and its F = ${stored} is within that node’s limit of ${limitText(limit)}`;
}

function describeLimit(timeline: RecursiveTimeline, step: number): string {
  const id = timeline.currentAt(step);
  const limit = timeline.limitAt(id, step) ?? Infinity;
  if (limit === Infinity) return "It has no limit, since nothing else is waiting.";
  const isSiblings = siblingsOf(timeline, id).some((other) => timeline.storedAfter(other, step - 1) === limit);
  return `Its own limit is ${limit}, ${isSiblings ? "the F of its best sibling" : "the same as its parent’s"}.`;
}

function describeChild(timeline: RecursiveTimeline, id: number): string {
  const { move, f, inherited } = timeline.node(id);
  const stored =
    inherited === undefined ? `F = f = ${f}` : `f = ${f} is under its parent’s F, so it inherits F = ${inherited}`;
  return `${moveName(move)}: ${stored}.`;
}

export function narrate(timeline: RecursiveTimeline, step: number): Narration {
  const end = endingAt(timeline, step, step === 0 ? "The start is the goal" : "The next node searched is the goal");
  const ending = end && (timeline.isSolvedAt(step) ? backingUp(timeline, step) : "") + end;
  if (step === 0) {
    const opening = `Each node stores a value F, which begins as its f and rises when its children are forgotten. The start’s is ${timeline.node(0).f}.`;
    return { choice: opening + caveats(timeline), children: [], ending };
  }
  const board = boardText(timeline.board(timeline.currentAt(step)));
  const backups = backingUp(timeline, step - 1);
  return {
    choice: `${backups && `${backups}Then `}${board} is expanded because ${reasonFor(timeline, step)}. ${describeLimit(timeline, step)}`,
    children: timeline.childrenAt(step).map((id) => describeChild(timeline, id)),
    ending,
  };
}
