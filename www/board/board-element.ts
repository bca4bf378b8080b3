import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import type { Board } from "../../pkg/tilestar.js";
import { Component, define } from "../ui/component.ts";
import { base } from "../ui/theme/base.ts";
import {
  ARROWS,
  blankOf,
  type Direction,
  movesTo,
  neighbour,
  OPPOSITE,
  rowsOf,
  sameBoard,
  shapeOf,
  swapCells,
} from "./board.ts";
import { boardStyles } from "./board-element.styles.ts";
import { aspectOf, canvasOf, type Picture } from "./picture.ts";

/** Above this, numbers alone no longer show at a glance where a tile belongs. */
const PLAIN_MAX_CELLS = 16;
/** With more tiles than this along a side, they are too small to read or tap on a phone. */
const ROOMY_MAX_SIDE = 12;

const INSTRUCTIONS = {
  show: "",
  play: " Arrow keys slide a tile into the gap.",
  swap: " Arrow keys choose a tile, and Enter picks it to swap.",
};

/**
 * A board whose tiles slide. In `play` mode it emits `slide` with the blank's moves; in `swap` mode it emits `swap`
 * with the board that results. It never changes its own `board`.
 */
@define("tilestar-board")
export class BoardElement extends Component {
  static override styles = [base, boardStyles];

  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) goal?: Board;
  @property() mode: keyof typeof INSTRUCTIONS = "show";
  @property() label = "Board";
  /** Tiles to draw attention to. */
  @property({ attribute: false }) marked: (number | undefined)[] = [];
  /** Tiles that may be in the wrong place. */
  @property({ attribute: false }) doubtful: number[] = [];
  /** Tiles that are to slide together, from the gap outwards. The first gets an arrow. */
  @property({ attribute: false }) pushed?: { tiles: number[]; way: Direction };
  @property({ attribute: false }) picture?: Picture;
  @property({ attribute: false }) cheering = false;
  @property({ attribute: false }) slideMs = 140;

  @state() private enlarged = false;

  @query(".window") private window!: HTMLElement;
  @query(".cells") private cells!: HTMLElement;
  @query(".unseen") private announcer!: HTMLElement;
  /** Each tile's element with what was last drawn on it. A frame touches only those that changed, of up to 1,024. */
  private drawn: { element: HTMLElement; cell?: number; classes?: string }[] = [];
  private drawnShape = "";
  private tintedFor?: Board;
  private painted?: Picture;
  /** The cell last scrolled to. Until it changes, the user may scroll elsewhere. */
  private followed?: number;
  private cursor = 0;
  private picked?: number;

  /** Plays an arrow key, which slides a tile the way it points. */
  handleKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (this.mode === "play" && arrow) {
      if (neighbour(this.board, blankOf(this.board), OPPOSITE[arrow]) !== undefined)
        this.emit("slide", [OPPOSITE[arrow]]);
    } else if (this.mode === "swap" && arrow) {
      this.cursor = neighbour(this.board, this.cursor, arrow) ?? this.cursor;
      this.announcer.textContent = this.nameAt(this.cursor);
      this.requestUpdate();
    } else if (this.mode === "swap" && (event.key === "Enter" || event.key === " ")) {
      this.pick(this.cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  private nameAt(cell: number): string {
    return this.board.tiles[cell] ? `Tile ${this.board.tiles[cell]}` : "The blank";
  }

  private pick(cell: number): void {
    const first = this.picked;
    this.cursor = cell;
    this.picked = first === undefined ? cell : undefined;
    this.announcer.textContent = `${this.nameAt(cell)} ${first === undefined ? "picked" : "swapped"}`;
    if (first !== undefined && first !== cell) this.emit("swap", swapCells(this.board, first, cell));
    this.requestUpdate();
  }

  /** Goes by the cell under the pointer, since the tile that belongs there may still be sliding. */
  private handleClick({ clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = this.cells.getBoundingClientRect();
    const along = (fraction: number, cells: number): number =>
      Math.max(0, Math.min(cells - 1, Math.floor(fraction * cells)));
    const { rows, cols } = this.board;
    const cell = along((clientY - top) / height, rows) * cols + along((clientX - left) / width, cols);
    const moves = movesTo(this.board, cell);
    if (this.mode === "swap") this.pick(cell);
    else if (this.mode === "play" && moves.length > 0) this.emit("slide", moves);
  }

  protected override render(): TemplateResult {
    const { rows, cols, tiles } = this.board;
    const name = (tile: number): string => `${tile || "blank"}${this.doubtful.includes(tile) ? " (doubtful)" : ""}`;
    const read = (row: number[]): string => row.map(name).join(" ");
    const contents = tiles.length <= 36 ? rowsOf(this.board).map(read).join(", ") : `${rows} by ${cols}`;
    const interactive = this.mode !== "show";
    const crowded = Math.max(rows, cols) > ROOMY_MAX_SIDE;
    const enlarged = crowded && this.enlarged;
    const picture = this.fittingPicture;
    const pictured = picture ? `pictured ${picture.numbered ? "numbered" : ""}` : "";
    const tinted = !picture && this.goal !== undefined && tiles.length > PLAIN_MAX_CELLS;
    const toggleSize = (): void => {
      this.enlarged = !enlarged;
    };
    // The style is set as a property, because a strict CSP refuses the attribute.
    return html`<div class="window ${enlarged ? "enlarged" : ""}"><div
        class="tray ${this.mode} ${this.cheering ? "cheering" : ""} ${tinted ? "tinted" : ""} ${crowded ? "crowded" : ""} ${pictured}"
        .style=${`--rows: ${rows}; --cols: ${cols}; --aspect: ${picture ? aspectOf(picture) : 1}; --slide: ${this.slideMs}ms`}
        role=${interactive ? "application" : "img"}
        tabindex=${ifDefined(interactive || enlarged ? 0 : undefined)}
        aria-label="${this.label}: ${contents}.${INSTRUCTIONS[this.mode]}"
        @keydown=${this.handleKey}
        @click=${this.handleClick}
      >
        <div class="cells" aria-hidden="true"></div>
      </div></div>
      ${crowded ? html`<button class="enlarge" aria-pressed=${enlarged} @click=${toggleSize}>Enlarge ${this.label.toLowerCase()}</button>` : nothing}
      <span class="unseen" aria-live="polite"></span>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { rows, cols, tiles } = this.board;
    if (changed.has("mode")) this.picked = undefined;
    if (this.drawnShape !== `${rows} ${cols}`) this.createTiles();
    if (this.fittingPicture !== this.painted) this.paint(this.fittingPicture);
    if (this.goal && this.goal !== this.tintedFor) this.tint(this.goal);
    const followed = this.mode === "swap" ? this.cursor : blankOf(this.board);
    if (this.enlarged && followed !== this.followed) this.reveal(followed);
    this.followed = this.enlarged ? followed : undefined;
    tiles.forEach((tile, cell) => {
      const drawn = this.drawn[tile];
      if (!drawn) return;
      const place = tile === 0 ? " blank" : this.goal?.tiles[cell] === tile ? " home" : "";
      const marked = (this.picked === undefined ? this.marked.includes(tile) : cell === this.picked) ? " marked" : "";
      const doubtful = this.doubtful.includes(tile) ? " doubtful" : "";
      const pushed = this.pushed?.tiles.includes(tile)
        ? ` pushed ${tile === this.pushed.tiles[0] ? `leading ${this.pushed.way}` : ""}`
        : "";
      const classes = `tile${place}${marked}${doubtful}${pushed}${this.mode === "swap" && cell === this.cursor ? " cursor" : ""}`;
      if (drawn.classes !== classes) drawn.element.className = classes;
      if (drawn.cell !== cell) {
        drawn.element.style.transform = `translate(${(cell % cols) * 100}%, ${Math.floor(cell / cols) * 100}%)`;
      }
      drawn.classes = classes;
      drawn.cell = cell;
    });
  }

  private get fittingPicture(): Picture | undefined {
    const { picture, board } = this;
    return picture && shapeOf(picture.layout) === shapeOf(board) ? picture : undefined;
  }

  private paint(picture?: Picture): void {
    this.painted = picture;
    for (const canvas of this.cells.querySelectorAll("canvas")) canvas.remove();
    picture?.layout.tiles.forEach((tile, cell) => {
      if (tile) this.drawn[tile]?.element.firstElementChild?.append(canvasOf(picture.image, picture.layout, cell));
    });
  }

  /** Hues run down the goal like a rainbow, and alternate rows are deeper so that close hues still differ. */
  private tint(goal: Board): void {
    const before = this.tintedFor;
    this.tintedFor = goal;
    // Every move brings a new copy of the same goal, and restyling every tile for it would cost frames.
    if (before && sameBoard(before, goal)) return;
    goal.tiles.forEach((tile, cell) => {
      const row = Math.floor(cell / goal.cols);
      this.drawn[tile]?.element.style.setProperty("--row", String(row));
      this.drawn[tile]?.element.style.setProperty("--stripe", String(row % 2));
    });
  }

  /** Scrolls the enlarged board, and never the page, just far enough to show a cell and its neighbours. */
  private reveal(cell: number): void {
    const { cols } = this.board;
    const view = this.window.getBoundingClientRect();
    const { left, top, width } = this.cells.getBoundingClientRect();
    const size = width / cols;
    const shortfall = (start: number, room: number): number =>
      Math.min(0, start - size) + Math.max(0, start + 2 * size - room);
    this.window.scrollBy(
      shortfall(left - view.left + (cell % cols) * size, this.window.clientWidth),
      shortfall(top - view.top + Math.floor(cell / cols) * size, this.window.clientHeight),
    );
  }

  private createTiles(): void {
    const { rows, cols, tiles } = this.board;
    this.drawnShape = `${rows} ${cols}`;
    this.tintedFor = undefined;
    this.painted = undefined;
    this.cursor = 0;
    this.picked = undefined;
    this.drawn = tiles.map((_, tile) => {
      const element = document.createElement("div");
      element.append(Object.assign(document.createElement("div"), { className: "face", textContent: tile || "" }));
      element.style.setProperty("--digits", String(String(tile).length));
      element.style.setProperty("--turn", String(tile / tiles.length));
      return { element };
    });
    this.cells.replaceChildren(...this.drawn.map(({ element }) => element));
  }
}
