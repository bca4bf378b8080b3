import { XzReadableStream } from "xz-decompress";

/** The bytes that the build has compressed and written into a script in base64. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const compressed = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  return new Response(new XzReadableStream(compressed.stream())).arrayBuffer();
}
