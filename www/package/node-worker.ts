/** The worker's entry in Node. */
import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { movable } from "../solver/protocol.ts";
import { serve } from "../solver/worker/serve.ts";

// Node drains one MessageChannel before it looks at another, so the browser's way to yield would starve the stop.
const receive = serve((message) => parentPort?.postMessage(message, movable(message)), setImmediate);
parentPort?.on("message", receive);
