/** The bytes that the build has gzipped and written into a script in base64. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
