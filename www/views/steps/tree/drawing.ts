/** The look of a search tree, as SVG markup that the screen and the saved file share. It holds no text from the user. */

import { PAPER, type Palette, SCREEN } from "../../../ui/theme/palette.ts";
import { type NodeState, STATE_NAMES, type Timeline } from "../timeline.ts";
import { CARD_HEADER, type Place, ROW_GAP, type TreeLayout } from "./layout.ts";

interface Look {
  colour: keyof Palette;
  border: number;
  dashes?: string;
  washed?: boolean;
  faded?: boolean;
  /** A relative path, 12 units across, that starts from its own centre. */
  mark: string;
  solidMark?: boolean;
}

const LOOKS: Record<NodeState, Look> = {
  current: { colour: "accent", border: 5, washed: true, mark: "m-5-6 11 6-11 6z", solidMark: true },
  frontier: { colour: "accent", border: 2, dashes: "8 4", mark: "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0" },
  expanded: { colour: "text", border: 1.5, mark: "m-4-4h8v8h-8z", solidMark: true },
  duplicate: { colour: "muted", border: 1.5, dashes: "2 4", faded: true, mark: "m-5-5 10 10m0-10-10 10" },
  replaced: { colour: "muted", border: 1.5, dashes: "10 4 2 4", faded: true, mark: "m-6 0h11m-5-5 5 5-5 5" },
  "over-bound": { colour: "warning", border: 1.5, dashes: "4 4", faded: true, mark: "m0-5 6 10h-12z" },
  "at-limit": { colour: "warning", border: 1.5, mark: "m0-6v11m-6 0h12" },
  path: {
    colour: "accent",
    border: 3.5,
    washed: true,
    mark: "m0-6 1.6 4.2 4.4.2-3.4 2.8 1.1 4.3-3.7-2.4-3.7 2.4 1.1-4.3-3.4-2.8 4.4-.2z",
    solidMark: true,
  },
};

const STATES = Object.keys(LOOKS) as NodeState[];

export const LEGEND_KEY = { width: 30, height: 22 };

export const figure = (value: number): string => String(Math.round(value * 100) / 100);

/** The states that occur in these nodes, in the legend's order. */
export function statesOf(timeline: Timeline, places: Place[], step: number): NodeState[] {
  const present = new Set(places.map(({ id }) => timeline.stateAt(id, step)));
  return STATES.filter((state) => present.has(state));
}

function frame(look: Look, width: number, height: number, palette: Palette, weight = 1): string {
  return `<rect width="${width}" height="${height}" rx="${8 * weight}" fill="${look.washed ? palette.accentWash : palette.surface}" stroke="${palette[look.colour]}" stroke-width="${Math.max(1.5, look.border * weight)}" stroke-dasharray="${look.dashes ?? "none"}"/>`;
}

function marks(look: Look, centres: [x: number, y: number][], palette: Palette): string {
  const colour = palette[look.colour];
  return `<path d="${centres.map(([x, y]) => `M${x} ${y}${look.mark}`).join("")}" fill="${look.solidMark ? colour : "none"}" stroke="${colour}" stroke-width="1.8" stroke-linejoin="round"/>`;
}

export function legendKey(state: NodeState, palette: Palette): string {
  const [width, height] = [LEGEND_KEY.width - 4, LEGEND_KEY.height - 4];
  return `<g transform="translate(2 2)">${frame(LOOKS[state], width, height, palette, 0.6)}${marks(LOOKS[state], [[width / 2, height / 2]], palette)}</g>`;
}

function board({ timeline, cell, width }: TreeLayout, id: number, look: Look, palette: Palette): string {
  const { rows, cols, tiles } = timeline.board(id);
  let [squares, numbers] = ["", ""];
  for (const [index, tile] of tiles.entries()) {
    if (tile === 0) continue;
    const [x, y] = [(index % cols) * cell, Math.floor(index / cols) * cell];
    squares += `M${x + 1} ${y + 1}h${cell - 2}v${cell - 2}h${2 - cell}z`;
    numbers += `<text x="${x + cell / 2}" y="${y + cell - 6}">${tile}</text>`;
  }
  return `<g transform="translate(${(width - cols * cell) / 2} ${CARD_HEADER})" opacity="${look.faded ? 0.62 : 1}" font-size="${tiles.length > 9 ? 14 : 17}" fill="${palette.tileText}"><rect x="-1" y="-1" width="${cols * cell + 2}" height="${rows * cell + 2}" rx="2" fill="${palette.tray}"/><path d="${squares}" fill="${palette.tile}"/>${numbers}</g>`;
}

