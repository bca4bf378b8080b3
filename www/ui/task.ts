import type { ReactiveController, ReactiveControllerHost } from "lit";
import { messageOf } from "../text/format.ts";

/** Thousands of small searches can end in a second, and the page need not be drawn for each. */
const REDRAW_MS = 100;
/** Layout and painting cost more than the drawing, and once every core has a worker, all is taken from the searches. */
const USUAL_SHARE = 0.008;
/** A longer rest would look like a stall, so drawing then gets more than its usual share of the time, up to a tenth. */
const LONG_REST_MS = 600;
const MOST_SHARE = 0.1;

const restAfter = (drawMs: number): number =>
  Math.max(REDRAW_MS, Math.min(drawMs / USUAL_SHARE, LONG_REST_MS), drawMs / MOST_SHARE);

/** What long work needs from whoever runs it. */
export interface Progress {
  /** Aborted when the work is cancelled, dropped or replaced. */
  signal: AbortSignal;
  /** Asks to be drawn soon. It can be called for each small step. */
  changed: () => void;
}

/** What a `Task` gives its work. */
export interface TaskHandle extends Progress {
  /** Cancelled work stays current, since its last findings are wanted. Dropped or replaced work does not. */
  isCurrent: () => boolean;
  /** Asks to be drawn at once, for news that comes seldom. */
  redraw: () => void;
}

/** One long piece of work at a time for a component, which is cancelled when the component leaves the page. */
export class Task implements ReactiveController {
  state: "idle" | "running" | "done" | "cancelled" | "failed" = "idle";
  failure?: string;
  private stopper?: AbortController;
  private restMs = REDRAW_MS;
  private resting?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get running(): boolean {
    return this.state === "running";
  }

  /** Replaces any earlier work. A failure is kept in `failure`, for the component to show. */
  async run(work: (handle: TaskHandle) => Promise<unknown>): Promise<void> {
    await this.attempt(work).catch(() => {});
  }

  /** Like `run`, for a caller that needs the work's value or its error as well. */
  async attempt<Value>(work: (handle: TaskHandle) => Promise<Value>): Promise<Value> {
    this.drop();
    const stopper = new AbortController();
    const { signal } = stopper;
    this.stopper = stopper;
    this.state = "running";
    this.restMs = REDRAW_MS;
    try {
      const value = await work({
        signal,
        changed: () => this.changed(),
        isCurrent: () => this.stopper === stopper,
        redraw: () => this.host.requestUpdate(),
      });
      if (!signal.aborted) this.state = "done";
      return value;
    } catch (error) {
      if (!signal.aborted) [this.state, this.failure] = ["failed", messageOf(error)];
      throw error;
    } finally {
      this.host.requestUpdate();
    }
  }

  /** Answers at once; the work's last counts follow when its slice ends. */
  cancel(): void {
    if (!this.running) return;
    this.stopper?.abort();
    this.state = "cancelled";
    this.host.requestUpdate();
  }

  /** Cancels the work, and forgets that there was any. */
  drop(): void {
    this.cancel();
    this.stopper = undefined;
    this.state = "idle";
    this.failure = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.cancel();
  }

  private changed(): void {
    this.resting ??= setTimeout(() => {
      this.resting = undefined;
      const began = performance.now();
      this.host.requestUpdate();
      // By the next task, every child has been drawn too.
      setTimeout(() => {
        this.restMs = restAfter(performance.now() - began);
      });
    }, this.restMs);
  }
}
