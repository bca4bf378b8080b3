import sevenZip from "7z-wasm";

/**
 * What `www/solver/unpack.ts` opens: xz, in base64. Base64 of plain wasm compresses a third worse than base64 of wasm that
 * is compressed already. xz is a sixth smaller than the best gzip, which repays its 9 kB decoder several times.
 */
export async function pack(content: Uint8Array | string): Promise<string> {
  const archiver = await sevenZip({ print: () => {} });
  archiver.FS.writeFile("content", content);
  // Code has no alignment, so the position of a byte is left out of its context.
  archiver.callMain(["a", "-txz", "-m0=LZMA2:d=1m:fb=273:pb=0", "packed.xz", "content"]);
  return Buffer.from(archiver.FS.readFile("packed.xz")).toString("base64");
}
