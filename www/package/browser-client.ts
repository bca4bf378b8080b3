/** `tilestar/client` in a browser. */
import { deviceOf } from "../solver/device.ts";
import { spawnInBrowser } from "../solver/spawn.ts";
import { Client, type SolverOptions } from "./client.ts";

export type { SolveControls, SolveResult, SolverOptions, WorkerOptions } from "./client.ts";

/** Solves in workers, which start as the searches need them. */
export class Solver extends Client {
  constructor(options?: SolverOptions) {
    super(spawnInBrowser, deviceOf(navigator), options);
  }
}
