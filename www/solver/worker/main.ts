/** The worker's entry in a browser. */
import { movable, type ToWorker } from "../protocol.ts";
import { serve } from "./serve.ts";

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

const receive = serve((message) => self.postMessage(message, { transfer: movable(message) }), nextTask);
self.onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
