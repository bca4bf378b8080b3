/** Runs a student's code in a worker of its own, which is ended whatever the code does. */

import type { JobControls } from "../../../solver/connection.ts";
import type { FromSandbox, SandboxJob, SandboxJobs, ToSandbox } from "./protocol.ts";
import { definitionScript } from "./student-code.ts";
import harness from "./worker.ts?script";

/** An honest heuristic returns in microseconds; this leaves room for a busy device. */
const PATIENCE_SECONDS = 3;

function describeLoadFailure({ message, lineno }: ErrorEvent, code: string): string {
  if (!message) return "your code could not be started; this page may not allow workers";
  const place =
    lineno > code.trimEnd().split("\n").length
      ? "at its end, so a bracket may be missing or spare"
      : `on line ${lineno}`;
  return `your code cannot be read as JavaScript ${place} (${message.replace(/^Uncaught /, "")})`;
}

/** Progress is the number of times that the function has been called. An abort rejects. */
export function runInSandbox<Given extends SandboxJob>(
  wasm: ArrayBuffer,
  code: string,
  job: Given,
  { signal, onProgress }: JobControls<number>,
): Promise<SandboxJobs[Given["kind"]]["output"]> {
  const address = URL.createObjectURL(new Blob([definitionScript(code), harness], { type: "text/javascript" }));
  let worker: Worker | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  return new Promise<SandboxJobs[Given["kind"]]["output"]>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    const stalled = `your function did not return within ${PATIENCE_SECONDS} seconds, so it was stopped; look for an endless loop`;
    worker = new Worker(address);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(describeLoadFailure(event, code)));
    };
    worker.onmessage = ({ data }: MessageEvent<FromSandbox>) => {
      clearTimeout(watchdog);
      if (data.type === "done") return resolve(data.value as SandboxJobs[Given["kind"]]["output"]);
      if (data.type === "failed") return reject(new Error(data.message));
      watchdog = setTimeout(() => reject(new Error(stalled)), PATIENCE_SECONDS * 1000);
      onProgress?.(data.calls);
    };
    worker.postMessage({ wasm, job } satisfies ToSandbox);
  }).finally(() => {
    clearTimeout(watchdog);
    worker?.terminate();
    URL.revokeObjectURL(address);
  });
}
