/** Recursive best-first search as Russell and Norvig give it, and the lines that a step runs. */
import { definitions, forEachChild, type Line } from "../lesson.ts";
import type { RecursiveTimeline } from "./timeline.ts";

type Role = "begin" | "goal" | "expand" | "choose" | "back-up";

export function pseudocode(timeline: RecursiveTimeline): Line<Role>[] {
  const { search } = timeline;
  return [
    ...definitions(timeline),
    { text: "F(start) ← f(start)", role: "begin" },
    { text: "search(start, ∞)", role: "begin" },
    { text: "search(node, limit):" },
    { text: "  if node is the goal: stop with its path", role: "goal" },
    { text: forEachChild(search, search.conventions.moveOrder), role: "expand" },
    { text: "    F(child) ← max(f(child), F(node))", role: "expand" },
    { text: "  repeat:" },
    { text: "    best ← the first child of lowest F", role: "choose" },
    { text: "    if F(best) > limit: F(node) ← F(best), forget the children, and go back", role: "back-up" },
    { text: "    search(best, min(limit, next best F))", role: "choose" },
  ];
}

export function rolesAt(timeline: RecursiveTimeline, step: number): Set<Role> {
  const roles = new Set<Role>([step === 0 ? "begin" : "expand"]);
  if (step > 1) roles.add("choose");
  if (timeline.backupsAfter(step - 1).length > 0) roles.add("back-up");
  if (!timeline.isSolvedAt(step)) return roles;
  if (step > 0) roles.add("choose");
  if (timeline.backupsAfter(step).length > 0) roles.add("back-up");
  return roles.add("goal");
}
