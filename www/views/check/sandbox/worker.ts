/** The rest of a worker whose script begins with a student's code. It does one job, and is then ended. */
import { auditHeuristic, type HeuristicFunction, initSync, solve } from "../../../../pkg/tilestar.js";
import { messageOf } from "../../../text/format.ts";
import type { FromSandbox, SandboxJob, ToSandbox } from "./protocol.ts";
import { DEFINITION, type Definition, functionIn } from "./student-code.ts";

const REPORT_EVERY_MS = 80;
/** A heuristic has no use for the network or for storage. This stops pasted code from using them by the plain names. */
const WITHHELD = [
  "fetch",
  "XMLHttpRequest",
  "WebSocket",
  "WebSocketStream",
  "WebTransport",
  "EventSource",
  "importScripts",
  "Worker",
  "BroadcastChannel",
  "indexedDB",
  "caches",
  "navigator",
  "postMessage",
];

const send: (message: FromSandbox) => void = self.postMessage.bind(self);

function studentHeuristic({ goal }: SandboxJob): HeuristicFunction {
  const tiles = Object.freeze(goal.tiles);
  const estimate = functionIn(Reflect.get(self, DEFINITION) as Definition, tiles, goal.cols);
  let [calls, reportedAt] = [0, performance.now()];
  return (board) => {
    const value = estimate(board, tiles, goal.cols);
    calls += 1;
    if (performance.now() - reportedAt >= REPORT_EVERY_MS) {
      send({ type: "alive", calls });
      reportedAt = performance.now();
    }
    return value;
  };
}

function perform(job: SandboxJob): unknown {
  const heuristic = studentHeuristic(job);
  if (job.kind === "audit") return auditHeuristic(heuristic, job.goal);
  const { start, goal, algo, alpha, options } = job.request;
  return solve(start, goal, algo, alpha, { ...options, heuristic });
}

self.onmessage = ({ data }: MessageEvent<ToSandbox>) => {
  try {
    initSync({ module: data.wasm });
    for (const name of WITHHELD) Object.defineProperty(self, name, { value: undefined });
    send({ type: "alive", calls: 0 });
    send({ type: "done", value: perform(data.job) });
  } catch (error) {
    send({ type: "failed", message: messageOf(error) });
  }
};
