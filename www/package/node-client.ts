/** `tilestar/client` in Node. */
import { Worker } from "node:worker_threads";
import type { Spawn } from "../solver/connection.ts";
import { Client } from "./client.ts";
import { readWasm } from "./node-wasm.ts";

export type { SolveControls, SolveResult, WorkerOptions } from "./client.ts";

const spawnInNode: Spawn = async (receive) => {
  const wasm = await readWasm();
  // Some of the parent's flags, such as --input-type, would stop the worker from starting.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", (error) => receive({ type: "crashed", message: error.message }));
  worker.on("exit", (code) => receive({ type: "crashed", message: `its thread ended with code ${code}` }));
  worker.postMessage({ type: "load", wasm }, [wasm]);
  return {
    send(message) {
      if (message.type === "start") worker.ref();
      worker.postMessage(message);
    },
    idle: () => worker.unref(),
    terminate: () => void worker.terminate(),
  };
};

/** Solves in a worker thread, which starts with the first search and keeps Node alive only while it works. */
export class Solver extends Client {
  constructor() {
    super(spawnInNode);
  }
}
