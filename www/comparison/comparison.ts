/** Several searches on the same boards, with each board's optimum to hold them against. */

import { group, mean } from "d3-array";
import type { Board, NamedGoal, SolveResult } from "../../pkg/tilestar.js";
import { PROVABLE_CELLS } from "../solver/catalogue.ts";
import type { Connection, JobControls } from "../solver/connection.ts";
import type { SolveRequest } from "../solver/protocol.ts";
import { messageOf } from "../text/format.ts";
import { LIMITS } from "../text/labels.ts";
import type { Progress } from "../ui/task.ts";
import { branchingFactor } from "./branching.ts";
import type { SearchSettings } from "./search-settings.ts";

/** For a board on which no search proves its path shortest. Beyond 4×4, a proof comes at once or hardly ever. */
const proofTimeMs = ({ tiles }: Board): number => (tiles.length <= PROVABLE_CELLS ? 5000 : 500);

export interface Problem {
  start: Board;
  goal: Board | NamedGoal;
  /** Once proven. */
  shortest?: number;
  /** No path is shorter. */
  lowerBound?: number;
}

export interface Trial {
  problem: Problem;
  settings: SearchSettings;
  state: "waiting" | "running" | "ended";
  /** While running, the result so far. */
  result?: SolveResult;
  failure?: string;
  branching?: number;
}

export type Solve = (request: SolveRequest, controls: JobControls<SolveResult>) => Promise<SolveResult>;

export const solveWith =
  (solver: Pick<Connection, "run">): Solve =>
  async (request, controls) =>
    (await solver.run("solve", request, controls)).result;

export interface Running {
  /** Whether each search waits for those before it, rather than running beside them. */
  inTurn?: boolean;
  /** For a search that `solve` cannot run. */
  special?: Map<SearchSettings, Solve>;
}

export const isSolved = ({ state, result }: Trial): boolean => state === "ended" && result?.status === "solved";

export function excessOf({ problem, result }: Trial): number | undefined {
  return problem.shortest === undefined || result?.length == null ? undefined : result.length - problem.shortest;
}

/** A search that cannot prove its own path shortest may still be judged by another's proof. */
function verdictOnPath(trial: Trial): string {
  const excess = excessOf(trial);
  if (trial.result?.optimal) return "Proven shortest";
  if (excess === undefined) return "Not proven shortest";
  return excess > 0 ? "Not the shortest" : "Shortest this time";
}

export function outcomeOf(trial: Trial): string {
  const { state, result, failure } = trial;
  if (state !== "ended") return state === "waiting" ? "" : result?.building ? "Building tables…" : "Searching…";
  if (!result) return failure ? "Failed" : "Cancelled";
  if (result.status === "solved") return verdictOnPath(trial);
  if (result.status === "limit")
    return `Stopped at ${result.stoppedBy ? `its ${LIMITS[result.stoppedBy]}` : "a limit"}`;
  return result.status === "unsolvable" ? "Unsolvable" : "Cancelled";
}

/** Over the trials that found a path, since the others' counts say only where they stopped. */
export const meanOf = (trials: Trial[], figure: (trial: Trial) => number | undefined): number | undefined =>
  mean(trials, (trial) => (isSolved(trial) ? figure(trial) : undefined));

function learn(problem: Problem, { optimal, moves, lowerBound }: SolveResult): void {
  if (optimal) problem.shortest = moves.length;
  problem.lowerBound = Math.max(problem.lowerBound ?? 0, lowerBound);
}

export class Comparison {
  /** Board by board. */
  readonly trials: Trial[];
  ended = 0;
  private readonly lanes: Map<SearchSettings, Trial[]>;

  constructor(
    readonly problems: Problem[],
    readonly searches: SearchSettings[],
  ) {
    this.trials = problems.flatMap((problem) =>
      searches.map((settings): Trial => ({ problem, settings, state: "waiting" })),
    );
    this.lanes = group(this.trials, ({ settings }) => settings);
  }

  trialsOf(settings: SearchSettings): Trial[] {
    return this.lanes.get(settings) ?? [];
  }

  /** Each search works through the boards in a lane of its own, so that a slow one holds up no other. */
  async run(solve: Solve, progress: Progress, { inTurn, special }: Running = {}): Promise<void> {
    // From the last, which is the most informed and so the soonest done.
    const lanes = inTurn ? [this.trials.toReversed()] : [...this.lanes.values()];
    const follow = async (lane: Trial[]): Promise<void> => {
      for (const trial of lane) {
        if (progress.signal.aborted) return;
        await this.attempt(trial, special?.get(trial.settings) ?? solve, progress);
      }
    };
    await Promise.all([...lanes.map(follow), this.prove(solve, progress)]);
  }

  private async attempt(trial: Trial, solve: Solve, { signal, changed }: Progress): Promise<void> {
    const { problem, settings } = trial;
    const { algo, alpha, options } = settings;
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

  private async prove(solve: Solve, { signal, changed }: Progress): Promise<void> {
    for (const problem of this.problems) {
      if (signal.aborted) return;
      if (problem.shortest !== undefined) continue;
      const { start, goal } = problem;
      // Whatever is wrong with a board is reported by its trials.
      const result = await solve({ start, goal, options: { timeLimitMs: proofTimeMs(start) } }, { signal }).catch(
        () => undefined,
      );
      if (result) learn(problem, result);
      changed();
    }
  }
}
