import type { SolveResult } from "../../../pkg/tilestar.js";
import type { Connection } from "../../solver/connection.ts";
import type { SolveRequest } from "../../solver/protocol.ts";
import type { Run } from "../../ui/task.ts";
import { Timeline } from "./timeline.ts";

export const MAX_RECORDED_NODES = 20_000;

/** The record of one search, and the result of finishing it unrecorded if it passes the cap. */
export class Recording {
  timeline?: Timeline;
  csv = "";
  remainder?: SolveResult;

  async record(solver: Pick<Connection, "run">, request: SolveRequest, { signal, redraw }: Run): Promise<void> {
    const { trace, csv } = await solver.run("trace", { request, maxNodes: MAX_RECORDED_NODES });
    this.timeline = new Timeline(trace);
    this.csv = csv;
    if (!trace.truncated || signal.aborted) return;
    redraw();
    this.remainder = (await solver.run("solve", request, { signal })).result;
  }
}
