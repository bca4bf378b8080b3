/** Loads a view that the page's own script leaves out. `embed.js` and the single file hold every view already. */
import { html, type ReactiveControllerHost } from "lit";
import { SCREENS, type Screen } from "../text/labels.ts";

/** Shared, so that the page and Share's preview make one request between them. */
const requests = new Map<string, Promise<void>>();

/** A classic script, since `import()` fails in a sandboxed frame and from `file://`. */
function loadScript(file: string): Promise<void> {
  const request =
    requests.get(file) ??
    new Promise<void>((resolve) => {
      const script = Object.assign(document.createElement("script"), { src: file });
      const settle = (): void => {
        requests.delete(file);
        script.remove();
        resolve();
      };
      script.addEventListener("load", settle);
      script.addEventListener("error", settle);
      document.head.append(script);
    });
  requests.set(file, request);
  return request;
}

export class OnDemand {
  private state: "idle" | "loading" | "tried" = "idle";
  /** Kept while another view is on show, so that its results and typed text are still there on return. */
  private element?: HTMLElement;
  private readonly file: string;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly view: Screen,
  ) {
    this.file = `${view}.js`;
  }

  /** The view with these properties, or what stands in for it until its script has run. */
  render(properties: object): unknown {
    const tag = `tilestar-${this.view}-view`;
    // Judged by the element, because a server may answer for a missing file with a page of its own.
    if (customElements.get(tag)) {
      this.element ??= document.createElement(tag);
      return Object.assign(this.element, properties);
    }
    if (this.state === "idle") void this.load();
    if (this.state === "loading") return html`<p class="note" role="status">Loading…</p>`;
    return html`<div class="warning row" role="alert">
      <p class="grow">“${SCREENS[this.view]}” could not be loaded. Check the connection, and that ${this.file} is beside this page.</p>
      <button @click=${() => this.load()}>Try again</button>
    </div>`;
  }

  private async load(): Promise<void> {
    this.state = "loading";
    this.host.requestUpdate();
    await loadScript(this.file);
    this.state = "tried";
    this.host.requestUpdate();
  }
}
