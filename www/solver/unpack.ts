import { decodeLzma } from "./lzma.ts";

/** The bytes that `scripts/pack.ts` has compressed, for the build to write into a script. */
export async function unpack(packed: string): Promise<ArrayBuffer> {
  const [size, base64 = ""] = packed.split(" ");
  const letters = atob(base64);
  const stream = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return decodeLzma(stream, Number(size)).buffer;
}
