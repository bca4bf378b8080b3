/** The formula that orders a search, and what it guarantees, in words. */
import type { Plan } from "../../pkg/tilestar.js";
import { decimal } from "./format.ts";

export function formula({ algo, alpha, applies }: Plan): string | undefined {
  if (algo === "greedy") return "f = h";
  if (algo === "ucs") return "f = g";
  if (!applies.includes("alpha")) return undefined;
  const term = (weight: number, name: string): string[] =>
    weight === 0 ? [] : [weight === 1 ? name : `${decimal(weight)}·${name}`];
  return `f = ${[...term(2 - alpha, "g"), ...term(alpha, "h")].join(" + ")}`;
}

const FORFEITS: Record<string, string> = {
  duplicates: "may miss the shortest path, because “keep first” drops a cheaper way to a board already reached",
  boundStep: "may miss the shortest path, because the bound can overshoot it",
};

export function promise({ guarantee }: Plan): string {
  switch (guarantee.kind) {
    case "shortest":
      return "always finds a shortest path";
    case "within":
      return `at most ${decimal(Math.ceil(guarantee.factor * 100 - 1e-9) / 100)} times the shortest path`;
    case "best-effort":
      return "the shortest path if it can be proven in time, or else the best found";
    case "none":
      return FORFEITS[guarantee.because] ?? "no promise about the path’s length";
  }
}
