import { css, html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { CONTROLS, namesIn } from "../setup/controls.ts";
import { patched, type Setup, withinView } from "../setup/setup.ts";
import { THEMES } from "../text/labels.ts";
import { Component, define } from "../ui/component.ts";
import { selectField } from "../ui/controls.ts";
import { base } from "../ui/theme/base.ts";
import { frameSnippet, link, scriptSnippet } from "./snippets.ts";
import "../ui/copy-box.ts";

/** The Share button and its dialog: the link, both snippets and a live preview. */
@define("tilestar-share")
export class ShareElement extends Component {
  static override styles = [
    base,
    css`
      tilestar-copy-box { --field-sizing: content; }
      h3 { font-size: 14px; }
      h3 span { font-weight: 400; }
      .choices { display: flex; flex-wrap: wrap; gap: var(--space-3) var(--space-5); align-items: start; }
      tbody th { font-weight: 400; text-align: start; }
      td { padding-inline: var(--space-4); text-align: center; }
      input { width: 18px; height: 18px; margin: 3px; vertical-align: middle; }
    `,
  ];

  @property({ attribute: false }) setup: Setup = {};

  /** What is being shared, while the dialog is open. Changing it leaves the page as it is. */
  @state() private shared?: Setup;
  @query("dialog") private dialog!: HTMLDialogElement;

  private async open(): Promise<void> {
    this.shared = withinView(this.setup);
    await this.updateComplete;
    this.dialog.showModal();
  }

  private amend(patch: Setup): void {
    this.shared = patched(this.shared ?? {}, patch);
  }

  private closed(): void {
    this.shared = undefined;
  }

  private checkBox(shared: Setup, list: "hide" | "lock", control: string, name: string): TemplateResult {
    const names = namesIn(shared[list]);
    const listed = names.includes(control);
    const toggled = listed ? names.filter((other) => other !== control) : [...names, control];
    return html`<td><input type="checkbox" aria-label="${list === "hide" ? "Hide" : "Lock"}: ${name}" .checked=${listed}
      @change=${() => this.amend({ [list]: toggled.join(",") })} /></td>`;
  }

  private contents(shared: Setup): TemplateResult {
    const box = (label: string, use: string, text: string, rows: number): TemplateResult =>
      html`<div class="field">
        <h3>${label} <span class="note">${use}</span></h3>
        <tilestar-copy-box label=${label} .text=${text} .rows=${rows}></tilestar-copy-box>
      </div>`;
    const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
    return html`<div class="stack">
      <div class="row">
        <h2 id="title" class="grow">Share this puzzle</h2>
        <button @click=${() => this.dialog.close()}>Close</button>
      </div>
      ${isLocal ? html`<p class="warning">This copy is on your own computer, so its address works only here. Publish the site to share it.</p>` : nothing}
      ${box("Link", "opens the whole page", link(location.href, shared), 1)}
      ${box("Script tag", "for HTML, Moodle and MkDocs", scriptSnippet(location.href, shared), 2)}
      ${box("Frame", "for Canvas and Jupyter Book", frameSnippet(location.href, shared), 3)}
      <details>
        <summary>Make it an exercise</summary>
        <div class="choices">
          <table>
            <thead><tr><th align="left">Control</th><th>Hide</th><th>Lock</th></tr></thead>
            <tbody>
              ${Object.entries(CONTROLS).map(
                ([control, name]) => html`<tr>
                  <th scope="row">${name}</th>
                  ${this.checkBox(shared, "hide", control, name)}${this.checkBox(shared, "lock", control, name)}
                </tr>`,
              )}
            </tbody>
          </table>
          ${selectField({ label: "Theme", options: THEMES, value: shared.theme ?? "auto", onChange: (theme) => this.amend({ theme }) })}
        </div>
      </details>
      <h3>Preview</h3>
      <tilestar-app form="element" .initial=${shared}></tilestar-app>
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`<button @click=${this.open}>Share</button>
      <dialog class="card" aria-labelledby="title" @close=${this.closed}>${this.shared ? this.contents(this.shared) : nothing}</dialog>`;
  }
}
