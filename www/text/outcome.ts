/** A search's state as a headline and a line of detail. */
import type { SolveResult } from "../../pkg/tilestar.js";
import { count, plural, roughly, sentence } from "./format.ts";

export interface Outcome {
  headline: string;
  detail: string;
}

export const UNSOLVABLE: Outcome = { headline: "Unsolvable", detail: "Parity rules it out, so no search is needed." };

const floor = ({ lowerBound }: SolveResult): string => `none is shorter than ${count(lowerBound)}`;
const bestSoFar = (result: SolveResult): string =>
  `the best path so far has ${plural(result.length ?? 0, "move")}, and ${floor(result)}`;

export function describeProgress(result?: SolveResult): Outcome {
  if (!result) return { headline: "Searching…", detail: "" };
  if (result.building) {
    const { tables, fraction } = result.building;
    const detail = `${Math.floor(fraction * 100)}% of the ${tables} tables, which later searches reuse.`;
    return { headline: "Building tables…", detail };
  }
  const { generated, elapsedMs } = result.stats;
  const rate = `${roughly((generated / Math.max(elapsedMs, 1)) * 1000)} nodes a second`;
  const bounds = result.status === "solved" ? bestSoFar(result) : `no path is shorter than ${count(result.lowerBound)}`;
  return { headline: "Searching…", detail: `${rate}; ${bounds}.` };
}

/** For a search whose path is the news, rather than how fast it is working. */
export function describeShortening(result?: SolveResult): Outcome {
  if (result?.status !== "solved") return describeProgress(result);
  return { headline: plural(result.length ?? 0, "move"), detail: `Shortening; ${floor(result)}.` };
}

/** A search that holds a path calls itself solved even when it is cut short. */
export function describeCancelled(result?: SolveResult): Outcome {
  if (!result) return { headline: "Cancelled", detail: "" };
  if (result.status !== "solved" || result.optimal) return describeResult(result);
  return { headline: "Cancelled", detail: sentence(bestSoFar(result)) };
}

export function describeResult(result: SolveResult): Outcome {
  switch (result.status) {
    case "solved": {
      const unproven =
        result.lowerBound === result.length
          ? "These settings cannot prove it shortest."
          : `Not proven shortest; ${floor(result)}.`;
      return {
        headline: plural(result.length ?? 0, "move"),
        detail: result.optimal ? "Proven the shortest possible." : unproven,
      };
    }
    case "unsolvable":
      return UNSOLVABLE;
    case "limit":
      return { headline: "Stopped at a limit", detail: `No path yet; ${floor(result)}.` };
    case "cancelled":
      return { headline: "Cancelled", detail: `No path yet; ${floor(result)}.` };
  }
}

function comparedWith(moves: number, { length, optimal }: SolveResult): string {
  if (length === null) return "";
  if (optimal) return length === moves ? ", the shortest possible" : `; the shortest is ${count(length)}`;
  return length < moves ? `; the solver found ${count(length)}` : "; the solver’s quick try did no better";
}

/** A game won by hand, against the solver's result for the same start once there is one. */
export const describeWin = (moves: number, rival?: SolveResult): Outcome => ({
  headline: "You did it!",
  detail: `Finished in ${plural(moves, "move")}${rival ? comparedWith(moves, rival) : ""}.`,
});

/** What to say before anything has happened, given what the author allows. */
export function invitation(canPlay: boolean, canSolve: boolean): Outcome {
  if (!canPlay) return { headline: "Ready", detail: canSolve ? "Let the solver find the way." : "" };
  return {
    headline: "Your turn",
    detail: canSolve ? "Slide the tiles, or let the solver find the way." : "Slide every tile home.",
  };
}
