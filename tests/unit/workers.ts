/** A pool of real threads, which run the worker's own code. */
import { Worker } from "node:worker_threads";
import { build } from "vite";
import { readWasm } from "../../www/package/node-wasm.ts";
import type { Spawn } from "../../www/solver/connection.ts";
import { Lease } from "../../www/solver/lease.ts";
import { Pool } from "../../www/solver/pool.ts";

const built = await build({
  configFile: false,
  logLevel: "silent",
  build: { write: false, ssr: "www/package/node-worker.ts", rolldownOptions: { output: { format: "cjs" } } },
});
const script = [built].flat()[0].output[0].code;

export function poolOf(cores: number, memoryMb = 4000) {
  /** Every thread that was started, with what it was sent and what it said. */
  const threads = [];
  const spawn: Spawn = async (receive) => {
    const worker = new Worker(script, { eval: true, execArgv: [] });
    const thread = { worker, sent: [], said: [], isAlive: true };
    threads.push(thread);
    worker.on("message", (message) => {
      thread.said.push(message);
      receive(message);
    });
    worker.on("exit", () => {
      thread.isAlive = false;
      receive({ type: "crashed", message: "killed" });
    });
    worker.postMessage({ type: "load", wasm: await readWasm() });
    return {
      send(message, transfer) {
        thread.sent.push(message);
        worker.postMessage(message, transfer);
      },
      terminate: () => void worker.terminate(),
    };
  };
  const pool = new Pool(spawn, { cores, memoryMb });
  return { pool, spawn, threads, lease: new Lease(pool) };
}

export const jobsOf = (thread, kind: string) =>
  thread?.sent.filter((message) => message.type === "start" && message.kind === kind) ?? [];
