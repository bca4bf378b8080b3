import type { SolveResult } from "../../pkg/tilestar.js";
import { Connection, type JobControls, type Spawn } from "../solver/connection.ts";
import type { SolveRequest, WorkerOptions } from "../solver/protocol.ts";

export type { SolveResult, WorkerOptions };
export type SolveControls = JobControls<SolveResult>;

/** All of `Solver` but the way to start a worker, which each platform supplies. */
export class Client {
  private readonly connection: Connection;

  constructor(spawn: Spawn) {
    this.connection = new Connection(spawn);
  }

  /** `solve` in a worker. An abort resolves with the status "cancelled"; bad input rejects with a `TilestarError`. */
  async solve(
    start: SolveRequest["start"],
    goal?: SolveRequest["goal"],
    algo?: SolveRequest["algo"],
    alpha?: SolveRequest["alpha"],
    options?: SolveRequest["options"],
    controls?: SolveControls,
  ): Promise<SolveResult> {
    if (typeof options?.heuristic === "function") {
      const message =
        'A heuristic function cannot be sent to a worker. Name a heuristic, or use solve from "tilestar".';
      throw Object.assign(new Error(message), { code: "bad-option" });
    }
    const { result } = await this.connection.run("solve", { start, goal, algo, alpha, options }, controls);
    return result;
  }

  /** Ends the worker and frees its memory. Unfinished searches reject; a later one starts a new worker. */
  close(): void {
    this.connection.close();
  }
}
