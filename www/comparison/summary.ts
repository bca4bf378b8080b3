/** What a finished comparison on one board comes to, in words. */
import { greatest, least } from "d3-array";
import { TRAITS } from "../solver/catalogue.ts";
import { count, decimal, plural } from "../text/format.ts";
import type { Outcome } from "../text/outcome.ts";
import { type Comparison, excessOf, isExhausted, isLimited, isSolved, isStuck, type Trial } from "./comparison.ts";
import { type Disclosure, EVERYTHING } from "./disclosure.ts";

const generated = ({ result }: Trial): number => result?.stats.generated ?? 0;
const costOf = ({ result }: Trial): number => result?.cost ?? 0;
const lengthOf = ({ result }: Trial): number => result?.length ?? 0;
const isOptimal = (trial: Trial): boolean => isSolved(trial) && excessOf(trial) === 0;
const optimumOf = ({ cost, problems: [problem] }: Comparison): number | undefined =>
  cost ? problem?.cheapest : problem?.shortest;

/** What a path comes to, as the rest of a sentence about it. */
const measure = ({ cost }: Comparison, amount = 0, bound = ""): string =>
  cost ? `costs ${bound}${count(amount)}` : `has ${bound}${plural(amount, "move")}`;

function headline(comparison: Comparison, { lengths }: Disclosure): string {
  const { problems, trials, superlative } = comparison;
  const [best, optimum] = [least(trials.filter(isSolved), costOf), optimumOf(comparison)];
  if (problems[0]?.unsolvable) return "Unsolvable";
  if (lengths && optimum !== undefined) return `The ${superlative} path ${measure(comparison, optimum)}`;
  if (!best) return "No search found a path";
  return lengths ? `The best path found ${measure(comparison, costOf(best))}` : "The searches have ended";
}

/** The lesson of costs: a search that goes by moves finds the fewest, and may still pay more. */
function fewestAgainstCheapest({ cost, problems: [problem], trials }: Comparison, { lengths }: Disclosure): string {
  const heedless = trials.filter(({ settings }) => cost && TRAITS[settings.algo].ignoresCosts);
  const fewest = heedless.filter((trial) => isSolved(trial) && lengthOf(trial) === problem?.shortest);
  const dearest = greatest(fewest, costOf);
  const excess = dearest && excessOf(dearest);
  if (!dearest || excess === undefined || !lengths) {
    const names = heedless.map(({ settings }) => settings.name);
    const verbs = names.length === 1 ? "counts moves and ignores" : "count moves and ignore";
    return names.length > 0 ? `${new Intl.ListFormat("en-GB").format(names)} ${verbs} their costs.` : "";
  }
  const found = `${dearest.settings.name} ignores costs: its path has the fewest moves, ${count(lengthOf(dearest))},`;
  return excess > 0 ? `${found} but costs ${count(costOf(dearest))}.` : `${found} and happens to be a cheapest too.`;
}

function withoutProof(comparison: Comparison, { lengths }: Disclosure): string {
  const {
    cost,
    problems: [problem],
    superlative,
  } = comparison;
  if (!lengths || problem?.unsolvable || optimumOf(comparison) !== undefined) return "";
  const bound = cost ? problem?.costBound : problem?.lowerBound;
  return `The ${superlative} is not proven, but ${measure(comparison, bound, "at least ")}.`;
}

/** What qualifies the figures: a missing proof, searches that stopped short, and the solver's own notes. */
function caveats(comparison: Comparison, disclosure: Disclosure): string[] {
  const { cost, trials } = comparison;
  const share = (holds: (trial: Trial) => boolean, ending: string): string => {
    const { length } = trials.filter(holds);
    if (length === 0) return "";
    return `${trials.length === 1 ? "The search" : `${length} of the ${trials.length} searches`} ${ending}.`;
  };
  const expanded = least(trials.filter(isExhausted).map(({ result }) => result?.stats.expanded ?? 0)) ?? 0;
  // The note of a search that ignores costs says only that, and without naming it.
  const noted = trials.filter(({ settings }) => !(cost && TRAITS[settings.algo].ignoresCosts));
  return [
    withoutProof(comparison, disclosure),
    share(
      isExhausted,
      `ran out of boards${disclosure.counts ? `, which takes ${count(expanded)} expansions or more` : ""}`,
    ),
    share(isLimited, "stopped at a limit"),
    share(isStuck, "got stuck on a local minimum, where no move lowers h"),
    ...new Set(noted.map(({ result }) => result?.note ?? "")),
  ];
}

/** A `finding` ranks the searches by their counts. */
const outcome = (comparison: Comparison, disclosure: Disclosure, finding = ""): Outcome => ({
  headline: headline(comparison, disclosure),
  detail: [
    fewestAgainstCheapest(comparison, disclosure),
    disclosure.counts && finding,
    ...caveats(comparison, disclosure),
  ]
    .filter(Boolean)
    .join(" "),
});

export function describeComparison(comparison: Comparison, disclosure = EVERYTHING): Outcome {
  const optimal = comparison.trials.filter(isOptimal);
  const [best, worst] = [least(optimal, generated), greatest(optimal, generated)];
  if (!best || !worst) {
    const isProven = optimumOf(comparison) !== undefined;
    return outcome(
      comparison,
      disclosure,
      isProven && disclosure.lengths
        ? `None of these searches found ${comparison.cost ? "a cheapest path" : "it"}.`
        : "",
    );
  }
  const against =
    generated(worst) > generated(best) ? `; ${worst.settings.name} needed ${count(generated(worst))}` : "";
  const found = `${best.settings.name} found ${disclosure.lengths && !comparison.cost ? "it" : `a ${comparison.superlative} path`}`;
  return outcome(comparison, disclosure, `${found} with ${plural(generated(best), "node")} generated${against}.`);
}

export function describeSweep(comparison: Comparison, disclosure: Disclosure): Outcome {
  const best = least(comparison.trials.filter(isSolved), generated);
  if (!best) return outcome(comparison, disclosure);
  const work = `${plural(generated(best), "node")} generated, for a path of ${plural(best.result?.length ?? 0, "move")}${comparison.cost ? ` that costs ${count(costOf(best))}` : ""}`;
  return outcome(comparison, disclosure, `Alpha ${decimal(best.settings.alpha)} does the least work: ${work}.`);
}

function againstOptimum(
  { cost, superlative }: Comparison,
  excess: number | undefined,
  { lengths }: Disclosure,
): string {
  if (excess === undefined) return "";
  if (excess === 0 || !lengths) return ` Its path is ${excess === 0 ? "" : "not "}a ${superlative} one.`;
  return ` Its path ${cost ? `costs ${count(excess)}` : `is ${plural(excess, "move")}`} over the ${superlative}.`;
}

/** How the first search did against the rest, if it found a path. */
export function describeFirstAgainstRest(comparison: Comparison, disclosure: Disclosure): Outcome | undefined {
  const [own, ...rivals] = comparison.trials;
  if (!own || !isSolved(own)) return undefined;
  const beaten = rivals.filter((rival) => generated(rival) > generated(own)).length;
  const tied = rivals.filter((rival) => isSolved(rival) && generated(rival) === generated(own)).length;
  return {
    headline: disclosure.counts ? `Yours generates ${plural(generated(own), "node")}` : "Yours finds a path",
    detail: `It beats ${beaten || "none"} of the ${rivals.length} built-in heuristics${tied > 0 ? `, and ties with ${tied}` : ""}.${againstOptimum(comparison, excessOf(own), disclosure)}`,
  };
}
