/** What a finished comparison on one board comes to, in words. */
import { greatest, least } from "d3-array";
import { count, decimal, plural } from "../text/format.ts";
import type { Outcome } from "../text/outcome.ts";
import { type Comparison, excessOf, isSolved, type Trial } from "./comparison.ts";
import { type Disclosure, EVERYTHING } from "./disclosure.ts";

const generated = ({ result }: Trial): number => result?.stats.generated ?? 0;

function headline({ problems: [problem], trials }: Comparison, { lengths }: Disclosure): string {
  const best = least(trials.filter(isSolved), ({ result }) => result?.length);
  if (lengths && problem?.shortest !== undefined) return `The shortest path has ${plural(problem.shortest, "move")}`;
  if (!best) return "No search found a path";
  return lengths ? `The best path found has ${plural(best.result?.length ?? 0, "move")}` : "The searches have ended";
}

/** What qualifies the figures: searches that stopped short, a missing proof, and the solver's own notes. */
function caveats({ problems: [problem], trials }: Comparison, { lengths }: Disclosure): string[] {
  const limited = trials.filter(({ result }) => result?.status === "limit").length;
  return [
    lengths && problem?.shortest === undefined
      ? `The shortest is not proven, but has at least ${plural(problem?.lowerBound ?? 0, "move")}.`
      : "",
    limited > 0 ? `${limited} of the ${trials.length} searches stopped at a limit.` : "",
    ...new Set(trials.map(({ result }) => result?.note ?? "")),
  ];
}

/** A `finding` ranks the searches by their counts. */
const outcome = (comparison: Comparison, disclosure: Disclosure, finding = ""): Outcome => ({
  headline: headline(comparison, disclosure),
  detail: [disclosure.counts && finding, ...caveats(comparison, disclosure)].filter(Boolean).join(" "),
});

export function describeComparison(comparison: Comparison, disclosure = EVERYTHING): Outcome {
  const shortest = comparison.trials.filter((trial) => isSolved(trial) && excessOf(trial) === 0);
  const [best, worst] = [least(shortest, generated), greatest(shortest, generated)];
  if (!best || !worst) {
    const isProven = comparison.problems[0]?.shortest !== undefined;
    return outcome(comparison, disclosure, isProven && disclosure.lengths ? "None of these searches found it." : "");
  }
  const against =
    generated(worst) > generated(best) ? `; ${worst.settings.name} needed ${count(generated(worst))}` : "";
  const found = `${best.settings.name} found ${disclosure.lengths ? "it" : "a shortest path"}`;
  return outcome(comparison, disclosure, `${found} with ${plural(generated(best), "node")} generated${against}.`);
}

export function describeSweep(comparison: Comparison, disclosure: Disclosure): Outcome {
  const best = least(comparison.trials.filter(isSolved), generated);
  if (!best) return outcome(comparison, disclosure);
  const work = `${plural(generated(best), "node")} generated, for a path of ${plural(best.result?.length ?? 0, "move")}`;
  return outcome(comparison, disclosure, `Alpha ${decimal(best.settings.alpha)} does the least work: ${work}.`);
}

function againstShortest(excess: number | undefined, { lengths }: Disclosure): string {
  if (excess === undefined) return "";
  if (excess === 0) return " Its path is a shortest one.";
  return lengths ? ` Its path is ${plural(excess, "move")} over the shortest.` : " Its path is not a shortest one.";
}

/** How the first search did against the rest, if it found a path. */
export function describeFirstAgainstRest(
  { trials: [own, ...rivals] }: Comparison,
  disclosure: Disclosure,
): Outcome | undefined {
  if (!own || !isSolved(own)) return undefined;
  const beaten = rivals.filter((rival) => generated(rival) > generated(own)).length;
  const tied = rivals.filter((rival) => isSolved(rival) && generated(rival) === generated(own)).length;
  return {
    headline: disclosure.counts ? `Yours generates ${plural(generated(own), "node")}` : "Yours finds a path",
    detail: `It beats ${beaten || "none"} of the ${rivals.length} built-in heuristics${tied > 0 ? `, and ties with ${tied}` : ""}.${againstShortest(excessOf(own), disclosure)}`,
  };
}
