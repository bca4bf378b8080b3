/** Tries every combination of conventions, to find those that give a claimed node count. */
import { group, groups } from "d3-array";
import type { Conventions, Plan, Preset, SolveResult } from "../../../../pkg/tilestar.js";
import { memoryMbOf, runQueues, type Solver } from "../../../comparison/queue.ts";
import type { Puzzle } from "../../../setup/puzzle.ts";
import { TRAITS } from "../../../solver/catalogue.ts";
import * as rules from "../../../solver/rules.ts";
import { type Counter, DUPLICATES, GOAL_TESTS, MOVE_ORDERS, PRESETS, TIE_BREAKS } from "../../../text/labels.ts";
import type { Progress } from "../../../ui/task.ts";
import { COUNTING_RULES, type CountingRule, rulesFor } from "./counting-rules.ts";

export type Convention = keyof Conventions;

export const CHOICES: Record<Convention, Record<string, string>> = {
  moveOrder: MOVE_ORDERS,
  tieBreak: TIE_BREAKS,
  duplicates: DUPLICATES,
  goalTest: GOAL_TESTS,
};
const CONVENTIONS = Object.keys(CHOICES) as Convention[];

/**
 * A node has at most four children, so a search that generates this many times the claim is well past it by every
 * count of the whole search. Stopping it there keeps the searches that remember nothing from running away.
 */
const OVERRUN = 5;

/**
 * A deepening search's last pass can be small however long the others were, and annealing may try any number of children
 * for one expansion. So they get at least this many nodes.
 */
const DEEPENING_NODES = 1_000_000;

/** A known course's conventions are likelier than a chance match, so they move up this many counting rules. */
const PRESET_PRECEDENCE = 3.5;

type Choice = Partial<Conventions> & { preset?: Preset };

/** The search under one combination of conventions. */
interface Tried {
  conventions: Conventions;
  result: SolveResult;
  /** Whether its node limit was the one that this search sets, and not the user's. */
  isCapped: boolean;
}

/** A search that runs out of boards, of depth or of better children has its final counts, though it has no path. */
export const hasEnded = ({ status, stoppedBy }: SolveResult): boolean =>
  status === "solved" || status === "unsolvable" || stoppedBy === "depth" || stoppedBy === "local-minimum";

/** Every combination of these choices gives the claim under this counting rule. */
export interface Explanation {
  choices: Record<Convention, string[]>;
  rule: CountingRule;
  count: number;
  /** Of the path that they find, if they find one. */
  length: number | null;
  cost: number | null;
  /** One of the combinations. */
  example: Conventions;
  /** Those that are among the combinations. */
  presets: Preset[];
}

export class ConventionSearch {
  /** Those that differ for this algorithm, with the puzzle's own first. */
  readonly combinations: Conventions[];
  readonly tried: Tried[] = [];
  /** By their conventions, as JSON. */
  private readonly presets: Map<string, Preset[]>;
  private readonly countingRules: CountingRule[];

  constructor(
    private readonly puzzle: Puzzle,
    readonly claim: number,
    counter?: Counter,
  ) {
    const { conventions, applies } = puzzle.plan;
    let all = [conventions];
    for (const key of CONVENTIONS.filter((name) => applies.includes(name))) {
      all = Object.keys(CHOICES[key]).flatMap((value) => all.map((others) => ({ ...others, [key]: value })));
    }
    // The solver says what each comes to, since a deepening search cannot follow every rule for duplicates.
    const settled = [conventions, ...all.map((wanted) => this.settle(wanted))];
    this.combinations = [...new Map(settled.map((each) => [JSON.stringify(each), each])).values()];
    this.presets = this.findPresets();
    this.countingRules = rulesFor(puzzle.plan).filter((rule) => !counter || rule.counter === counter);
  }

  /** The count under the puzzle's own conventions. */
  get own(): SolveResult | undefined {
    return this.tried[0]?.result;
  }

  get plan(): Plan {
    return this.puzzle.plan;
  }

  /** The least cost, which without move costs is the fewest moves. */
  get least(): number | undefined {
    return this.tried.find(({ result }) => result.optimal)?.result.cost ?? undefined;
  }

  /** The searches that were cut off before they had provably passed the claim by every counting rule. */
  get doubts(): Tried[] {
    const mightGive = ({ stats, lowerBound }: SolveResult, { counter, restarts }: CountingRule): boolean =>
      // A last pass has a node for each move at least, and no other rule takes off more than one.
      restarts ? this.deepens && lowerBound <= this.claim : stats[counter] - 1 <= this.claim;
    return this.tried.filter(
      ({ result }) => !hasEnded(result) && this.countingRules.some((rule) => mightGive(result, rule)),
    );
  }

