import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { property, query } from "lit/decorators.js";
import { Component, define } from "./component.ts";

/**
 * Shows its content in place, or over the whole screen. Emits `close` when the user leaves by Escape.
 *
 * A modal dialog fills the viewport in any host, even where the Fullscreen API is missing (an iPhone) or refused (a
 * frame). The API only adds the rest of the screen.
 */
@define("tilestar-full-screen")
export class FullScreen extends Component {
  static override styles = css`
    :host { display: block; }
    dialog { width: 100%; max-width: none; height: 100%; max-height: none; margin: 0; padding: 0; border: 0; color: inherit; }
    div { height: 100%; overflow: auto; overscroll-behavior: contain; background: var(--page); color: var(--text); }
  `;

  @property({ attribute: false }) open = false;
  @query("dialog") private dialog?: HTMLDialogElement;
  @query("div") private screen?: HTMLElement;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.emit("close");
  }

  protected override update(changed: PropertyValues): void {
    const { focused } = this;
    // The content's place is kept, so that the page behind does not scroll.
    this.style.height = this.open ? `${this.offsetHeight}px` : "";
    // Removing the dialog also ends the browser's full screen.
    super.update(changed);
    this.dialog?.showModal();
    this.screen?.requestFullscreen?.().catch(() => {});
    if (this.hasUpdated) focused?.focus({ preventScroll: true });
  }

  private onScreenChange(): void {
    if (!this.ownerDocument.fullscreenElement) this.emit("close");
  }

  protected override render(): TemplateResult {
    if (!this.open) return html`<slot></slot>`;
    return html`<dialog aria-label="Full screen" @close=${() => this.emit("close")}>
      <div @fullscreenchange=${this.onScreenChange}><slot></slot></div>
    </dialog>`;
  }
}
