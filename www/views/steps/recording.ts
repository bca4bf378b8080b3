import type { ReactiveControllerHost } from "lit";
import type { SolveResult } from "../../../pkg/tilestar.js";
import type { Connection } from "../../solver/connection.ts";
import type { SolveRequest } from "../../solver/protocol.ts";
import { messageOf } from "../../text/format.ts";
import { Timeline } from "./timeline.ts";

export const MAX_RECORDED_NODES = 20_000;

/** The record of one search, and the result of finishing it unrecorded if it passes the cap. */
export class Recording {
  timeline?: Timeline;
  csv = "";
  failure?: string;
  remainder?: SolveResult;
  finishing = false;
  private readonly stopper = new AbortController();

  constructor(
    private readonly host: ReactiveControllerHost,
    solver: Connection,
    request: SolveRequest,
  ) {
    this.run(solver, request)
      .catch((error) => {
        this.failure = messageOf(error);
      })
      .finally(() => {
        this.finishing = false;
        host.requestUpdate();
      });
  }

  stop(): void {
    this.stopper.abort();
  }

  private async run(solver: Connection, request: SolveRequest): Promise<void> {
    const { trace, csv } = await solver.run("trace", { request, maxNodes: MAX_RECORDED_NODES });
    this.timeline = new Timeline(trace);
    this.csv = csv;
    const { signal } = this.stopper;
    if (!trace.truncated || signal.aborted) return;
    this.finishing = true;
    this.host.requestUpdate();
    this.remainder = (await solver.run("solve", request, { signal })).result;
  }
}
