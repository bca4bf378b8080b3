/** The worker's end, on any platform: it runs jobs side by side, each yielding between slices so that a stop is heard. */
import { initSync } from "../../../pkg/tilestar.js";
import { type FromWorker, isRefusal, type JobKind, type Jobs, type ToWorker } from "../protocol.ts";
import { jobs, type Pause } from "./jobs.ts";

const REPORT_EVERY_MS = 80;

/** Gives the handler for the client's messages. `nextTask` must let those messages in before it resolves. */
export function serve(send: (message: FromWorker) => void, nextTask: () => Promise<void>): (message: ToWorker) => void {
  const running = new Set<number>();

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
      if (isRefusal(error)) {
        const { message, code, argument } = error;
        send({ type: "refused", id, refusal: { message, code, ...(argument && { argument }) } });
      } else {
        send({ type: "crashed", message: String(error) });
      }
    } finally {
      running.delete(id);
    }
  }

  return (message) => {
    if (message.type === "load") initSync({ module: message.wasm });
    else if (message.type === "start") void run(message.id, message.kind, message.input);
    else running.delete(message.id);
  };
}
