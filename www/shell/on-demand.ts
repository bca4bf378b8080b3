/** Loads a view that the page's own script leaves out. `embed.js` and the single file hold every view already. */
import type { ReactiveControllerHost } from "lit";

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

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly tag: string,
    readonly file: string,
  ) {}

  get ready(): boolean {
    return customElements.get(this.tag) !== undefined;
  }

  /** Judged by the element, because a server may answer for a missing file with a page of its own. */
  get failed(): boolean {
    return this.state === "tried" && !this.ready;
  }

  /** Starts the first attempt, if one is needed. */
  request(): void {
    if (this.state === "idle" && !this.ready) void this.load();
  }

  async load(): Promise<void> {
    this.state = "loading";
    this.host.requestUpdate();
    await loadScript(this.file);
    this.state = "tried";
    this.host.requestUpdate();
  }
}
