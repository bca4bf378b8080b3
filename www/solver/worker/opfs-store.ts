/** The origin private file system as a store for tables. Only a worker may use its synchronous handles. */
import type { TableStore } from "./table-cache.ts";

/** An embedding page shares its file system with us, so nothing outside this folder is touched. */
const FOLDER = "tilestar-tables";
/** Writing pauses after each piece, so that a hint or a Cancel does not wait for the whole file. */
const PIECE_BYTES = 8_000_000;

/** TypeScript declares these only in its worker library, which cannot be loaded beside the DOM's. */
interface SyncHandle {
  getSize(): number;
  read(into: Uint8Array, options: { at: number }): number;
  write(from: Uint8Array, options: { at: number }): number;
  truncate(size: number): void;
  flush(): void;
  close(): void;
}
type WorkerFile = FileSystemFileHandle & { createSyncAccessHandle(): Promise<SyncHandle> };
type Folder = FileSystemDirectoryHandle & { keys(): AsyncIterable<string> };

async function openFolder(create: boolean): Promise<Folder> {
  const root = await navigator.storage.getDirectory();
  return (await root.getDirectoryHandle(FOLDER, { create })) as Folder;
}

/** Rejects while another tab has the file open. */
async function openFile(name: string, create: boolean): Promise<SyncHandle> {
  const file = await (await openFolder(create)).getFileHandle(name, { create });
  return (file as WorkerFile).createSyncAccessHandle();
}

async function fill(handle: SyncHandle, bytes: Uint8Array): Promise<void> {
  try {
    handle.truncate(0);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const piece = bytes.subarray(at, at + PIECE_BYTES);
      if (handle.write(piece, { at }) !== piece.length) throw new Error("The store is full.");
      await new Promise((resume) => setTimeout(resume));
    }
    handle.flush();
  } finally {
    handle.close();
  }
}

export const opfsStore: TableStore = {
  async list() {
    // Merely looking should leave nothing behind, so the folder is made only by a write.
    const folder = await openFolder(false).catch((error: unknown) => {
      if (error instanceof DOMException && error.name === "NotFoundError") return undefined;
      throw error;
    });
    if (!folder) return [];
    const files = [];
    for await (const name of folder.keys()) {
      const file = await folder
        .getFileHandle(name)
        .then((handle) => handle.getFile())
        .catch(() => undefined);
      files.push({ name, size: file?.size ?? 0 });
    }
    return files;
  },

  async read(name) {
    const handle = await openFile(name, false);
    try {
      const bytes = new Uint8Array(handle.getSize());
      return bytes.subarray(0, handle.read(bytes, { at: 0 }));
    } finally {
      handle.close();
    }
  },

  async write(name, bytes) {
    const handle = await openFile(name, true);
    try {
      await fill(handle, bytes);
    } catch (error) {
      // Part of a file is of no use, and it would keep a full store full.
      await this.remove(name);
      throw error;
    }
  },

  async remove(name) {
    await (await openFolder(false)).removeEntry(name);
  },
};
