import { XzReadableStream } from "xz-decompress";

/** The bytes that the build has compressed and written into a script in base64. */
export async function unpack(packed: string): Promise<ArrayBuffer> {
  const compressed = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  // Under a CSP that forbids wasm this fails, and through a `Response` Firefox would call that an uncaught error.
  const chunks: BlobPart[] = [];
  await new XzReadableStream(compressed.stream()).pipeTo(
    new WritableStream({ write: (chunk) => void chunks.push(chunk.slice()) }),
  );
  return new Blob(chunks).arrayBuffer();
}
