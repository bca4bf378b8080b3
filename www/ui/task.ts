import type { ReactiveController, ReactiveControllerHost } from "lit";
import { messageOf } from "../text/format.ts";

/** Thousands of small searches can end in a second, and the page need not be drawn for each. */
const REDRAW_MS = 100;
/** Where drawing is slow, as for a large batch, it gets no more than this share of the time. */
const REDRAW_SHARE = 0.1;

export interface Progress {
  signal: AbortSignal;
  changed: () => void;
}

/** One long piece of work at a time for a component, which ends when the component leaves the page. */
export class Task implements ReactiveController {
  state: "idle" | "running" | "done" | "cancelled" | "failed" = "idle";
  failure?: string;
  private stopper?: AbortController;
  private restMs = REDRAW_MS;
  private redraw?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  async run(work: (progress: Progress) => Promise<void>): Promise<void> {
    this.drop();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    this.state = "running";
    this.restMs = REDRAW_MS;
    this.host.requestUpdate();
    try {
      await work({ signal, changed: () => this.changed() });
      if (!signal.aborted) this.state = "done";
    } catch (error) {
      if (!signal.aborted) [this.state, this.failure] = ["failed", messageOf(error)];
    }
    this.host.requestUpdate();
  }

  /** Answers at once; the work's last counts follow when its slice ends. */
  cancel(): void {
    if (this.state !== "running") return;
    this.stopper?.abort();
    this.state = "cancelled";
    this.host.requestUpdate();
  }

  drop(): void {
    this.cancel();
    this.state = "idle";
    this.failure = undefined;
  }

  hostDisconnected(): void {
    this.cancel();
  }

  private changed(): void {
    this.redraw ??= setTimeout(() => {
      this.redraw = undefined;
      const began = performance.now();
      this.host.requestUpdate();
      // By the next task, every child has been drawn too.
      setTimeout(() => {
        this.restMs = Math.max(REDRAW_MS, (performance.now() - began) / REDRAW_SHARE);
      });
    }, this.restMs);
  }
}
