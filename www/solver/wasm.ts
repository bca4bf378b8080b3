/** The wasm module, carried inside the script because many hosts forbid fetching it. Only Check has all of its code. */
import packed from "virtual:wasm/core";
import { unpack } from "./unpack.ts";

let bytes: Promise<ArrayBuffer> | undefined;

export function wasmBytes(): Promise<ArrayBuffer> {
  bytes ??= unpack(packed);
  return bytes;
}
