/** Why a search took each step, in sentences. */
import type { Plan } from "../../../pkg/tilestar.js";
import { boardText, DIRECTION_WORDS, type Direction } from "../../board/board.ts";
import { TRAITS } from "../../solver/catalogue.ts";
import { count, decimal, plural } from "../../text/format.ts";
import type { Timeline } from "./timeline.ts";

/** Why a node went before a rival on the frontier of a graph search. */
function advantage(plan: Plan, timeline: Timeline, winnerId: number, rivalId: number): string {
  if (plan.algo === "bfs") return "it has waited longest, and a queue is first in, first out";
  if (plan.algo === "dfs") return "it is the newest, and a stack is last in, first out";
  const [winner, rival] = [timeline.node(winnerId), timeline.node(rivalId)];
  if (winner.f !== rival.f) return `its f is lower, ${decimal(winner.f)} against ${decimal(rival.f)}`;
  const tie = `it ties at f = ${decimal(winner.f)}`;
  const { tieBreak } = plan.conventions;
  if (tieBreak === "lifo") return `${tie}, and ties go to the newest (LIFO)`;
  if (tieBreak === "fifo") return `${tie}, and ties go to the oldest (FIFO)`;
  if (winner.h === rival.h) return `${tie} and at h = ${decimal(winner.h)}, and then the oldest goes first`;
  return `${tie}, and ties go to the lowest h, ${decimal(winner.h)} against ${decimal(rival.h)}`;
}

/** Why the node of a step came next, as a clause; `rival` is the node to compare it with, or else the runner-up. */
export function reasonFor(plan: Plan, timeline: Timeline, step: number, rival?: number): string {
  const id = timeline.currentAt(step);
  const { parent, f, g } = timeline.node(id);
  const bound = decimal(timeline.trace.passes[timeline.passAt(step)]?.bound ?? 0);
  if (timeline.deepens) {
    if (parent === undefined) return `each iteration begins again from the start, this one with the bound at ${bound}`;
    const within = TRAITS[plan.algo].informed
      ? `its f of ${decimal(f)} is within the bound`
      : `its depth of ${g} is under the limit`;
    return `it is the next child, in move order, of the deepest node with moves left, and ${within} of ${bound}`;
  }
  const other = rival ?? timeline.frontierAt(step - 1).find((waiting) => waiting !== id);
  return other === undefined ? "it is the only node on the frontier" : advantage(plan, timeline, id, other);
}

function fateOf(plan: Plan, timeline: Timeline, id: number, step: number): string {
  const { fate, f, g, earlier } = timeline.node(id);
  const before = earlier === undefined ? "" : `reached before with g = ${timeline.node(earlier).g}`;
  if (id === timeline.trace.goal && timeline.node(id).born === timeline.length && (fate === "goal" || timeline.deepens))
    return "the goal";
  if (fate === "duplicate") return `dropped, ${before}`;
  if (fate === "improved") return `enqueued again with g = ${g}, ${before}`;
  if (fate === "over-bound") return `over the bound with f = ${decimal(f)}`;
  if (timeline.deepens) return timeline.expandedAt(step + 1) === id ? "entered next" : "at the depth limit";
  return plan.algo === "bfs" || plan.algo === "dfs"
    ? "joins the frontier"
    : `joins the frontier with f = ${decimal(f)}`;
}

export interface Narration {
  choice: string;
  children: string[];
  ending?: string;
}

function endingOf(plan: Plan, timeline: Timeline): string {
  const { goal, truncated } = timeline.trace;
  if (goal === undefined) return truncated ? "The record ends here." : "The search stops here, at one of its limits.";
  const met =
    timeline.deepens || plan.conventions.goalTest === "on-generation"
      ? "The goal is reached"
      : "The next node taken is the goal";
  return `${met}: the path has ${plural(timeline.node(goal).g, "move")}.`;
}

export function narrate(plan: Plan, timeline: Timeline, step: number): Narration {
  const ending = step >= timeline.length ? endingOf(plan, timeline) : undefined;
  if (step === 0) return { choice: "The search begins with the start alone.", children: [], ending };
  const current = timeline.currentAt(step);
  const children = timeline.bornAt(step).map((id) => {
    const { parent, move } = timeline.node(id);
    if (parent === undefined) return "No moves are left, so the bound rises and a new iteration begins.";
    const back =
      parent === current ? "Blank" : `Back at node ${count(timeline.expansionNumber(parent, step) ?? 0)}, blank`;
    return `${back} ${DIRECTION_WORDS[move as Direction]}: ${fateOf(plan, timeline, id, step)}.`;
  });
  return {
    choice: `${boardText(timeline.board(current))} is expanded because ${reasonFor(plan, timeline, step)}.`,
    children,
    ending,
  };
}
