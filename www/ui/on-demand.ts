/** Loads an element, or other code, that this script leaves out, from a script beside it. */
import { html, type ReactiveControllerHost } from "lit";

/** Known only while the script first runs. One that is written into a page has no address, and looks beside the page. */
const ownScript = document.currentScript;
const ownAddress = ownScript instanceof HTMLScriptElement ? ownScript.src : "";

/** Shared, so that the page and Share's preview make one request between them. */
const requests = new Map<string, Promise<void>>();

/** A classic script, since `import()` fails in a sandboxed frame and from `file://`. */
function loadScript(file: string): Promise<void> {
  const request =
    requests.get(file) ??
    new Promise<void>((resolve) => {
      const script = document.createElement("script");
      script.src = ownAddress.replace(/[^/?#]*([?#].*)?$/, file);
      script.nonce = ownScript?.nonce ?? "";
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

export function describeMissing(label: string, file: string): string {
  const neighbour = /\bembed[^/?#]*\.js/.exec(ownAddress)?.[0] ?? "this page";
  return `${label} could not be loaded. Check the connection, and that ${file} is beside ${neighbour}.`;
}

/** A value that the script `file` provides for other bundles. They share no modules, so it passes through a global. */
export class Provided<Value> {
  private readonly key: symbol;

  constructor(readonly file: string) {
    this.key = Symbol.for(`tilestar/${file}`);
  }

  provide(value: Value): void {
    Reflect.set(globalThis, this.key, value);
  }

  /** Nothing, if the script cannot be loaded. */
  async load(): Promise<Value | undefined> {
    if (!(this.key in globalThis)) await loadScript(this.file);
    return Reflect.get(globalThis, this.key);
  }
}

export class OnDemand {
  private state: "idle" | "loading" | "tried" = "idle";
  /** Kept while another view is on show, so that its results and typed text are still there on return. */
  private element?: HTMLElement;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly part: { tag: string; file: string; label: string },
  ) {}

  /** The element with these properties, or what stands in for it until its script has run. */
  render(properties: object): unknown {
    const { tag, file, label } = this.part;
    // Judged by the element, because a server may answer for a missing file with a page of its own.
    if (customElements.get(tag)) {
      this.element ??= document.createElement(tag);
      return Object.assign(this.element, properties);
    }
    if (this.state === "idle") void this.load();
    if (this.state === "loading") return html`<p class="note" role="status">Loading…</p>`;
    return html`<div class="warning row" role="alert">
      <p class="grow">${describeMissing(`“${label}”`, file)}</p>
      <button @click=${() => this.load()}>Try again</button>
    </div>`;
  }

  private async load(): Promise<void> {
    this.state = "loading";
    this.host.requestUpdate();
    await loadScript(this.part.file);
    this.state = "tried";
    this.host.requestUpdate();
  }
}
