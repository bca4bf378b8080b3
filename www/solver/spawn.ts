import type { Spawn } from "./connection.ts";
import { wasmBytes } from "./wasm.ts";
import SolverWorker from "./worker/main.ts?worker&inline";

/** A classic worker from a blob, which is the kind that every host allows. */
export const spawnWith =
  (bytes: () => Promise<ArrayBuffer>): Spawn =>
  async (receive) => {
    const wasm = await bytes();
    const worker = new SolverWorker();
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive({ type: "crashed", message: event.message || "this page may not allow workers" });
    };
    worker.postMessage({ type: "load", wasm });
    return { send: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  };

export const spawnInBrowser = spawnWith(wasmBytes);
