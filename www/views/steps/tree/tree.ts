/** The search tree at one step, to pan, zoom and walk by keyboard. Only what is in view is drawn. */
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { html, nothing, type PropertyValues, svg, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { boardText } from "../../../board/board.ts";
import { Component, define } from "../../../ui/component.ts";
import { base } from "../../../ui/theme/base.ts";
import { SCREEN } from "../../../ui/theme/palette.ts";
import { STATE_NAMES, type Timeline } from "../timeline.ts";
import { card, edges, LEGEND_KEY, type LegendEntry, legendKey, legendName, legendOf, overview } from "./drawing.ts";
import { type Box, type Place, spanToLayOut, TreeLayout } from "./layout.ts";
import { treeStyles } from "./tree.styles.ts";

const MARGIN = 14;
const ZOOM_FACTOR = 1.5;
/** Below `detail` nodes become marks. Left to itself, the view stays between `readable` and `natural`. */
const SCALES = { detail: 0.33, readable: 0.75, natural: 1.5, largest: 4 };
const MOST_CARDS = 300;

@define("tilestar-search-tree")
export class SearchTree extends Component {
  static override styles = [base, treeStyles];

  @property({ attribute: false }) timeline?: Timeline;
  @property({ attribute: false }) step = 0;
  /** Whether to keep room for the nodes to come. In a quiz, the gaps would show which node gets children. */
  @property({ attribute: false }) looksAhead = true;
  @property({ attribute: false }) selected?: number;

  @state() private camera = zoomIdentity;
  @state() private size = { width: 0, height: 0 };
  @state() private announcement = "";
  @query(".viewport") private viewport!: HTMLElement;

  private layout?: TreeLayout;
  private places: Place[] = [];
  private legend: LegendEntry[] = [];
  /** Once the user has zoomed, following pans but leaves the scale alone. */
  private scaleChosen = false;

  private readonly gestures = zoom<HTMLElement, unknown>()
    .clickDistance(5)
    // A bare wheel scrolls the page until the tree has the focus. A pinch on a trackpad arrives with Ctrl.
    .filter((event: MouseEvent) =>
      event.type === "wheel" ? event.ctrlKey || this.viewport.matches(":focus") : !event.button,
    )
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent && transform.k !== this.camera.k) this.scaleChosen = true;
      this.camera = transform;
    });

  private readonly resizing = new ResizeObserver(([entry]) => {
    if (entry?.contentRect.width) this.size = { width: entry.contentRect.width, height: entry.contentRect.height };
  });

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.resizing.observe(this.viewport);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  protected override firstUpdated(): void {
    select(this.viewport).call(this.gestures).on("dblclick.zoom", null);
    this.resizing.observe(this.viewport);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { timeline, step } = this;
    if (!timeline) return;
    const stepped = ["timeline", "step", "looksAhead"].some((name) => changed.has(name));
    if (changed.has("timeline")) this.scaleChosen = false;
    if (stepped) {
      const span = this.looksAhead ? spanToLayOut(timeline, step) : timeline.spanAt(step);
      if (!this.layout?.serves(timeline, span)) this.layout = new TreeLayout(timeline, span);
      this.places = this.layout.bornBy(step);
      this.legend = legendOf(
        timeline,
        this.places.map(({ id }) => id),
        step,
      );
    }
    if (!this.layout || !this.size.width) return;
    const newWidth = changed.has("size") && changed.get("size")?.width !== this.size.width;
    if (stepped || changed.has("size")) this.follow(this.layout, newWidth);
    else if (changed.has("selected")) {
      const place = this.shown(this.selected);
      if (place) this.reveal(this.layout.bounds([place]), this.camera.k);
    }
  }

  private shown(id: number | undefined): Place | undefined {
    return id !== undefined && this.timeline?.stateAt(id, this.step) ? this.layout?.place(id) : undefined;
  }

  private childrenOf(place: Place | undefined): Place[] {
    return place?.children.filter(({ id }) => this.shown(id)) ?? [];
  }

  private scaleToFit({ left, top, right, bottom }: Box): number {
    const { width, height } = this.size;
    return Math.min(SCALES.natural, (width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top));
  }

  private moveCamera(x: number, y: number, scale: number): void {
    select(this.viewport).call(this.gestures.transform, zoomIdentity.translate(x, y).scale(scale));
  }

  private centre({ left, top, right, bottom }: Box, scale: number): void {
    const { width, height } = this.size;
    this.moveCamera((width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2, scale);
  }

  /** Pans no further than it takes to bring a box into view. */
  private reveal({ left, top, right, bottom }: Box, scale: number): void {
    const shift = (offset: number, start: number, end: number, room: number): number =>
      Math.max(MARGIN - start * scale, Math.min(offset, room - MARGIN - end * scale));
    const { width, height } = this.size;
    this.moveCamera(shift(this.camera.x, left, right, width), shift(this.camera.y, top, bottom, height), scale);
  }

  /** Shows the whole tree while it can be read, and after that the current node with as much of its family as fits. */
  private follow(layout: TreeLayout, afresh: boolean): void {
    const current = this.shown(layout.timeline.currentAt(this.step));
    if (!current) return;
    const whole = layout.bounds(this.places);
    const fitting = this.scaleToFit(whole);
    this.gestures.scaleExtent([Math.min(fitting, SCALES.detail) / 2, SCALES.largest]);
    if (!this.scaleChosen && fitting >= SCALES.readable) {
      this.centre(whole, fitting);
      return;
    }
    const scale = this.scaleChosen ? this.camera.k : SCALES.readable;
    const children = this.childrenOf(current);
    // Each overrides the one before where both cannot be seen.
    if (afresh || scale !== this.camera.k) this.centre(whole, scale);
    const met = this.places.filter(({ id }) => layout.timeline.stateAt(id, this.step) === "meeting");
    for (const places of [
      [current.parent ?? current],
      [current, ...children],
      [current],
      ...(met.length > 0 ? [met] : []),
    ]) {
      this.reveal(layout.bounds(places), scale);
    }
  }

  private zoomBy(factor: number): void {
    this.scaleChosen = true;
    // Zooming about a node that is in view keeps it there; the middle of a tree is often empty.
    const place = this.shown(this.selected) ?? this.shown(this.timeline?.currentAt(this.step));
    const inView = place && this.layout?.touches(this.visibleBox(), place);
    this.gestures.scaleBy(select(this.viewport), factor, inView ? this.camera.apply([place.x, place.y]) : undefined);
  }

  private fit(): void {
    if (!this.layout) return;
    this.scaleChosen = false;
    const whole = this.layout.bounds(this.places);
    this.centre(whole, this.scaleToFit(whole));
  }

  private visibleBox(): Box {
    const [left, top] = this.camera.invert([0, 0]);
    const [right, bottom] = this.camera.invert([this.size.width, this.size.height]);
    return { left, top, right, bottom };
  }

  private choose({ id }: Place): void {
    const { timeline, step } = this;
    const nodeState = timeline?.stateAt(id, step);
    if (!timeline || !nodeState) return;
    const { move } = timeline.node(id);
    this.announcement = [
      `${STATE_NAMES[nodeState]}: ${boardText(timeline.board(id))}`,
      move ? `move ${move}` : timeline.originOf(id).toLowerCase(),
      ...timeline.costs(id),
      timeline.tagAt(id, step)?.words,
      ...timeline
        .numbersAt(id, step)
        .slice(-1)
        .map((number) => `expansion ${number}`),
    ]
      .filter(Boolean)
      .join(", ");
    this.emit("select", id);
  }

  private onClick(event: MouseEvent): void {
    const [x, y] = this.camera.invert(pointer(event, this.viewport));
    const spot = { left: x, right: x, top: y, bottom: y };
    const place = this.places.find((candidate) => this.layout?.touches(spot, candidate));
    if (place) this.choose(place);
  }

  /** The next node of the same depth, which is a sibling if there is one on that side. */
  private beside(from: Place, direction: 1 | -1): Place | undefined {
    const distance = ({ x }: Place): number => (x - from.x) * direction;
    const candidates = this.places.filter((place) => place.y === from.y && distance(place) > 0);
    return candidates.sort((one, other) => distance(one) - distance(other))[0];
  }

  /** The parent or first child that lies that way, or else the nearest node that way in the other end's tree. */
  private along(from: Place, direction: 1 | -1): Place | undefined {
    const isBackward = ({ id }: Place): unknown => this.timeline?.node(id).backward;
    const distance = ({ x, y }: Place): number => Math.hypot(x - from.x, y - from.y);
    const across = this.places.filter((place) => isBackward(place) !== isBackward(from));
    const candidates = [
      from.parent,
      this.childrenOf(from)[0],
      ...across.sort((one, other) => distance(one) - distance(other)),
    ];
    return candidates.find((place) => place && (place.y - from.y) * direction > 0);
  }

  private onKey(event: KeyboardEvent): void {
    const from = this.shown(this.selected) ?? this.shown(this.timeline?.currentAt(this.step));
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    const actions: Record<string, () => void> = {
      ArrowUp: () => this.choose(this.along(from, -1) ?? from),
      ArrowDown: () => this.choose(this.along(from, 1) ?? from),
      ArrowLeft: () => this.choose(this.beside(from, -1) ?? from),
      ArrowRight: () => this.choose(this.beside(from, 1) ?? from),
      Enter: () => this.choose(from),
      "+": () => this.zoomBy(ZOOM_FACTOR),
      "=": () => this.zoomBy(ZOOM_FACTOR),
      "-": () => this.zoomBy(1 / ZOOM_FACTOR),
      "0": () => this.fit(),
    };
    const action = actions[event.key];
    if (!action) return;
    // Outside the tree, the arrows step through the search.
    event.stopPropagation();
    event.preventDefault();
    action();
  }

  private drawing(layout: TreeLayout): TemplateResult {
    const { step, camera, size } = this;
    const view = this.visibleBox();
    const visible = this.places.filter((place) => layout.touches(view, place));
    const linked = this.places.filter((place) => place.parent && layout.touches(view, place, place.parent));
    const detailed = camera.k >= SCALES.detail && visible.length <= MOST_CARDS;
    const selected = this.shown(this.selected);
    const ring = selected && layout.bounds([selected]);
    const node = (place: Place): TemplateResult =>
      svg`<g class="node">${guard([layout, step], () => unsafeSVG(card(layout, place, step, SCREEN)))}</g>`;
    // The view box lets a printer scale the picture to a page of another width.
    return html`<svg class="drawing" viewBox="0 0 ${size.width} ${size.height}" aria-hidden="true">
      <g transform=${camera.toString()}>
        ${unsafeSVG(edges(layout, linked, step, SCREEN, camera.k))}
        ${detailed ? repeat(visible, ({ id }) => id, node) : unsafeSVG(overview(layout, visible, step, camera.k))}
        ${ring ? svg`<rect class="selection" x=${ring.left - 6} y=${ring.top - 6} width=${layout.width + 12} height=${layout.height + 12} rx="13" />` : nothing}
      </g>
    </svg>`;
  }

  protected override render(): TemplateResult {
    const { timeline } = this;
    const swap = timeline?.nodes[1]?.backward
      ? " In the goal’s tree, which grows upwards, up and down change places."
      : "";
    return html`
      <div class="viewport" tabindex="0" role="application" aria-label="Search tree" aria-describedby="keys" @click=${this.onClick} @keydown=${this.onKey}>
        ${this.layout && this.size.width ? this.drawing(this.layout) : nothing}
      </div>
      <div class="row">
        <ul class="legend" aria-label="Legend">
          ${this.legend.map(
            (entry) =>
              timeline &&
              html`<li><svg width=${LEGEND_KEY.width} height=${LEGEND_KEY.height} aria-hidden="true">${unsafeSVG(legendKey(timeline, entry, SCREEN))}</svg>${legendName(timeline, entry)}</li>`,
          )}
        </ul>
        <div class="row tools">
          <button class="square" aria-label="Zoom out" title="Zoom out" @click=${() => this.zoomBy(1 / ZOOM_FACTOR)}>−</button>
          <button class="square" aria-label="Zoom in" title="Zoom in" @click=${() => this.zoomBy(ZOOM_FACTOR)}>+</button>
          <button @click=${this.fit}>Fit</button>
          <slot></slot>
        </div>
      </div>
      <p id="keys" hidden>Up selects the parent, down a child, left and right a neighbour.${swap} Plus and minus zoom, and 0 fits.</p>
      <p class="unseen" aria-live="polite">${this.announcement}</p>
    `;
  }
}