  /** Whether a limit that the user can raise left a doubt. */
  get metOwnLimit(): boolean {
    return this.doubts.some(({ result, isCapped }) => !isCapped || result.stoppedBy !== "nodes");
  }

  get hasTies(): boolean {
    return this.puzzle.plan.applies.includes("tieBreak");
  }

  private get deepens(): boolean {
    return TRAITS[this.puzzle.plan.algo].deepens;
  }

  /** Whether “keep first” costs this algorithm its guarantee. */
  get forfeitsByKeepingFirst(): boolean {
    return this.planWith({ duplicates: "keep-first" }).forfeited;
  }

  /** The values of a convention that were worth trying. */
  valuesOf(key: Convention): string[] {
    return [...new Set(this.combinations.map((conventions) => conventions[key]))];
  }

  async run(solver: Solver, { signal, changed }: Progress): Promise<void> {
    const { request } = this.puzzle;
    const limit = request.options?.maxNodes;
    const cap = Math.max(
      OVERRUN * this.claim + 100,
      this.deepens || this.plan.algo === "annealing" ? DEEPENING_NODES : 0,
    );
    const workers = solver.workersFor(memoryMbOf(this.plan.start, request.options));
    const ended: Tried[] = [];
    const queue = this.combinations.map((conventions, index) => async () => {
      // The first has the puzzle's own conventions and is never capped, since its counts are shown.
      const isCapped = index > 0 && cap < (limit ?? Number.POSITIVE_INFINITY);
      const options = { ...request.options, ...conventions, maxNodes: isCapped ? cap : limit };
      const { result } = await solver.run("solve", { ...request, options, omitsSteps: true }, { signal, workers });
      if (signal.aborted) return;
      ended[index] = { conventions, result, isCapped };
      // Results are listed in the order of the combinations, whichever search ends first.
      for (let next = ended[this.tried.length]; next; next = ended[this.tried.length]) this.tried.push(next);
      changed();
    });
    await runQueues([queue], workers, signal);
  }

  /** Those that give the claim. The likeliest come first. */
  explanations(): Explanation[] {
    const singles = this.tried
      .filter(({ result }) => hasEnded(result))
      .flatMap((run) => this.countingRules.map((rule) => ({ ...run, rule })))
      .filter(({ rule, result }) => !rule.needsGoal || result.status === "solved")
      .filter(({ rule, result, conventions }) => rule.of(result.stats, conventions) === this.claim)
      .map(
        ({ conventions, result, rule }): Explanation => ({
          choices: Object.fromEntries(CONVENTIONS.map((key) => [key, [conventions[key]]])) as Explanation["choices"],
          rule,
          count: this.claim,
          length: result.length,
          cost: result.cost,
          example: conventions,
          presets: this.presets.get(JSON.stringify(conventions)) ?? [],
        }),
      );
    const rank = ({ rule, presets, example }: Explanation): number =>
      COUNTING_RULES.indexOf(rule) -
      (presets.length > 0 ? PRESET_PRECEDENCE : 0) -
      (example === this.combinations[0] ? COUNTING_RULES.length : 0);
    return CONVENTIONS.reduce(
      merge,
      singles.sort((first, second) => rank(first) - rank(second)),
    );
  }

  private planWith(options: Choice): Plan {
    const { start, goal, algo, alpha, cost } = this.puzzle.plan;
    return rules.plan(start, goal, algo, alpha, { ...options, cost: cost ?? undefined });
  }

  private settle(options: Choice): Conventions {
    return this.planWith(options).conventions;
  }

  private findPresets(): Map<string, Preset[]> {
    const { conventions, applies } = this.puzzle.plan;
    const idle = applies.includes("tieBreak") ? {} : { tieBreak: conventions.tieBreak };
    const usual = JSON.stringify(this.settle(idle));
    const presets = group(Object.keys(PRESETS) as Preset[], (preset) =>
      JSON.stringify(this.settle({ preset, ...idle })),
    );
    // A preset that changes nothing for this algorithm explains nothing.
    presets.delete(usual);
    return presets;
  }
}

/** Joins the explanations that differ in `key` alone. */
function merge(explanations: Explanation[], key: Convention): Explanation[] {
  const rest = ({ choices, rule, length, cost }: Explanation): string =>
    JSON.stringify([
      CONVENTIONS.map((other) => (other === key ? [] : choices[other])),
      COUNTING_RULES.indexOf(rule),
      length,
      cost,
    ]);
  return groups(explanations, rest).map(([, alike]) => {
    const values = Object.keys(CHOICES[key]).filter((value) =>
      alike.some(({ choices }) => choices[key].includes(value)),
    );
    const first = alike[0] as Explanation;
    return { ...first, choices: { ...first.choices, [key]: values }, presets: alike.flatMap(({ presets }) => presets) };
  });
}
