/** Unpacks a zip, once its directory has shown it to be within the limits, and holds each file to its declared size. */
import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { checkBytes, checkCount, MAX_FILE_BYTES } from "./limits.ts";

/** Deflate packs about a thousandfold at most, so one piece cannot unpack to much. */
const PIECE_BYTES = 2 ** 14;
const SLICE_MS = 20;

export interface Packed {
  path: string;
  size: number;
  /** Absent if it is too large, damaged, encrypted or not of its declared size. */
  blob?: Blob;
}

/** Many zips hold UTF-8 names without saying so, which fflate then reads as Latin-1. */
function nameOf(name: string): string {
  const decoded = /[\u0100-\uffff]/.test(name) ? name : strFromU8(strToU8(name, true));
  return decoded.includes("\ufffd") ? name : decoded;
}

function directory(bytes: Uint8Array, zipName: string): Map<string, Packed> {
  const entries = new Map<string, Packed>();
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!name.endsWith("/")) entries.set(name, { path: nameOf(name), size: originalSize });
    return false;
  };
  try {
    unzipSync(bytes, { filter });
  } catch {
    throw new Error(`the file ${zipName} is damaged, or is not a zip`);
  }
  checkCount(entries.size);
  const total = [...entries.values()].reduce((sum, { size }) => sum + size, 0);
  checkBytes(total, `unpacked, ${zipName} would be`);
  return entries;
}

export async function unzip(zip: File, signal: AbortSignal): Promise<Packed[]> {
  checkBytes(zip.size, `the file ${zip.name} is`);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const entries = directory(bytes, zip.name);
  let unpacked = 0;
  const stream = new Unzip((file) => {
    const entry = entries.get(file.name);
    if (!entry || entry.blob || entry.size > MAX_FILE_BYTES || ![0, 8].includes(file.compression)) return;
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    file.ondata = (error, part, isLast) => {
      size += error ? Number.POSITIVE_INFINITY : part.length;
      unpacked += error ? 0 : part.length;
      if (size <= entry.size) parts.push(part.slice());
      if (isLast && size === entry.size) entry.blob = new Blob(parts);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  let restAt = performance.now() + SLICE_MS;
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    try {
      stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    } catch {
      // The files that were not reached have no blob, and are set apart.
      break;
    }
    checkBytes(unpacked, `unpacked, ${zip.name} is`);
    if (performance.now() < restAt) continue;
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    restAt = performance.now() + SLICE_MS;
  }
  return [...entries.values()];
}
