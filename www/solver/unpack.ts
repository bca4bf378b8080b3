import { decodeLzma } from "./lzma.ts";
import { deal } from "./streams.ts";

/** The bytes that `scripts/pack.ts` has compressed, for the build to write into a script. */
export async function unpack(packed: string): Promise<ArrayBuffer> {
  const [header = "", base64 = ""] = packed.split(" ");
  const [size = 0, from = 0, to = 0, ...places] = header.split(",").map(Number);
  const letters = atob(base64);
  const compressed = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) compressed[at] = letters.charCodeAt(at);
  const [streams, bytes, next] = [decodeLzma(compressed, size), new Uint8Array(size), Int32Array.from(places)];
  deal(size, from, to, (stream, at) => {
    const place = next[stream] ?? 0;
    next[stream] = place + 1;
    bytes[at] = streams[place] ?? 0;
    return bytes[at];
  });
  return bytes.buffer;
}
