import type { ReactiveControllerHost } from "lit";
import type { SolveResult } from "../../../pkg/tilestar.js";
import type { Connection } from "../../solver/connection.ts";
import type { Solution, SolveRequest } from "../../solver/protocol.ts";
import { messageOf } from "../../text/format.ts";
import { bestResult, bestSolution } from "./improving.ts";

/** One search at a time for a view: its live counts, its outcome, and the dropping of a stale one. */
export class SearchController {
  running = false;
  /** While running, the result so far. */
  result?: SolveResult;
  failure?: string;
  private stopper?: AbortController;

  constructor(private readonly host: ReactiveControllerHost) {}

  /**
   * `current` is false if the search was dropped or replaced before it ended. Nothing worse than `held`, an earlier
   * answer to the same puzzle, is ever shown or returned.
   */
  async run(solver: Connection, request: SolveRequest, held?: Solution): Promise<Solution & { current: boolean }> {
    this.drop();
    const stopper = new AbortController();
    const isCurrent = (): boolean => this.stopper === stopper;
    this.stopper = stopper;
    this.running = true;
    this.result = held?.result;
    const show = (result: SolveResult): void => {
      if (isCurrent()) this.result = bestResult(result, held?.result);
      this.host.requestUpdate();
    };
    try {
      const solution = await solver.run("solve", request, { signal: stopper.signal, onProgress: show });
      show(solution.result);
      return { ...bestSolution(solution, held), current: isCurrent() };
    } catch (error) {
      if (isCurrent()) this.failure = messageOf(error);
      throw error;
    } finally {
      if (isCurrent()) this.running = false;
      this.host.requestUpdate();
    }
  }

  /** Answers at once with the last counts; the worker's final ones follow when its slice ends. */
  stop(): void {
    this.stopper?.abort();
    this.running = false;
    this.host.requestUpdate();
  }

  get stopped(): boolean {
    return this.stopper?.signal.aborted ?? false;
  }

  drop(): void {
    this.stop();
    this.stopper = undefined;
    this.result = undefined;
    this.failure = undefined;
  }
}
