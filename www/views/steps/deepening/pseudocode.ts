/** A deepening search in about ten lines, written for the conventions in force, and the lines that a step runs. */
import { forEachChild, formulaLine, type Line, when } from "../lesson.ts";
import type { DeepeningTimeline } from "./timeline.ts";

type Role = "begin" | "iterate" | "fail" | "raise" | "goal" | "over-bound" | "at-bound" | "try";

export function pseudocode({ search }: DeepeningTimeline): Line<Role>[] {
  const { heuristic, depthLimit, boundStep, conventions } = search;
  const early = conventions.goalTest === "on-generation";
  const goalTest = "  if node is the goal: stop with its path";
  const raised = boundStep ? `max(least f cut off, bound + ${boundStep})` : "least f cut off";
  return [
    ...formulaLine(search),
    { text: heuristic ? "bound ← f(start)" : "bound ← 0", role: "begin" },
    { text: "repeat:" },
    { text: "  search(start)", role: "iterate" },
    ...when(depthLimit !== undefined, `  if bound = ${depthLimit}: return failure`, "fail"),
    { text: `  bound ← ${heuristic ? raised : "bound + 1"}`, role: "raise" },
    { text: "search(node):" },
    ...when(early, goalTest, "goal"),
    ...when(heuristic, "  if f(node) > bound: cut it off", "over-bound"),
    ...when(!early, goalTest, "goal"),
    ...when(!heuristic, "  if g(node) = bound: go no deeper", "at-bound"),
    { text: forEachChild(search, conventions.moveOrder), role: "try" },
    { text: "    search(child)", role: "try" },
  ];
}

export function rolesAt(timeline: DeepeningTimeline, step: number): Set<Role> {
  const roles = new Set<Role>(step === 0 ? ["begin", "iterate"] : []);
  const children = timeline.childrenAt(step);
  if (children.length > 0) roles.add("try");
  for (const id of step === 0 ? [0] : children) {
    const state = timeline.stateAt(id, step);
    if (state === "over-bound" || state === "at-bound") roles.add(state);
  }
  if (timeline.nextBoundAt(step) !== undefined) roles.add("raise").add("iterate");
  if (timeline.isSolvedAt(step)) roles.add("goal");
  if (step === timeline.length && timeline.trace.stoppedBy === "depth") roles.add("fail");
  return roles;
}
