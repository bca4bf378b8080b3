/** A graph search in about ten lines, written for the conventions in force, and the lines that a step runs. */
import type { NodeFate } from "../../../../pkg/tilestar.js";
import type { Search } from "../../../setup/description.ts";
import { definitions, forEachChild, type Line, when } from "../lesson.ts";
import type { GraphTimeline } from "./timeline.ts";

/** What a line does. A child's fate is the role of the line that decides it. */
type Role = NodeFate | "begin" | "start-is-goal" | "take" | "at-limit" | "expand" | "fail";

/** What the frontier is ordered by, the weightiest first. */
export function criteria({ algo, heuristic, conventions: { tieBreak } }: Search): Criterion[] {
  if (algo === "bfs") return ["oldest"];
  if (algo === "dfs") return ["newest"];
  const age = tieBreak === "lifo" ? "newest" : "oldest";
  if (!heuristic) return ["g", age];
  return tieBreak === "low-h" && algo !== "greedy" ? ["f", "h", age] : ["f", age];
}

export type Criterion = "f" | "g" | "h" | "oldest" | "newest";

export const isAge = (criterion: Criterion): criterion is "oldest" | "newest" => criterion.length > 1;

export function pseudocode(timeline: GraphTimeline): Line<Role>[] {
  const { search, trace } = timeline;
  const { depthLimit, conventions } = search;
  const { duplicates, goalTest, moveOrder } = conventions;
  const remembers = duplicates.startsWith("keep");
  const early = goalTest === "on-generation";
  const next = criteria(search).map((criterion) => (isAge(criterion) ? criterion : `lowest ${criterion}`));
  // The last child pushed on a stack is the first visited.
  const order = search.algo === "dfs" ? [...moveOrder].reverse().join("") : moveOrder;
  const expanded = trace.reopens ? ", even if expanded" : " and not yet expanded";
  return [
    ...definitions(timeline),
    { text: remembers ? "frontier, reached ← {start}" : "frontier ← {start}", role: "begin" },
    ...when(early, "if start is the goal: return it", "start-is-goal"),
    { text: "while frontier is not empty:" },
    { text: `  node ← remove the ${next.join(", then ")}`, role: "take" },
    ...when(!early, "  if node is the goal: return its path", "goal"),
    ...when(depthLimit !== undefined, `  if g(node) = ${depthLimit}: skip it`, "at-limit"),
    { text: forEachChild(search, order), role: "expand" },
    ...when(early, "    if child is the goal: return its path", "goal"),
    { text: remembers ? "    if not reached: add it to both" : "    add it to frontier", role: "enqueued" },
    ...when(duplicates === "keep-cheapest", `    else if cheaper than the old${expanded}: replace that`, "improved"),
    ...when(remembers, "    else: drop it", "duplicate"),
    { text: "return failure", role: "fail" },
  ];
}

export function rolesAt(timeline: GraphTimeline, step: number): Set<Role> {
  const roles = new Set<Role>(step === 0 ? ["begin"] : ["take", "expand"]);
  for (const id of timeline.childrenAt(step)) roles.add(timeline.node(id).fate);
  if (timeline.skippedAfter(step - 1).length > 0) roles.add("at-limit");
  if (step < timeline.length) return roles;
  if (timeline.skippedAfter(step).length > 0) roles.add("take").add("at-limit");
  if (timeline.trace.stoppedBy === "depth" || timeline.trace.exhausted) roles.add("fail");
  if (!timeline.isSolvedAt(step)) return roles;
  if (timeline.search.conventions.goalTest === "on-removal") return roles.add("take").add("goal");
  return roles.add(step === 0 ? "start-is-goal" : "goal");
}
