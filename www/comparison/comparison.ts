/**
 * Several searches on the same boards, with each board's optimum to hold them against. A search stays on one worker, where
 * slow ones take turns, so none holds up another and each is timed for its own slices only.
 */

import { greatest, group, mean } from "d3-array";
import type { Board, NamedGoal, SolveResult } from "../../pkg/tilestar.js";
import { PROVABLE_CELLS, TRAITS } from "../solver/catalogue.ts";
import type { JobControls } from "../solver/client.ts";
import type { SolveRequest } from "../solver/protocol.ts";
import { messageOf } from "../text/format.ts";
import { LIMITS } from "../text/labels.ts";
import { inPageWords } from "../text/refusals.ts";
import type { Progress } from "../ui/task.ts";
import { branchingFactor } from "./branching.ts";
import { memoryMbOf, runQueues, type Solver } from "./queue.ts";
import type { SearchSettings } from "./search-settings.ts";

/** For a board on which no search proves its path shortest. Beyond 4×4, a proof comes at once or hardly ever. */
const proofTimeMs = ({ tiles }: Board): number => (tiles.length <= PROVABLE_CELLS ? 5000 : 500);

/** A board's first search to end often proves what its proof would, so the proof waits up to this long for it. */
const HEAD_START_MS = 50;

export interface Problem {
  start: Board;
  goal: Board | NamedGoal;
  /** The fewest moves, once proven, whatever they cost. */
  shortest?: number;
  /** No path is shorter. */
  lowerBound?: number;
  /** Under costs: the least cost, once proven. */
  cheapest?: number;
  /** Under costs: no path is cheaper. */
  costBound?: number;
  /** Once a search has said so. */
  unsolvable?: boolean;
}

export interface Trial {
  problem: Problem;
  settings: SearchSettings;
  /** In place of the settings' own, where the comparison varies it. */
  moveOrder?: string;
  state: "waiting" | "running" | "ended";
  /** While running, the result so far. */
  result?: SolveResult;
  failure?: string;
  branching?: number;
}

export type Solve = (request: SolveRequest, controls: JobControls<SolveResult>) => Promise<SolveResult>;

export interface Running {
  /** Whether each search waits for a worker of its own, rather than taking turns with others. */
  inTurn?: boolean;
  /** For a search that `solve` cannot run. */
  special?: Map<SearchSettings, Solve>;
}

export interface Terms {
  /** What the moves cost, as a plan spells it. */
  cost?: string | null;
  /** The orders under which to run a search. With none, it runs once. */
  moveOrders?(settings: SearchSettings): string[];
}

export const isSolved = ({ state, result }: Trial): boolean => state === "ended" && result?.status === "solved";

/** A local search that can go no further has met no limit that could be raised. */
export const isStuck = ({ result }: Trial): boolean => result?.stoppedBy === "local-minimum";
export const isLimited = (trial: Trial): boolean => trial.result?.status === "limit" && !isStuck(trial);
/** Whether it searched an unsolvable board to the end, where parity alone takes no search. */
export const isExhausted = ({ result }: Trial): boolean =>
  result?.status === "unsolvable" && result.stats.generated > 0;

const hasCosts = ({ result }: Trial): boolean => result?.costBound !== undefined;

/** In cost, which is moves unless they have costs. */
export function excessOf(trial: Trial): number | undefined {
  const { problem, result } = trial;
  const optimum = hasCosts(trial) ? problem.cheapest : problem.shortest;
  return optimum === undefined || result?.cost == null ? undefined : result.cost - optimum;
}

/** A search that cannot prove its own path best may still be judged by another's proof. */
function verdictOnPath(trial: Trial): string {
  const { problem, result } = trial;
  const [excess, best] = [excessOf(trial), hasCosts(trial) ? "cheapest" : "shortest"];
  if (result?.optimal) return `Proven ${best}`;
  if (excess === undefined) return `Not proven ${best}`;
  if (excess === 0) return `${hasCosts(trial) ? "Cheapest" : "Shortest"} this time`;
  return result?.length === problem.shortest ? "Fewest moves, but not the cheapest" : `Not the ${best}`;
}

export function outcomeOf(trial: Trial): string {
  const { state, result, failure } = trial;
  if (state !== "ended") return state === "waiting" ? "" : result?.building ? "Building tables…" : "Searching…";
  if (!result) return failure ? "Failed" : "Cancelled";
  if (result.status === "solved") return verdictOnPath(trial);
  if (isStuck(trial)) return "Stuck on a local minimum";
  if (isExhausted(trial)) return "Ran out of boards";
  if (result.status === "limit")
    return `Stopped at ${result.stoppedBy ? `its ${LIMITS[result.stoppedBy]}` : "a limit"}`;
  return result.status === "unsolvable" ? "Unsolvable" : "Cancelled";
}

/** A student's own search, which no set-up selects, fails in the student's words and reports that itself. */
export const refusalOf = ({ failure, settings }: Trial): string | undefined =>
  failure && settings.setup && inPageWords(failure);

