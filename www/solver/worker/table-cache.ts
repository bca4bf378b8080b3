/** Keeps the large tables between visits. Whatever goes wrong with the store costs at most a rebuild. */
import { TABLES_PREFIX } from "../catalogue.ts";

/** Files by name. Any call may reject: the store can be missing, full, or locked by another tab. */
export interface TableStore {
  list(): Promise<{ name: string; size: number }[]>;
  read(name: string): Promise<Uint8Array>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}

/** The solver's side, which checks the version and checksum of whatever it is given. */
export interface TableHolder {
  exportTables(name: string): Uint8Array | undefined;
  importTables(name: string, bytes: Uint8Array): boolean;
  dropLargeTables(): void;
}

/** One version has a file for each kind of goal, and all of those are kept. */
const isOtherVersion = (name: string): boolean => !name.startsWith(TABLES_PREFIX);

export class TableCache {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: TableStore,
    private readonly holder: TableHolder,
  ) {}

  /** Whether the solver now has the tables. A refused file stays, since memory may be all that was lacking. */
  load(name: string): Promise<boolean> {
    return this.inTurn(false, async () => {
      await this.removeWhere(isOtherVersion);
      return this.holder.importTables(name, await this.store.read(name));
    });
  }

  /** Stores the tables if they are built. */
  save(name: string): Promise<void> {
    return this.inTurn(undefined, async () => {
      // Copying them out takes a while, so the search's result goes first.
      await new Promise((resume) => setTimeout(resume));
      // This also finds a missing store before the copy is made.
      await this.removeWhere(isOtherVersion);
      const bytes = this.holder.exportTables(name);
      if (bytes) await this.store.write(name, bytes);
    });
  }

  storedBytes(): Promise<number> {
    return this.inTurn(0, async () => (await this.store.list()).reduce((sum, { size }) => sum + size, 0));
  }

  /** Deletes the tables from memory and from the store, and gives the size of any that another tab has locked. */
  async clear(): Promise<number> {
    await this.inTurn(undefined, async () => {
      this.holder.dropLargeTables();
      await this.removeWhere(() => true);
    });
    return this.storedBytes();
  }

  private async removeWhere(unwanted: (name: string) => boolean): Promise<void> {
    const files = (await this.store.list()).filter(({ name }) => unwanted(name));
    await Promise.allSettled(files.map(({ name }) => this.store.remove(name)));
  }

  /** One task at a time, so that this worker never locks itself out and a size is never that of half a file. */
  private inTurn<Value>(onFailure: Value, task: () => Promise<Value>): Promise<Value> {
    const outcome = this.queue.then(task).catch(() => onFailure);
    this.queue = outcome;
    return outcome;
  }
}
