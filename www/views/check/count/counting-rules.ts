/** The ways in which people count a search's nodes. */
import type { Plan, Stats } from "../../../../pkg/tilestar.js";
import type { Counter } from "../../../text/labels.ts";

export interface CountingRule {
  counter: Counter;
  /** How it differs from Tilestar's own way of counting. */
  twist?: string;
  /** `undefined` where this rule means nothing. */
  of(stats: Stats, conventions: Plan["conventions"]): number | undefined;
}

const lastIteration = (counter: "expanded" | "generated"): CountingRule => ({
  counter,
  twist: "in the last iteration only",
  of: ({ iterations = [] }) => (iterations.length > 1 ? iterations.at(-1)?.[counter] : undefined),
});

/** The likeliest first. */
export const COUNTING_RULES: CountingRule[] = [
  { counter: "expanded", of: ({ expanded }) => expanded },
  { counter: "generated", of: ({ generated }) => generated },
  { counter: "enqueued", of: ({ enqueued }) => enqueued },
  { counter: "expanded", twist: "counting the goal", of: ({ expanded }) => expanded + 1 },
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
    // A goal that is tested on removal was enqueued, and is counted already.
    of: ({ enqueued, iterations }, { goalTest }) =>
      goalTest === "on-generation" && !iterations ? enqueued + 1 : undefined,
  },
  lastIteration("expanded"),
  lastIteration("generated"),
];
