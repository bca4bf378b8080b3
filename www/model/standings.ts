/** What a finished contest on one board comes to, in words. */
import { greatest, least } from "d3-array";
import { type Contest, excessOf, isSolved, type Trial } from "./contest.ts";
import { count, decimal, plural } from "./format.ts";
import type { Outcome } from "./outcome.ts";

const generated = ({ result }: Trial): number => result?.stats.generated ?? 0;

function headline({ problems: [problem], trials }: Contest): string {
  if (problem?.shortest !== undefined) return `The shortest path has ${plural(problem.shortest, "move")}`;
  const best = least(trials.filter(isSolved), ({ result }) => result?.length);
  return best ? `The best path found has ${plural(best.result?.length ?? 0, "move")}` : "No search found a path";
}

const LIMIT_ADVICE = "Raise the limits under “Conventions and limits”, or try an easier board.";

export function describeComparison(contest: Contest): Outcome {
  const shortest = contest.trials.filter((trial) => isSolved(trial) && excessOf(trial) === 0);
  const [best, worst] = [least(shortest, generated), greatest(shortest, generated)];
  if (!best || !worst) {
    const unmatched =
      contest.problems[0]?.shortest === undefined ? "None is proven shortest." : "None of these searches found it.";
    return {
      headline: headline(contest),
      detail: `${unmatched} ${contest.trials.every(isSolved) ? "" : LIMIT_ADVICE}`,
    };
  }
  const against =
    generated(worst) > generated(best) ? `; ${worst.contender.name} needed ${count(generated(worst))}` : "";
  return {
    headline: headline(contest),
    detail: `${best.contender.name} found it with ${plural(generated(best), "node")} generated${against}.`,
  };
}

export function describeSweep(contest: Contest): Outcome {
  const best = least(contest.trials.filter(isSolved), generated);
  const detail = best
    ? `Alpha ${decimal(best.contender.alpha)} does the least work: ${plural(generated(best), "node")} generated, for a path of ${plural(best.result?.length ?? 0, "move")}.`
    : LIMIT_ADVICE;
  return { headline: headline(contest), detail };
}

/** How the first contender did against the rest, if it found a path. */
export function describeEntrant({ trials: [own, ...rivals] }: Contest): Outcome | undefined {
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