/** One node in full. */
export function card(layout: TreeLayout, { id, x, y }: Place, step: number, palette: Palette): string {
  const { timeline, width, height } = layout;
  const state = timeline.stateAt(id, step);
  if (!state) return "";
  const look = LOOKS[state];
  const { move, g, h, f } = timeline.node(id);
  const number = timeline.expansionNumber(id, step);
  const costs = `g=${figure(g)} h=${figure(h)} f=${figure(f)}`;
  // Long figures shrink to stay inside the card.
  const costSize = Math.min(14, (width - 14) / (costs.length * 0.68));
  return [
    `<g transform="translate(${x - width / 2} ${y - height / 2})" text-anchor="middle" font-size="14" font-weight="600" fill="${palette[look.faded ? "muted" : "text"]}">`,
    frame(look, width, height, palette),
    marks(look, [[15, 13]], palette),
    `<text x="27" y="18" text-anchor="start">${move ?? "Start"}</text>`,
    number === undefined ? "" : `<text x="${width - 8}" y="18" text-anchor="end">#${number}</text>`,
    board(layout, id, look, palette),
    `<text x="${width / 2}" y="${height - 7}" font-size="${figure(costSize)}">${costs}</text></g>`,
  ].join("");
}

/** The lines from these nodes up to their parents. They keep a pixel's width however small the `scale`. */
export function edges(layout: TreeLayout, places: Place[], step: number, palette: Palette, scale = 1): string {
  let [plain, solution] = ["", ""];
  for (const { id, x, y, parent } of places) {
    if (!parent) continue;
    const line = `M${parent.x} ${parent.y}v${(layout.height + ROW_GAP) / 2}H${x}V${y}`;
    if (layout.timeline.stateAt(id, step) === "path") solution += line;
    else plain += line;
  }
  return `<g fill="none" stroke-linejoin="round"><path d="${plain}" stroke="${palette.muted}" stroke-width="${Math.max(1.5, 0.8 / scale)}"/><path d="${solution}" stroke="${palette.accent}" stroke-width="${Math.max(5, 2.5 / scale)}"/></g>`;
}

/** Nodes too small to read, as their marks alone: one element for each state, however many nodes there are. */
export function overview({ timeline }: TreeLayout, places: Place[], step: number, scale: number): string {
  const size = Math.max(6, 0.35 / scale);
  // The rarest states go last, to lie on top.
  const order: NodeState[] = [...STATES.filter((state) => !LOOKS[state].washed).reverse(), "path", "current"];
  const groups = new Map(order.map((state) => [state, new Map<string, [number, number]>()]));
  for (const { id, x, y } of places) {
    const state = timeline.stateAt(id, step);
    // Marks that would all but cover each other are drawn once.
    const spot = `${Math.round(x / size / 8)} ${Math.round(y / size / 8)}`;
    if (state) groups.get(state)?.set(spot, [Math.round(x / size), Math.round(y / size)]);
  }
  const paths = [...groups].map(([state, centres]) => marks(LOOKS[state], [...centres.values()], SCREEN));
  return `<g transform="scale(${size})">${paths.join("")}</g>`;
}

/** The whole tree at a step, under its legend, as a file. */
export function standaloneSvg(layout: TreeLayout, step: number): string {
  const [margin, legendHeight] = [20, 64];
  const places = layout.bornBy(step);
  const { left, top, right, bottom } = layout.bounds(places);
  const title = `Search tree after ${step} ${step === 1 ? "expansion" : "expansions"}`;
  let legendEnd = margin;
  const legend = statesOf(layout.timeline, places, step).map((state) => {
    const entry = `<g transform="translate(${legendEnd} ${margin + 24})">${legendKey(state, PAPER)}<text x="36" y="16">${STATE_NAMES[state]}</text></g>`;
    legendEnd += 52 + STATE_NAMES[state].length * 8;
    return entry;
  });
  const width = Math.max(right - left + 2 * margin, legendEnd, 400);
  const height = bottom - top + 2 * margin + legendHeight;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="14" fill="${PAPER.text}">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" fill="${PAPER.surface}"/>`,
    `<text x="${margin}" y="${margin + 12}" font-size="16" font-weight="600">${title}</text>`,
    ...legend,
    `<g transform="translate(${(width - left - right) / 2} ${margin + legendHeight - top})">`,
    edges(layout, places, step, PAPER),
    ...places.map((place) => card(layout, place, step, PAPER)),
    "</g></svg>\n",
  ].join("\n");
}
