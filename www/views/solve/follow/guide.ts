/** The solution that Follow along leads through, with no DOM. */
import type { ReactiveControllerHost } from "lit";
import type { SolveResult } from "../../../../pkg/tilestar.js";
import { Playback } from "../../../board/playback.ts";
import type { Context } from "../../../setup/context.ts";
import type { Puzzle } from "../../../setup/puzzle.ts";
import { PROVABLE_CELLS } from "../../../solver/catalogue.ts";
import type { SolveRequest } from "../../../solver/protocol.ts";
import { Task } from "../../../ui/task.ts";
import { pushStarts } from "./pushes.ts";

/** Enough to prove most 4×4 boards, and on larger ones about what Auto does in its usual time. */
const PROVING_NODES = 60_000_000;
const SHORTENING_NODES = 20_000_000;
/** Under costs a node takes many times as long, and a proof above 3×3 seldom comes. */
const COSTED_NODES = 4_000_000;

/**
 * A link's `step` is a place in one path, so a reload must find the same path again. Auto does under a node limit
 * alone, and the other searches always do.
 */
export function repeatable({ request, plan }: Puzzle): SolveRequest {
  // A search of an unsolvable board leaves nothing to follow, and may never end.
  if (plan.mending) return { start: plan.start, goal: plan.goal };
  if (plan.algo !== "auto") return request;
  const nodes = plan.cost ? COSTED_NODES : plan.start.tiles.length <= PROVABLE_CELLS ? PROVING_NODES : SHORTENING_NODES;
  const maxNodes = Math.min(request.options?.maxNodes ?? nodes, nodes);
  return { ...request, options: { cost: request.options?.cost, maxNodes, timeLimitMs: Number.POSITIVE_INFINITY } };
}

export class Guide {
  readonly search: Task;
  result?: SolveResult;
  playback?: Playback;
  /** The number of moves made before each push. */
  starts: number[] = [];
  private key?: string;

  constructor(host: ReactiveControllerHost) {
    this.search = new Task(host);
  }

  /** Searches, unless it has this puzzle's solution or is finding it. Returns whether it is another puzzle. */
  follow({ puzzle, solver }: Context, announce: (result: SolveResult) => void): boolean {
    const request = repeatable(puzzle);
    const key = JSON.stringify(request);
    if (key === this.key && this.search.state !== "cancelled") return false;
    this.key = key;
    this.result = this.playback = undefined;
    void this.search.run(async ({ signal }) => {
      const { result } = await solver.run("solve", request, { signal });
      if (signal.aborted) return;
      this.result = result;
      this.playback = result.status === "solved" ? new Playback(puzzle.plan.start, result.moves) : undefined;
      this.starts = this.playback ? pushStarts(this.playback) : [];
      announce(result);
    });
    return true;
  }
}
