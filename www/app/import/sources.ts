/** Hears the pastes and the dropped files that are meant for the puzzle. */
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { isImage } from "./files.ts";

export interface ImportTarget {
  enabled(): boolean;
  /** The part of the page that is the puzzle's, or `undefined` when all of it is. */
  region(): Element | undefined;
  receive(given: string | File[]): void;
}

const takesText = (target: EventTarget | undefined): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable || target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])"));

export class ImportSources implements ReactiveController {
  /** Whether a file is being held over the puzzle. */
  hovering = false;

  private listening?: AbortController;
  private entered?: EventTarget;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly target: ImportTarget,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
    // A paste outside a text box can go to the body, wherever the focus is.
    const page = this.host.ownerDocument;
    page.addEventListener("paste", (event) => this.paste(event), options);
    for (const type of ["dragenter", "dragover", "drop"] as const) {
      page.addEventListener(type, (event) => this.drag(event), options);
    }
    // The next element is entered before the last is left, so only leaving the latest one ends the drag.
    page.addEventListener(
      "dragleave",
      (event) => event.composedPath()[0] === this.entered && this.hover(false),
      options,
    );
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.hover(false);
  }

  private hover(hovering: boolean): void {
    if (hovering !== this.hovering) this.host.requestUpdate();
    this.hovering = hovering;
  }

  private isFree(event: Event): boolean {
    const behindDialog =
      !this.target.region() && event.composedPath().some((node) => node instanceof HTMLDialogElement);
    return this.target.enabled() && !event.defaultPrevented && !behindDialog;
  }

  private paste(event: ClipboardEvent): void {
    if (!this.isFree(event)) return;
    if (this.target.region()?.matches(":focus-within") === false) return;
    const text = event.clipboardData?.getData("text/plain");
    const files = [...(event.clipboardData?.files ?? [])];
    // A spreadsheet copies an image of its cells beside their text, and a file manager copies a file's name beside it.
    const hasImage = files.some((file) => isImage(file) && (!text || text.endsWith(file.name)));
    const given = hasImage ? files : text || files;
    if (given.length === 0 || (!hasImage && takesText(event.composedPath()[0]))) return;
    event.preventDefault();
    this.target.receive(given);
  }

  private drag(event: DragEvent): void {
    const region = this.target.region();
    const path = event.composedPath();
    const wanted =
      this.isFree(event) && event.dataTransfer?.types.includes("Files") === true && (!region || path.includes(region));
    this.entered = path[0];
    this.hover(wanted && event.type !== "drop");
    if (!wanted) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.type === "drop" && files.length > 0) this.target.receive(files);
  }
}
