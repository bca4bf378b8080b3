/** The worker's entry: it runs jobs side by side, each yielding between slices so that a stop is heard. */
import { initSync } from "../../pkg/tilestar.js";
import { jobs, type Pause } from "./jobs.ts";
import type { FromWorker, JobKind, Jobs, ToWorker } from "./messages.ts";

const REPORT_EVERY_MS = 80;

const running = new Set<number>();
const send = (message: FromWorker): void => self.postMessage(message);

/** `setTimeout(0)` would cost 4 ms a slice, and a bare `await` would never let the stop message in. */
const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = () => waiting.shift()?.();

function nextTask(): Promise<void> {
  return new Promise((resume) => {
    waiting.push(resume);
    channel.port2.postMessage(null);
  });
}

async function run<Kind extends JobKind>(id: number, kind: Kind, input: Jobs[Kind]["input"]): Promise<void> {
  let reportedAt = Number.NEGATIVE_INFINITY;
  const pause: Pause<Kind> = async (progress) => {
    if (performance.now() - reportedAt >= REPORT_EVERY_MS) {
      send({ type: "progress", id, value: progress() });
      reportedAt = performance.now();
    }
    await nextTask();
    return running.has(id);
  };
  running.add(id);
  try {
    send({ type: "done", id, value: await jobs[kind](input, pause) });
  } catch (error) {
    if (error instanceof Error && "code" in error && typeof error.code === "string") {
      send({ type: "refused", id, code: error.code, message: error.message });
    } else {
      send({ type: "crashed", message: String(error) });
    }
  } finally {
    running.delete(id);
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "load") initSync({ module: data.wasm });
  else if (data.type === "start") void run(data.id, data.kind, data.input);
  else running.delete(data.id);
};
