/** A worker whose script may begin with a student's code. It does one job, and is then ended. */
import {
  auditBoards,
  auditHeuristic,
  auditValues,
  type HeuristicFunction,
  initSync,
  solve,
} from "../../../../pkg/tilestar.js";
import { messageOf } from "../../../text/format.ts";
import type { CodeJob, FromSandbox, ToSandbox } from "./protocol.ts";
import { DEFINITION, type Definition, functionIn } from "./student-function.ts";
import { studentScript } from "./student-script.ts";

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

function runCode(job: CodeJob): unknown {
  const { tiles, cols } = job.goal;
  for (const name of WITHHELD) Object.defineProperty(self, name, { value: undefined });
  send({ type: "alive", calls: 0 });
  const { name: tested, estimate } = functionIn(
    Reflect.get(self, DEFINITION) as Definition,
    Object.freeze(tiles),
    cols,
  );
  let [calls, reportedAt] = [0, performance.now()];
  const heuristic: HeuristicFunction = (board) => {
    const value = estimate(board);
    calls += 1;
    if (performance.now() - reportedAt >= REPORT_EVERY_MS) {
      send({ type: "alive", calls });
      reportedAt = performance.now();
    }
    return value;
  };
  if (job.kind === "audit") return { audit: auditHeuristic(heuristic, job.goal, { cost: job.cost }), tested };
  const { start, goal, algo, alpha, options } = job.request;
  return { result: solve(start, goal, algo, alpha, { ...options, heuristic }), tested };
}

function perform({ wasm, job }: ToSandbox): unknown {
  if (job.kind === "script") return studentScript(job.code);
  initSync({ module: wasm });
  if (job.kind === "boards") return auditBoards(job.goal);
  if (job.kind === "builtin")
    return auditHeuristic(job.heuristic, job.goal, { cost: job.cost, countBlank: job.countBlank });
  return job.kind === "values" ? auditValues(job.text, job.goal, { cost: job.cost }) : runCode(job);
}

self.onmessage = ({ data }: MessageEvent<ToSandbox>) => {
  try {
    send({ type: "done", value: perform(data) });
  } catch (error) {
    send({ type: "failed", message: messageOf(error) });
  }
};
