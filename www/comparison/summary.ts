/** What a finished comparison on one board comes to, in words. */
import { greatest, least } from "d3-array";
import { count, decimal, plural } from "../text/format.ts";
import type { Outcome } from "../text/outcome.ts";
import { type Comparison, excessOf, isSolved, type Trial } from "./comparison.ts";

const generated = ({ result }: Trial): number => result?.stats.generated ?? 0;

function headline({ problems: [problem], trials }: Comparison): string {
  if (problem?.shortest !== undefined) return `The shortest path has ${plural(problem.shortest, "move")}`;
  const best = least(trials.filter(isSolved), ({ result }) => result?.length);
  return best ? `The best path found has ${plural(best.result?.length ?? 0, "move")}` : "No search found a path";
}

/** What qualifies the figures: searches that stopped short, a missing proof, and the solver's own notes. */
function caveats({ problems: [problem], trials }: Comparison): string[] {
  const limited = trials.filter(({ result }) => result?.status === "limit").length;
  return [
    problem?.shortest === undefined
      ? `The shortest is not proven, but has at least ${plural(problem?.lowerBound ?? 0, "move")}.`
      : "",
    limited > 0 ? `${limited} of the ${trials.length} searches stopped at a limit.` : "",
    ...new Set(trials.map(({ result }) => result?.note ?? "")),
  ];
}

const outcome = (comparison: Comparison, finding: string): Outcome => ({
  headline: headline(comparison),
  detail: [finding, ...caveats(comparison)].filter(Boolean).join(" "),
});

export function describeComparison(comparison: Comparison): Outcome {
  const shortest = comparison.trials.filter((trial) => isSolved(trial) && excessOf(trial) === 0);
  const [best, worst] = [least(shortest, generated), greatest(shortest, generated)];
  if (!best || !worst)
    return outcome(
      comparison,
      comparison.problems[0]?.shortest === undefined ? "" : "None of these searches found it.",
    );
  const against =
    generated(worst) > generated(best) ? `; ${worst.settings.name} needed ${count(generated(worst))}` : "";
  return outcome(
    comparison,
    `${best.settings.name} found it with ${plural(generated(best), "node")} generated${against}.`,
  );
}

export function describeSweep(comparison: Comparison): Outcome {
  const best = least(comparison.trials.filter(isSolved), generated);
  if (!best) return outcome(comparison, "");
  const work = `${plural(generated(best), "node")} generated, for a path of ${plural(best.result?.length ?? 0, "move")}`;
  return outcome(comparison, `Alpha ${decimal(best.settings.alpha)} does the least work: ${work}.`);
}

/** How the first search did against the rest, if it found a path. */
export function describeFirstAgainstRest({ trials: [own, ...rivals] }: Comparison): Outcome | undefined {
  if (!own || !isSolved(own)) return undefined;
  const beaten = rivals.filter((rival) => generated(rival) > generated(own)).length;
  const tied = rivals.filter((rival) => isSolved(rival) && generated(rival) === generated(own)).length;
  const excess = excessOf(own);
  const path =
    excess === undefined
      ? ""
      : excess > 0
        ? ` Its path is ${plural(excess, "move")} over the shortest.`
        : " Its path is a shortest one.";
  return {
    headline: `Yours generates ${plural(generated(own), "node")}`,
    detail: `It beats ${beaten || "none"} of the ${rivals.length} built-in heuristics${tied > 0 ? `, and ties with ${tied}` : ""}.${path}`,
  };
}
