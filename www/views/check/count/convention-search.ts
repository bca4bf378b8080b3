/** Tries every combination of conventions, to find those that give a claimed node count. */
import { group, groups, min } from "d3-array";
import type { Conventions, Plan, Preset, SolveResult } from "../../../../pkg/tilestar.js";
import type { Solve } from "../../../comparison/comparison.ts";
import type { Puzzle } from "../../../setup/puzzle.ts";
import type { Rules } from "../../../solver/rules.ts";
import { type Counter, DUPLICATES, GOAL_TESTS, MOVE_ORDERS, PRESETS, TIE_BREAKS } from "../../../text/labels.ts";
import type { Progress } from "../../../ui/task.ts";
import { COUNTING_RULES, type CountingRule } from "./counting-rules.ts";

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

/** A known course's conventions are likelier than a chance match, so they move up this many counting rules. */
const PRESET_PRECEDENCE = 3.5;

type Choice = Partial<Conventions> & { preset?: Preset };

interface Run {
  conventions: Conventions;
  result: SolveResult;
}

/** Every combination of these choices gives `count` under this counting rule. */
export interface Explanation {
  choices: Record<Convention, string[]>;
  rule: CountingRule;
  count: number;
  /** Of the path that they find. */
  length: number;
  /** One of the combinations. */
  example: Conventions;
  /** Those that are among the combinations. */
  presets: Preset[];
}

export class ConventionSearch {
  /** Those that differ for this algorithm, with the puzzle's own first. */
  readonly combinations: Conventions[];
  readonly runs: Run[] = [];
  /** By their conventions, as JSON. */
  private readonly presets: Map<string, Preset[]>;

  constructor(
    private readonly rules: Rules,
    private readonly puzzle: Puzzle,
    readonly claim: number,
    private readonly counter?: Counter,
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
  }

  /** The count under the puzzle's own conventions. */
  get own(): SolveResult | undefined {
    return this.runs[0]?.result;
  }

  get shortest(): number | undefined {
    return this.runs.find(({ result }) => result.optimal)?.result.moves.length;
  }

  /** Searches that time or memory ended before they were known to pass the claim. */
  get undecided(): number {
    return this.runs.filter(({ result }) => result.status === "limit" && result.stats.generated < OVERRUN * this.claim)
      .length;
  }

  /** Whether “keep first” costs this algorithm its guarantee. */
  get forfeitsByKeepingFirst(): boolean {
    return this.planWith({ duplicates: "keep-first" }).forfeited;
  }

  /** The values of a convention that were worth trying. */
  valuesOf(key: Convention): string[] {
    return [...new Set(this.combinations.map((conventions) => conventions[key]))];
  }

  async run(solve: Solve, { signal, changed }: Progress): Promise<void> {
    const { request } = this.puzzle;
    for (const conventions of this.combinations) {
      // A claim that is far too low still has nearest counts, which lie around our own.
      const reach = this.own?.status === "solved" ? 2 * this.own.stats.generated : 0;
      const maxNodes = this.own ? Math.max(OVERRUN * this.claim, reach) + 100 : request.options?.maxNodes;
      const result = await solve({ ...request, options: { ...request.options, ...conventions, maxNodes } }, { signal });
      if (signal.aborted) return;
      this.runs.push({ conventions, result });
      changed();
    }
  }

  /** Those that give the claim or, if none does, the count nearest to it. The likeliest come first. */
  explanations(): Explanation[] {
    const countingRules = COUNTING_RULES.filter(({ counter }) => !this.counter || counter === this.counter);
    const counts = this.runs
      .filter(({ result }) => result.status === "solved")
      .flatMap((run) =>
        countingRules.map((rule) => ({
          ...run,
          rule,
          count: rule.of(run.result.stats, run.conventions) ?? Number.NaN,
        })),
      );
    const gap = min(counts, ({ count }) => Math.abs(count - this.claim));
    const singles = counts
      .filter(({ count }) => Math.abs(count - this.claim) === gap)
      .map(
        ({ conventions, result, rule, count }): Explanation => ({
          choices: Object.fromEntries(CONVENTIONS.map((key) => [key, [conventions[key]]])) as Explanation["choices"],
          rule,
          count,
          length: result.moves.length,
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
    const { start, goal, algo, alpha } = this.puzzle.plan;
    return this.rules.plan(start, goal, algo, alpha, options);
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
  const rest = ({ choices, rule, count, length }: Explanation): string =>
    JSON.stringify([
      CONVENTIONS.map((other) => (other === key ? [] : choices[other])),
      COUNTING_RULES.indexOf(rule),
      count,
      length,
    ]);
  return groups(explanations, rest).map(([, alike]) => {
    const values = Object.keys(CHOICES[key]).filter((value) =>
      alike.some(({ choices }) => choices[key].includes(value)),
    );
    const first = alike[0] as Explanation;
    return { ...first, choices: { ...first.choices, [key]: values }, presets: alike.flatMap(({ presets }) => presets) };
  });
}
