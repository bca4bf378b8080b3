/** Hill climbing and simulated annealing in a few lines, and the lines that a step runs. */
import { costLine, type Line } from "../lesson.ts";
import type { LocalTimeline } from "./timeline.ts";

type Role = "begin" | "try" | "accept" | "compare" | "stuck" | "climb" | "goal";

/** The first temperature depends on the costs, and a search that tries no child has no record of it. */
function annealing({ nodes }: LocalTimeline): Line<Role>[] {
  const first = nodes[1]?.trial?.temperature;
  return [
    { text: `T ← ${first ?? "T₀"}`, role: "begin" },
    { text: `while node is not the goal and T ≥ ${first ? first / 10 : "T₀ / 10"}:` },
    { text: "  child ← a random child of node", role: "try" },
    { text: "  rise ← h(child) − h(node)", role: "try" },
    { text: "  if random(0, 1) < exp(−rise / T): node ← child", role: "accept" },
    { text: "  T ← 0.9999·T", role: "try" },
  ];
}

export const pseudocode = (timeline: LocalTimeline): Line<Role>[] => [
  ...costLine(timeline),
  { text: "node ← start", role: "begin" },
  ...(timeline.search.algo === "annealing" ? annealing(timeline) : []),
  { text: "while node is not the goal:" },
  { text: `  best ← the first child of lowest h, ${timeline.search.conventions.moveOrder}`, role: "compare" },
  { text: "  if h(best) ≥ h(node): stop on a local minimum", role: "stuck" },
  { text: "  node ← best", role: "climb" },
  { text: "return its path", role: "goal" },
];

export function rolesAt(timeline: LocalTimeline, step: number): Set<Role> {
  const roles = new Set<Role>(step === 0 ? ["begin"] : []);
  for (const id of timeline.childrenAt(step)) {
    const { trial } = timeline.node(id);
    roles.add(trial ? "try" : "compare");
    if (id === timeline.takenAt(step)) roles.add(trial ? "accept" : "climb");
  }
  if (timeline.isStuckAt(step)) roles.add("stuck");
  if (timeline.isSolvedAt(step)) roles.add("goal");
  return roles;
}
