/** Paper cannot be panned, so a printout gets the answer key in place of the tree on the screen. */
import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Timeline } from "./timeline.ts";
import { printedSheets, toSvg } from "./tree/key.ts";

const PRINT_EVENTS = ["beforeprint", "afterprint"];
/** More would take dozens of pages, so the part in view is printed instead. */
const MOST_NODES = 1000;

export class Printout implements ReactiveController {
  private printing = false;

  /** `redrawNow` must not wait, since the browser takes its picture as soon as the event returns. */
  constructor(
    host: ReactiveControllerHost,
    private readonly redrawNow: () => void,
  ) {
    host.addController(this);
  }

  private readonly onPrint = ({ type }: Event): void => {
    this.printing = type === "beforeprint";
    this.redrawNow();
  };

  hostConnected(): void {
    for (const type of PRINT_EVENTS) addEventListener(type, this.onPrint);
  }

  hostDisconnected(): void {
    for (const type of PRINT_EVENTS) removeEventListener(type, this.onPrint);
  }

  render(timeline: Timeline, step: number): unknown {
    if (!this.printing || timeline.spanAt(step)[1] > MOST_NODES) return nothing;
    return html`<div class="sheets">${printedSheets(timeline, step).map((sheet) => unsafeHTML(toSvg([sheet], 0)))}</div>`;
  }
}
