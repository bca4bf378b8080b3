/** Bidirectional search in about ten lines, and the lines that a step runs. */
import type { NodeFate } from "../../../../pkg/tilestar.js";
import type { Line } from "../lesson.ts";
import type { BidirectionalTimeline } from "./timeline.ts";

type Role = NodeFate | "begin" | "start-is-goal" | "turn" | "expand" | "meet" | "fail";

export const pseudocode = ({ search }: BidirectionalTimeline): Line<Role>[] => [
  { text: "one side ← {start}, the other ← {goal}", role: "begin" },
  { text: "if start is the goal: return it", role: "start-is-goal" },
  { text: "each side in turn, the start’s first:", role: "turn" },
  { text: "  remove each node now on its frontier, oldest first:", role: "expand" },
  { text: `    for each child, ${search.conventions.moveOrder}:`, role: "expand" },
  { text: "      if new to this side: add it", role: "enqueued" },
  { text: "      else: drop it", role: "duplicate" },
  { text: "    if the other side has reached a new child: join their paths", role: "meet" },
  { text: "  if its frontier is empty: return failure", role: "fail" },
];

export function rolesAt(timeline: BidirectionalTimeline, step: number): Set<Role> {
  const roles = new Set<Role>([step === 0 ? "begin" : "expand"]);
  for (const id of timeline.childrenAt(step)) roles.add(timeline.node(id).fate);
  if (timeline.beginsTurn(step)) roles.add("turn");
  if (timeline.isSolvedAt(step)) roles.add(step === 0 ? "start-is-goal" : "meet");
  if (step === timeline.length && timeline.trace.exhausted) roles.add("fail");
  return roles;
}
