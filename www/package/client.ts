import type { SolveResult } from "../../pkg/tilestar.js";
import { Connection, type JobControls, type Spawn } from "../solver/connection.ts";
import type { SolveRequest, WorkerOptions } from "../solver/protocol.ts";

export type { SolveResult, WorkerOptions };
export type SolveControls = JobControls<SolveResult>;

/** The deepest that an argument's values lie: in the rows of a board. */
const MOST_LEVELS = 3;

/**
 * A copy that can be sent to a worker, which a framework's reactive proxy cannot. What no argument may hold becomes an
 * empty object, so that the solver refuses it as it would the original.
 */
function plain(value: unknown, levels = MOST_LEVELS): unknown {
  if (typeof value === "function" || typeof value === "symbol") return {};
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return structuredClone(value);
  if (levels === 0) return {};
  if (Array.isArray(value)) return value.map((item) => plain(item, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, plain(item, levels - 1)]));
}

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
    const request = plain({ start, goal, algo, alpha, options }) as SolveRequest;
    const { result } = await this.connection.run("solve", request, controls);
    return result;
  }

  /** Ends the worker and frees its memory. Unfinished searches reject; a later one starts a new worker. */
  close(): void {
    this.connection.close();
  }
}
