import { readFile } from "node:fs/promises";

export async function readWasm(): Promise<ArrayBuffer> {
  // A Buffer may be a view of a larger pool, so it is copied.
  return new Uint8Array(await readFile(new URL("../../pkg/tilestar_bg.wasm", import.meta.url))).buffer;
}
