/** `tilestar/client` in Node. */
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import type { Spawn } from "../solver/connection.ts";
import { Client, type SolverOptions } from "./client.ts";
import { readWasm } from "./node-wasm.ts";

export type { SolveControls, SolveResult, SolverOptions, WorkerOptions } from "./client.ts";

const spawnInNode: Spawn = async (receive) => {
  const wasm = await readWasm();
  // Some of the parent's flags, such as --input-type, would stop the worker from starting.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", (error) => receive({ type: "crashed", message: error.message }));
  worker.on("exit", (code) => receive({ type: "crashed", message: `its thread ended with code ${code}` }));
  worker.postMessage({ type: "load", wasm }, [wasm]);
  return {
    send(message, transfer) {
      if (message.type === "start") worker.ref();
      worker.postMessage(message, transfer);
    },
    idle: () => worker.unref(),
    terminate: () => void worker.terminate(),
  };
};

/** Solves in worker threads, which start as the searches need them and keep Node alive only while they work. */
export class Solver extends Client {
  constructor(options?: SolverOptions) {
    // A container's limit, where there is one.
    const bytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    super(spawnInNode, { cores: availableParallelism(), memoryMb: bytes / 4e6 }, options);
  }
}
