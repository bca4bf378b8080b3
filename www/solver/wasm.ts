/** The wasm module, carried inside the script because many hosts forbid fetching it. */
import packed from "virtual:wasm";

let bytes: Promise<ArrayBuffer> | undefined;

export function wasmBytes(): Promise<ArrayBuffer> {
  bytes ??= new Response(
    new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))])
      .stream()
      .pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  return bytes;
}
