/** The ways in which people count a search's nodes. */
import type { Plan, Stats } from "../../../../pkg/tilestar.js";
import type { Counter } from "../../../text/labels.ts";

export interface CountingRule {
  counter: Counter;
  /** How it differs from Tilestar's own way of counting. */
  twist?: string;
  /** Whether it forgets the earlier passes, so that a search's count so far says nothing of its final one. */
  restarts?: boolean;
  /** Whether it counts the goal, and so means nothing for a search that never finds it. */
  needsGoal?: boolean;
  /** `undefined` where this rule means nothing. */
  of(stats: Stats, conventions: Plan["conventions"]): number | undefined;
}

const lastIteration = (counter: "expanded" | "generated"): CountingRule => ({
  counter,
  twist: "in the last iteration only",
  restarts: true,
  of: ({ iterations = [] }) => (iterations.length > 1 ? iterations.at(-1)?.[counter] : undefined),
});

/** The likeliest first. */
export const COUNTING_RULES: CountingRule[] = [
  { counter: "expanded", of: ({ expanded }) => expanded },
  { counter: "generated", of: ({ generated }) => generated },
  { counter: "enqueued", of: ({ enqueued }) => enqueued },
  { counter: "expanded", twist: "counting the goal", needsGoal: true, of: ({ expanded }) => expanded + 1 },
  { counter: "generated", twist: "counting the start", of: ({ generated }) => generated + 1 },
  { counter: "enqueued", twist: "not counting the start", of: ({ enqueued }) => enqueued - 1 },
  {
    counter: "expanded",
    twist: "not counting the start",
    of: ({ expanded }) => (expanded > 0 ? expanded - 1 : undefined),
  },
  {
    counter: "enqueued",
    twist: "counting the goal",
    needsGoal: true,
    // A goal that is tested on removal was enqueued, and is counted already.
    of: ({ enqueued, iterations }, { goalTest }) =>
      goalTest === "on-generation" && !iterations ? enqueued + 1 : undefined,
  },
  lastIteration("expanded"),
  lastIteration("generated"),
];

/** A bidirectional search begins on the goal, and so has counted it already. */
export const rulesFor = ({ algo }: Plan): CountingRule[] =>
  COUNTING_RULES.filter(({ needsGoal }) => !needsGoal || algo !== "bidirectional");
