/** A log's verdict in words, which claim no more than was checked. */
import type { LogCause, LogFaultKind, LogVerdict } from "../../../../pkg/tilestar.js";
import { count, plural } from "../../../text/format.ts";
import type { Outcome } from "../../../text/outcome.ts";

const FAULTS: Record<LogFaultKind, string> = {
  "not-reached": "A board that was not reached",
  "wrong-g": "A wrong g",
  "wrong-h": "A wrong h",
  "wrong-f": "A wrong f",
  "out-of-order": "A step out of order",
};

/** These are mistakes only under the present set-up. Some courses ask for just that. */
const SETTINGS: Partial<Record<LogCause, string>> = {
  "wrong-goal": "that goal",
  "other-heuristic": "that heuristic",
  "ordered-by-h": "the greedy search",
  "ordered-by-g": "uniform cost",
  "ordered-by-sum": "A* with an alpha of 1",
  "cheaper-path-dropped": "“Keep first” under Conventions",
};

const list = (words: string[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat("en-GB", { type }).format(words);

export function describeLog({ fault, expansions, endsOnGoal, isDepthFirst, values }: LogVerdict): Outcome {
  if (fault) return { headline: FAULTS[fault.kind], detail: fault.message };
  const ending = endsOnGoal ? "then the goal" : "and the log ends before the goal";
  const checked = list(["each move", isDepthFirst ? "the path" : "the order", ...values], "conjunction");
  return {
    headline: isDepthFirst ? "Every step follows its path" : "Every step is right",
    detail: `${plural(expansions, "expansion")}, ${ending}. Checked: ${checked}.`,
  };
}

/** What was left out of the check, and what might overturn it. */
export function caveats({ fault, values, isDepthFirst, ignoredBoards, firstIgnoredLine }: LogVerdict): string[] {
  const settings = fault?.causes.flatMap((cause) => SETTINGS[cause] ?? []) ?? [];
  return [
    settings.length > 0 &&
      `If that is what your course asks for, choose ${list(settings, "disjunction")} and check again.`,
    !fault && isDepthFirst && "A depth-first search is not checked for children that it left out, nor for its bounds.",
    values.length === 0 &&
      fault?.step !== 1 &&
      "No g, h or f was found. Label them, as in g=3 h=7, to have them checked too.",
    firstIgnoredLine !== null &&
      `Not taken as steps: ${plural(ignoredBoards, "board")}, from line ${count(firstIgnoredLine)} on. Titles, children and a final solution are left out.`,
  ].filter((text) => text !== false);
}
