/** A deepening search in about ten lines, written for the conventions in force, and the lines that a step runs. */
import { definitions, forEachChild, type Line, when } from "../lesson.ts";
import type { DeepeningTimeline } from "./timeline.ts";

type Role = "begin" | "iterate" | "fail" | "raise" | "goal" | "over-bound" | "at-bound" | "try" | "pruned" | "finish";

function firstBound({ search: { heuristic, initialBound, boundStep }, tightens }: DeepeningTimeline): string {
  if (!tightens) return heuristic ? "f(start)" : "0";
  if (initialBound !== undefined) return `max(f(start), ${initialBound})`;
  return boundStep ? "f(start)" : "2·f(start)";
}

export function pseudocode(timeline: DeepeningTimeline): Line<Role>[] {
  const { search, tightens } = timeline;
  const { heuristic, depthLimit, boundStep, conventions } = search;
  const early = conventions.goalTest === "on-generation";
  const goalTest = `  if node is the goal: ${tightens ? "best ← node, and go back" : "stop with its path"}`;
  const least = boundStep ? `bound + ${boundStep}` : tightens && "2·bound";
  const raised = least ? `max(least f cut off, ${least})` : "least f cut off";
  return [
    ...definitions(timeline),
    { text: `bound ← ${firstBound(timeline)}`, role: "begin" },
    { text: "repeat:" },
    { text: "  search(start)", role: "iterate" },
    ...when(tightens, "  if there is a best: return its path", "finish"),
    ...when(depthLimit !== undefined, `  if bound = ${depthLimit}: return failure`, "fail"),
    { text: `  bound ← ${heuristic ? raised : "bound + 1"}`, role: "raise" },
    { text: "search(node):" },
    ...when(early, goalTest, "goal"),
    ...when(tightens, "  if f(node) ≥ f(best): prune it", "pruned"),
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
    if (state === "over-bound" || state === "at-bound" || state === "pruned") roles.add(state);
    if (timeline.trace.solutions.includes(id)) roles.add("goal");
  }
  if (timeline.nextBoundAt(step) !== undefined) roles.add("raise").add("iterate");
  if (timeline.isSolvedAt(step)) roles.add("finish");
  if (step === timeline.length && timeline.trace.stoppedBy === "depth") roles.add("fail");
  return roles;
}
