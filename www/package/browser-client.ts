/** `tilestar/client` in a browser. */
import { spawnInBrowser } from "../solver/spawn.ts";
import { Client } from "./client.ts";

export type { SolveControls, SolveResult, WorkerOptions } from "./client.ts";

/** Solves in a worker, which starts with the first search. */
export class Solver extends Client {
  constructor() {
    super(spawnInBrowser);
  }
}
