import { css, html, nothing, svg, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { Component, define } from "../../../ui/component.ts";
import { base } from "../../../ui/theme/base.ts";
import { type Corners, clamp, type Grid, isConvex, type Point, perspective, WHOLE } from "./grid.ts";

const CORNER_NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const ARROWS: Record<string, Point> = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** How far an arrow key moves a corner, as a share of the photo. With Shift it is ten times as far. */
const NUDGE = 0.0025;
/** A press that strays no further than this many pixels is a tap. */
const TAP_SLOP = 4;
/** The magnifier's width in pixels, and how much it enlarges the photo on show. */
const LOUPE = { side: 104, zoom: 4 };

interface Hold {
  index: number;
  /** From the pointer to the corner, so that the corner does not jump under the finger. */
  grip: Point;
  pressedAt: Point;
  hasMoved: boolean;
}

/** For the `style` property, because a strict CSP refuses the attribute. */
const placed = ([x, y]: Point): string => `left: ${100 * x}%; top: ${100 * y}%`;

/** A photo, with a grid over it if one is given. Emits `corners` as they are moved, and `gap` with the cell chosen. */
@define("tilestar-grid-marker")
export class GridMarker extends Component {
  static override styles = [
    base,
    css`
      /* The padding leaves room for a handle at the photo's very corner. */
      :host { position: relative; display: grid; place-items: center; height: 100%; padding: 14px; container-type: size; box-sizing: border-box; }
      .frame { position: relative; width: min(100cqw, 100cqh * var(--ratio)); aspect-ratio: var(--ratio); user-select: none; -webkit-user-select: none; }
      canvas, svg, .layer { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; }
      canvas { box-shadow: 0 0 0 1px var(--line); }
      /* White on black shows over any photo, so these do not follow the theme. */
      svg * { vector-effect: non-scaling-stroke; }
      .shade { fill: rgb(0 0 0 / 0.5); fill-rule: evenodd; }
      .lines { fill: none; stroke: rgb(0 0 0 / 0.6); stroke-width: 3; }
      polygon { fill: transparent; stroke: #ffffff; cursor: pointer; }
      polygon.gap { fill: rgb(0 0 0 / 0.55); }
      .spot { position: absolute; translate: -50% -50%; }
      span.spot { padding: 0 6px; border-radius: 9px; background: var(--accent); color: var(--on-accent); font-weight: 650; pointer-events: none; }
      button.spot { width: 44px; height: 44px; padding: 0; border: 0; border-radius: 50%; background: none !important; outline-offset: -4px; cursor: move; touch-action: none; }
      .loupe { position: absolute; top: 0; left: 0; width: ${LOUPE.side}px; height: ${LOUPE.side}px; overflow: hidden; border-radius: 50%; background: #000000; box-shadow: 0 0 0 3px var(--accent); pointer-events: none; }
      .loupe.right { left: auto; right: 0; }
      .loupe path { fill: none; stroke: #ffffff; }
      .loupe .lines { stroke: rgb(0 0 0 / 0.6); }
      button::before { content: ""; width: 22px; height: 22px; border: 3px solid #ffffff; border-radius: 50%; box-shadow: 0 0 0 3px var(--accent), inset 0 0 0 1px #000000; }
    `,
  ];

  @property({ attribute: false }) photo!: HTMLCanvasElement;
  @property({ attribute: false }) grid?: Grid;
  @property({ attribute: false }) gap?: number;

  @query(".frame") private frame!: HTMLElement;
  @query(".loupe canvas") private lens?: HTMLCanvasElement;
  @state() private hold?: Hold;

  private get draggedCorner(): Point | undefined {
    return this.hold?.hasMoved ? this.grid?.corners[this.hold.index] : undefined;
  }

  private pointAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  private moveCorner({ corners }: Grid, index: number, [x, y]: Point, [right, down]: Point): void {
    const moved = corners.with(index, [clamp(x + right, 1), clamp(y + down, 1)]) as Corners;
    if (isConvex(moved)) this.emit("corners", moved);
  }

  /** On a phone a ring can cover the whole of a corner cell, which is where the gap often is. */
  private tapThrough({ clientX, clientY }: PointerEvent): void {
    const beneath = this.shadowRoot?.elementsFromPoint(clientX, clientY) ?? [];
    const cell = [...this.renderRoot.querySelectorAll("polygon")].findIndex((outline) => beneath.includes(outline));
    if (cell >= 0) this.emit("gap", cell);
  }

  private handle(grid: Grid, corner: Point, index: number): TemplateResult {
    const grab = (event: PointerEvent): void => {
      const [x, y] = this.pointAt(event);
      const pressedAt: Point = [event.clientX, event.clientY];
      this.hold = { index, grip: [corner[0] - x, corner[1] - y], pressedAt, hasMoved: false };
      (event.target as Element).setPointerCapture(event.pointerId);
    };
    const drag = (event: PointerEvent): void => {
      const { hold } = this;
      if (hold?.index !== index) return;
      const distance = Math.hypot(event.clientX - hold.pressedAt[0], event.clientY - hold.pressedAt[1]);
      if (!hold.hasMoved && distance <= TAP_SLOP) return;
      this.hold = { ...hold, hasMoved: true };
      this.moveCorner(grid, index, this.pointAt(event), hold.grip);
    };
    const release = (event: PointerEvent): void => {
      if (this.hold?.index !== index) return;
      if (event.type === "pointerup" && !this.hold.hasMoved) this.tapThrough(event);
      this.hold = undefined;
    };
    const nudge = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 10 * NUDGE : NUDGE;
      this.moveCorner(grid, index, corner, [arrow[0] * step, arrow[1] * step]);
    };
    return html`<button class="spot" aria-label="${CORNER_NAMES[index]} corner. Arrow keys move it, faster with Shift."
      .style=${placed(corner)} @pointerdown=${grab} @pointermove=${drag}
      @pointerup=${release} @pointercancel=${release} @keydown=${nudge}></button>`;
  }

  private moveGap({ rows, cols }: Grid, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const { gap } = this;
    if (gap === undefined) this.emit("gap", 0);
    else
      this.emit(
        "gap",
        clamp(Math.floor(gap / cols) + arrow[1], rows - 1) * cols + clamp((gap % cols) + arrow[0], cols - 1),
      );
  }

  private overlay(grid: Grid): TemplateResult {
    const { rows, cols, corners } = grid;
    const { gap } = this;
    const project = perspective(corners);
    const inCell = (cell: number, [x, y]: Point): Point =>
      project(((cell % cols) + x) / cols, (Math.floor(cell / cols) + y) / rows);
    const outlines = Array.from({ length: rows * cols }, (_, cell) =>
      WHOLE.map((point) => inCell(cell, point)).join(" "),
    );
    const place =
      gap === undefined ? "left to the reader" : `row ${Math.floor(gap / cols) + 1}, column ${(gap % cols) + 1}`;
    return html`<div class="layer" role="application" tabindex="0" aria-label="The gap: ${place}. Arrow keys choose it."
        @keydown=${(event: KeyboardEvent) => this.moveGap(grid, event)}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path class="shade" d="M${WHOLE.join(" ")}Z M${corners.join(" ")}Z" />
          <path class="lines" d=${outlines.map((outline) => `M${outline}Z`).join("")} />
          ${outlines.map(
            (outline, cell) =>
              svg`<polygon class=${cell === gap ? "gap" : ""} points=${outline} @click=${() => this.emit("gap", cell)} />`,
          )}
        </svg>
        ${gap === undefined ? nothing : html`<span class="spot" .style=${placed(inCell(gap, [0.5, 0.5]))}>Gap</span>`}
      </div>
      ${corners.map((corner, index) => this.handle(grid, corner, index))}
      <span class="unseen" aria-live="polite">Gap: ${place}</span>`;
  }

  /** A finger hides the corner that it drags, so the corner is shown enlarged on the other side. */
  private loupe([x]: Point): TemplateResult {
    const cross = "M0.5 0V1M0 0.5H1";
    return html`<div class="loupe ${x < 0.5 ? "right" : ""}" aria-hidden="true">
      <canvas width=${2 * LOUPE.side} height=${2 * LOUPE.side}></canvas>
      <svg viewBox="0 0 1 1"><path class="lines" d=${cross} /><path d=${cross} /></svg>
    </div>`;
  }

  protected override updated(): void {
    const { photo, draggedCorner } = this;
    const pen = this.lens?.getContext("2d");
    if (!pen || !draggedCorner) return;
    const side = pen.canvas.width;
    const width = (this.frame.clientWidth * LOUPE.zoom * side) / LOUPE.side;
    const height = (width * photo.height) / photo.width;
    pen.clearRect(0, 0, side, side);
    pen.drawImage(photo, side / 2 - draggedCorner[0] * width, side / 2 - draggedCorner[1] * height, width, height);
  }

  protected override render(): TemplateResult {
    const { photo, grid, draggedCorner } = this;
    return html`<div class="frame" .style=${`--ratio: ${photo.width / photo.height}`}>
      <div class="layer" role="img" aria-label="Your picture">${photo}</div>
      ${grid ? this.overlay(grid) : nothing}
    </div>
    ${draggedCorner ? this.loupe(draggedCorner) : nothing}`;
  }
}
