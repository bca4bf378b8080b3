import sevenZip from "7z-wasm";
import { deal, STREAMS } from "../www/solver/streams.ts";
import { unpack } from "../www/solver/unpack.ts";

/** A 7z archive opens with these many bytes, which give the length of the streams that follow. */
const HEADER_BYTES = 32;
const LENGTH_AT = 12;

/**
 * What `www/solver/unpack.ts` opens: the length, where any wasm code lies and where each of its streams starts, and then
 * their LZMA in base64. Base64 of plain wasm compresses a third worse than base64 of wasm that is compressed already, and
 * LZMA is a sixth smaller than the best gzip.
 */
export async function pack(content: Uint8Array | string, [from, to] = [0, 0]): Promise<string> {
  const bytes = Buffer.from(content);
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  deal(bytes.length, from, to, (stream, at) => {
    const byte = bytes.readUInt8(at);
    streams[stream]?.push(byte);
    return byte;
  });
  const starts = streams.map((_, index) => streams.slice(0, index).reduce((sum, { length }) => sum + length, 0));
  const archiver = await sevenZip({ print: () => {} });
  archiver.FS.writeFile("content", Uint8Array.from(streams.flat()));
  // Code has no alignment, so the position of a byte is left out of its context.
  archiver.callMain(["a", "-m0=LZMA:d=1m:fb=273:lc=3:lp=0:pb=0", "-mf=off", "-mhc=off", "packed.7z", "content"]);
  const archive = Buffer.from(archiver.FS.readFile("packed.7z"));
  const stream = archive.subarray(HEADER_BYTES, HEADER_BYTES + archive.readUInt32LE(LENGTH_AT));
  const packed = `${[bytes.length, from, to, ...starts]} ${stream.toString("base64")}`;
  if (!bytes.equals(Buffer.from(await unpack(packed)))) throw new Error("What was packed does not unpack to itself.");
  return packed;
}
