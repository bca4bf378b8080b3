import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { count } from "../text/format.ts";
import { Component, define } from "./component.ts";
import { enteredValue, icon, select } from "./controls.ts";
import { arrowStep, jumpTo, type Seek } from "./seek.ts";
import { base } from "./theme/base.ts";

/** In steps a second. */
const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 5000];
const USUAL_SPEED = 4;
/** Until the user picks a speed, a long path plays fast enough to end in about this time. */
const PATIENCE_SECONDS = 30;

/** Play, pause, step, scrub and speed over positions 0 to `length`. Emits `seek`. Its content follows the buttons. */
@define("tilestar-player")
export class PlayerElement extends Component {
  static override styles = [
    base,
    css`
      .player { display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-1) var(--space-2); }
      .buttons { display: flex; gap: var(--space-1); }
      .buttons .primary { min-height: var(--control-height); padding-inline: var(--space-4); font-size: 15px; }
      .track { display: flex; flex: 1 1 var(--track-width, 170px); align-items: center; gap: var(--space-2); }
      input { flex: 1; width: 30px; height: 28px; }
      .note { white-space: nowrap; text-align: end; }
      select { padding-inline: var(--space-1); font-size: var(--small); }
    `,
  ];

  @property({ attribute: false }) length = 0;
  @property({ attribute: false }) position = 0;
  @property({ attribute: false }) locked = false;
  /** Whether stepping on is the view's main action, and so is spelled out. */
  @property({ type: Boolean }) emphatic = false;
  /** Whether to keep the position and the length to itself, where they are what a student must count. */
  @property({ attribute: false }) unnumbered = false;
  /** What one step is called. */
  @property() unit = "move";

  @state() private playing = false;
  @state() private chosenSpeed?: number;
  private frame = 0;

  private get speed(): number {
    const brisk = (speed: number): boolean =>
      speed >= USUAL_SPEED && (this.unnumbered || speed * PATIENCE_SECONDS >= this.length);
    return this.chosenSpeed ?? SPEEDS.find(brisk) ?? Math.max(...SPEEDS);
  }

  play(): void {
    this.pause();
    if (this.length === 0) return;
    if (this.position >= this.length) this.seek(0);
    this.playing = true;
    let owed = 0;
    let before: number | undefined;
    const tick = (now: number): void => {
      // A hidden tab gets no frames; on return it carries on rather than leaping ahead.
      owed += (Math.min(now - (before ?? now), 100) / 1000) * this.speed;
      before = now;
      if (owed >= 1) this.seek(this.position + Math.floor(owed));
      owed %= 1;
      if (this.position < this.length) this.frame = requestAnimationFrame(tick);
      else this.pause();
    };
    this.frame = requestAnimationFrame(tick);
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.playing = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  private seek(position: number): void {
    this.position = Math.max(0, Math.min(position, this.length));
    const { position: reached, speed } = this;
    const slideMs = speed > 30 ? 0 : Math.min(200, 900 / speed);
    this.emit<Seek>(
      "seek",
      this.playing ? { position: reached, slideMs, leisurely: speed <= USUAL_SPEED } : jumpTo(reached),
    );
  }

  private jump(position: number): void {
    this.pause();
    this.seek(position);
  }

  /** A click leaves the focus on a button, where the page's own arrow keys no longer reach. */
  private onKey(event: KeyboardEvent): void {
    const change = arrowStep(event);
    if (change) this.jump(this.position + change);
  }

  protected override render(): TemplateResult {
    const { position, length, unit } = this;
    // At either end a button stays focusable, so that a keyboard user keeps their place.
    const button = (label: string, name: Parameters<typeof icon>[0], target: number): TemplateResult => {
      const idle = Math.max(0, Math.min(target, length)) === position;
      if (this.emphatic && name === "forward") {
        return html`<button class="primary" aria-disabled=${idle} @click=${() => this.jump(target)}>${label}</button>`;
      }
      return html`<button class="square" aria-label=${label} title=${label} aria-disabled=${idle}
        @click=${() => this.jump(target)}>${icon(name)}</button>`;
    };
    const toggle = this.playing ? "Pause" : "Play";
    const slider = html`<input type="range" aria-label="Position" aria-valuetext="${unit} ${position} of ${length}" min="0"
        max=${length} .value=${live(String(position))} @input=${(event: Event) => this.jump(Number(enteredValue(event)))} />
      <span class="note">${count(position)} / ${count(length)}</span>`;
    return html`<fieldset class="player" ?disabled=${length === 0 || this.locked}>
      <div class="buttons" @keydown=${this.onKey}>
        ${button("Rewind", "first", 0)} ${button(`Previous ${unit}`, "back", position - 1)}
        <button class="square" aria-label=${toggle} title=${toggle} @click=${() => (this.playing ? this.pause() : this.play())}>
          ${icon(this.playing ? "pause" : "play")}
        </button>
        ${button(`Next ${unit}`, "forward", position + 1)} ${button("Skip to the end", "last", length)}
      </div>
      <slot></slot>
      <div class="track">
        ${this.unnumbered ? nothing : slider}
        ${select({
          label: "Speed",
          options: Object.fromEntries(SPEEDS.map((speed) => [speed, `${speed}/s`])),
          value: String(this.speed),
          onChange: (speed) => {
            this.chosenSpeed = Number(speed);
          },
        })}
      </div>
    </fieldset>`;
  }
}
