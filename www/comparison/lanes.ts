/** Many independent searches, shared among the pool's workers. */
import { greatest, range } from "d3-array";
import type { Board } from "../../pkg/tilestar.js";
import { MAX_AUDITED_CELLS } from "../solver/catalogue.ts";
import { SEARCH_MB } from "../solver/device.ts";
import type { Lease } from "../solver/lease.ts";
import type { WorkerOptions } from "../solver/protocol.ts";

export type Solver = Pick<Lease, "run" | "workersFor">;

/** Tasks that are begun in order. */
export type Lane = (() => Promise<void>)[];

/** Enough for every board that a 3×3 can reach. */
const SMALL_BOARD_MB = 16;

/** The most that a search's nodes may take. */
export const memoryMbOf = ({ tiles }: Board, options?: WorkerOptions | null): number =>
  tiles.length <= MAX_AUDITED_CELLS ? SMALL_BOARD_MB : (options?.maxMemoryMb ?? SEARCH_MB);

/**
 * Each lane has a runner of its own, so that a slow one holds up no other. For each worker after the first there is one
 * more, which takes from the lane that has the most left.
 */
export async function runLanes(lanes: Lane[], workers: number, signal: AbortSignal): Promise<void> {
  const follow = async (own?: Lane): Promise<void> => {
    while (!signal.aborted) {
      const task = (own ?? greatest(lanes, ({ length }) => length))?.shift();
      if (!task) return;
      await task();
    }
  };
  await Promise.all([...lanes.map(follow), ...range(1, workers).map(() => follow())]);
}
