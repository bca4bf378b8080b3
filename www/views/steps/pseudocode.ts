/** The algorithm in about ten lines, written for the conventions in force, and the lines that a step runs. */
import type { Plan } from "../../../pkg/tilestar.js";
import { TRAITS } from "../../solver/catalogue.ts";
import type { Timeline } from "./timeline.ts";

/** What a line does. A node's fate is the role of the line that decides it. */
type Role =
  "begin" | "take" | "expand" | "goal" | "enqueued" | "improved" | "duplicate" | "over-bound" | "at-limit" | "raise";

export interface Line {
  text: string;
  role?: Role;
}

const when = (condition: boolean, text: string, role?: Role): Line[] => (condition ? [{ text, role }] : []);

function forEachChild({ conventions: { moveOrder, duplicates }, algo }: Plan): Line[] {
  const order = algo === "dfs" ? [...moveOrder].reverse().join("") : moveOrder;
  const skip = duplicates === "skip-parent" ? " but the parent" : "";
  return [{ text: `  for each child${skip}, ${order}:`, role: "expand" }];
}

function graphLines(plan: Plan): Line[] {
  const { duplicates, goalTest } = plan.conventions;
  const next = plan.algo === "bfs" ? "the oldest" : plan.algo === "dfs" ? "the newest" : "the lowest f";
  const remembers = duplicates.startsWith("keep");
  return [
    { text: remembers ? "frontier, reached ← {start}" : "frontier ← {start}", role: "begin" },
    { text: "while frontier is not empty:" },
    { text: `  node ← remove ${next}`, role: "take" },
    ...when(goalTest === "on-removal", "  if node is the goal: return its path", "goal"),
    ...forEachChild(plan),
    ...when(goalTest === "on-generation", "    if child is the goal: return its path", "goal"),
    { text: remembers ? "    if not reached: add it to both" : "    add it to frontier", role: "enqueued" },
    ...when(duplicates === "keep-cheapest", "    else if cheaper: replace the old", "improved"),
    ...when(remembers, "    else: drop it", "duplicate"),
    { text: "return failure" },
  ];
}

function deepeningLines(plan: Plan): Line[] {
  const blind = !TRAITS[plan.algo].informed;
  return [
    { text: blind ? "bound ← 0" : "bound ← f(start)", role: "begin" },
    { text: "repeat:" },
    { text: "  search(start)" },
    { text: blind ? "  bound ← bound + 1" : "  raise bound to the least f cut off", role: "raise" },
    { text: "search(node):", role: "take" },
    ...forEachChild(plan),
    ...when(!blind, "    if f(child) > bound: cut it off", "over-bound"),
    { text: `    ${blind ? "" : "else "}if child is the goal: stop`, role: "goal" },
    ...when(blind, "    else if depth = bound: go no deeper", "at-limit"),
    { text: "    else: search(child)", role: "enqueued" },
  ];
}

export const pseudocode = (plan: Plan, timeline: Timeline): Line[] =>
  timeline.deepens ? deepeningLines(plan) : graphLines(plan);

export function rolesAt(timeline: Timeline, step: number): Set<Role | undefined> {
  const roles = new Set<Role>(step === 0 ? ["begin"] : ["take", "expand"]);
  for (const id of step === 0 ? [] : timeline.bornAt(step)) {
    const { parent, fate } = timeline.node(id);
    if (parent === undefined) roles.add("raise");
    else if (!timeline.deepens) roles.add(fate);
    else if (id !== timeline.trace.goal) roles.add(timeline.stateAt(id, step) === "at-limit" ? "at-limit" : fate);
  }
  if (timeline.isSolvedAt(step)) roles.add("goal");
  return roles;
}