/** Over the trials that found a path, since the others' counts say only where they stopped. */
export const meanOf = (trials: Trial[], figure: (trial: Trial) => number | undefined): number | undefined =>
  mean(trials, (trial) => (isSolved(trial) ? figure(trial) : undefined));

function learn(problem: Problem, { optimal, cost, lowerBound, costBound, mending }: SolveResult): void {
  if (optimal && cost !== null) problem[costBound === undefined ? "shortest" : "cheapest"] = cost;
  if (costBound !== undefined) problem.costBound = Math.max(problem.costBound ?? 0, costBound);
  problem.unsolvable = mending !== undefined;
  problem.lowerBound = Math.max(problem.lowerBound ?? 0, lowerBound);
}

export class Comparison {
  /** Board by board. */
  readonly trials: Trial[];
  readonly cost?: string;
  ended = 0;
  private readonly queues: Map<SearchSettings, Trial[]>;

  constructor(
    readonly problems: Problem[],
    readonly searches: SearchSettings[],
    { cost, moveOrders }: Terms = {},
  ) {
    this.cost = cost ?? undefined;
    const runs = searches.flatMap((settings) => {
      const orders = moveOrders?.(settings) ?? [];
      return orders.length > 0 ? orders.map((moveOrder) => ({ settings, moveOrder })) : [{ settings }];
    });
    this.trials = problems.flatMap((problem) => runs.map((run): Trial => ({ problem, ...run, state: "waiting" })));
    this.queues = group(this.trials, ({ settings }) => settings);
  }

  /** What the best path is called. */
  get superlative(): string {
    return this.cost ? "cheapest" : "shortest";
  }

  trialsOf(settings: SearchSettings): Trial[] {
    return this.queues.get(settings) ?? [];
  }

  /** Each search works through the boards in a queue of its own, and so do the proofs. */
  async run(solver: Solver, progress: Progress, { inTurn, special }: Running = {}): Promise<void> {
    // From the last, which is the most informed and so the soonest done.
    const queues = inTurn ? [this.trials.toReversed()] : [...this.queues.values()];
    const workers = solver.workersFor(this.memoryMb(queues));
    const solve: Solve = async (request, controls) =>
      (await solver.run("solve", { ...request, omitsSteps: true }, { ...controls, workers })).result;
    const heard = new Map<Problem, () => void>();
    const attempts = queues.map((queue) =>
      queue.map((trial) => async () => {
        await this.attempt(trial, special?.get(trial.settings) ?? solve, progress);
        heard.get(trial.problem)?.();
      }),
    );
    const proofs = this.problems.map((problem) => async () => {
      if (problem.lowerBound === undefined) {
        await new Promise<void>((resume) => {
          heard.set(problem, resume);
          setTimeout(resume, HEAD_START_MS);
        });
      }
      await this.prove(problem, solve, progress);
    });
    await runQueues([...attempts, proofs], workers, progress.signal);
  }

  /** Every queue may come to the same worker, whose memory never shrinks afterwards. */
  private memoryMb(queues: Trial[][]): number {
    const largest = greatest(this.problems, ({ start }) => start.tiles.length);
    return queues.reduce(
      (sum, [first]) =>
        sum +
        (largest && first && !TRAITS[first.settings.algo].memoryless
          ? memoryMbOf(largest.start, first.settings.options)
          : 0),
      0,
    );
  }

  private async attempt(trial: Trial, solve: Solve, { signal, changed }: Progress): Promise<void> {
    const { problem, settings, moveOrder } = trial;
    const { algo, alpha } = settings;
    const options = moveOrder ? { ...settings.options, moveOrder } : settings.options;
    const onProgress = (result: SolveResult): void => {
      trial.result = result;
      changed();
    };
    trial.state = "running";
    try {
      const result = await solve(
        { start: problem.start, goal: problem.goal, algo, alpha, options },
        { signal, onProgress },
      );
      trial.result = result;
      trial.branching = branchingFactor(result.stats.generated, result.length ?? 0);
      learn(problem, result);
    } catch (error) {
      trial.result = undefined;
      // Some searches can be stopped only by being ended, which is no failure of theirs.
      if (!signal.aborted) trial.failure = messageOf(error);
    }
    trial.state = "ended";
    this.ended += 1;
    changed();
  }

  /** Under costs there are two things to prove, since the cheapest path need not have the fewest moves. */
  private async prove(problem: Problem, solve: Solve, { signal, changed }: Progress): Promise<void> {
    for (const cost of new Set([this.cost, undefined])) {
      if (signal.aborted) return;
      if ((cost ? problem.cheapest : problem.shortest) !== undefined) continue;
      const { start, goal } = problem;
      const options = { cost, timeLimitMs: proofTimeMs(start) };
      // Whatever is wrong with a board is reported by its trials.
      const result = await solve({ start, goal, options }, { signal }).catch(() => undefined);
      if (result) learn(problem, result);
      changed();
    }
  }
}
