import type { Spawn } from "./connection.ts";
import { unpack } from "./unpack.ts";
import { wasmBytes } from "./wasm.ts";
import packed from "./worker/main.ts?packed-script";

let address: string | undefined;

/** A classic worker from a blob, which is the kind that every host allows. */
export const spawnWith =
  (bytes: () => Promise<ArrayBuffer>): Spawn =>
  async (receive) => {
    const wasm = await bytes();
    address ??= URL.createObjectURL(new Blob([await unpack(packed)], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      receive({ type: "crashed", message: event.message || "this page may not allow workers" });
    };
    worker.postMessage({ type: "load", wasm });
    return { send: (message, transfer) => worker.postMessage(message, transfer), terminate: () => worker.terminate() };
  };

export const spawnInBrowser = spawnWith(wasmBytes);
