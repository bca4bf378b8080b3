/** The `solve` job, and the searches that are kept from one such job to the next. */
import { type __ClassMarking, dropLargeTables, exportTables, importTables, Search } from "../../../pkg/tilestar.js";
import type { Jobs, Solution } from "../protocol.ts";
import { opfsStore } from "./opfs-store.ts";
import type { RunningJob } from "./running-job.ts";
import { TableCache } from "./table-cache.ts";

/** Loading the 4×4's large tables takes about this long, so a search that ends sooner is better off without them. */
const WORTH_LOADING_MS = 500;

export const cache = new TableCache(opfsStore, { exportTables, importTables, dropLargeTables });

interface Slot {
  search?: Search;
  marking?: __ClassMarking;
  users: number;
}

export const kept = new Map<unknown, Slot>();

/** A search is freed with the last job that has its key. */
export async function keeping<Value>(key: unknown, work: (slot: Slot) => Promise<Value>): Promise<Value> {
  const slot = kept.get(key) ?? { users: 0 };
  kept.set(key, slot);
  slot.users++;
  try {
    return await work(slot);
  } finally {
    if (--slot.users === 0) {
      kept.delete(key);
      slot.search?.free();
    }
  }
}

export const hold = (key: number, job: RunningJob<"hold">): Promise<undefined> => keeping(key, job.stopped);

export const solve = (request: Jobs["solve"]["input"], job: RunningJob<"solve">): Promise<Solution> =>
  keeping(request.key ?? {}, (slot) => {
    const { start, goal, algo, alpha, options } = request;
    slot.search?.extend(options?.timeLimitMs ?? 0);
    slot.search ??= new Search(start, goal, algo, alpha, options);
    return advance(slot.search, job, request);
  });

async function advance(search: Search, job: RunningJob<"solve">, request: Jobs["solve"]["input"]): Promise<Solution> {
  let stored = request.mayLoad ? search.__largeTables() : undefined;
  // On a 5×5 they shorten the path from the first beam on.
  const loadAt = stored?.includes("5x5") ? 0 : performance.now() + WORTH_LOADING_MS;
  let wanted: string | undefined;
  let unsaved = false;
  const saveOnce = (): void => {
    if (wanted && unsaved) void cache.save(wanted);
    unsaved = false;
  };
  try {
    while (!search.advance(job.sliceMs())) {
      const awaited = search.wantedTables();
      if (awaited && !wanted) {
        wanted = awaited;
        unsaved = !(await cache.load(wanted));
        // A report now would call the loading a build.
        continue;
      }
      // As soon as they are built, since the tab may be closed before a long search ends.
      if (!awaited) saveOnce();
      if (!(await job.pause(() => search.result()))) break;
      if (stored && performance.now() >= loadAt) {
        if (search.result().tables !== "large") await cache.load(stored);
        stored = undefined;
      }
    }
    if (search.wantedTables()) job.retire();
    if (request.omitsSteps) return { result: search.result() };
    return { result: search.result(), stepCosts: search.stepCosts(), pathCosts: search.pathCosts() };
  } finally {
    saveOnce();
  }
}
