import sevenZip from "7z-wasm";
import { unpack } from "../www/solver/unpack.ts";

/** A 7z archive opens with these many bytes, which give the length of the streams that follow. */
const HEADER_BYTES = 32;
const LENGTH_AT = 12;

/**
 * What `www/solver/unpack.ts` opens: the length, then an LZMA stream in base64. Base64 of plain wasm compresses a third
 * worse than base64 of wasm that is compressed already, and LZMA is a sixth smaller than the best gzip.
 */
export async function pack(content: Uint8Array | string): Promise<string> {
  const bytes = Buffer.from(content);
  const archiver = await sevenZip({ print: () => {} });
  archiver.FS.writeFile("content", bytes);
  // Code has no alignment, so the position of a byte is left out of its context.
  archiver.callMain(["a", "-m0=LZMA:d=1m:fb=273:lc=3:lp=0:pb=0", "-mf=off", "-mhc=off", "packed.7z", "content"]);
  const archive = Buffer.from(archiver.FS.readFile("packed.7z"));
  const stream = archive.subarray(HEADER_BYTES, HEADER_BYTES + archive.readUInt32LE(LENGTH_AT));
  const packed = `${bytes.length} ${stream.toString("base64")}`;
  if (!bytes.equals(Buffer.from(await unpack(packed)))) throw new Error("What was packed does not unpack to itself.");
  return packed;
}
