/** Draws a line chart as SVG with plain attributes, so that the same drawing serves the page and a saved file. */
import { extent } from "d3-array";
import { html, nothing, svg, type TemplateResult } from "lit";
import { decimal, roughly } from "../../text/format.ts";
import type { Palette } from "../theme/palette.ts";
import { LETTER_WIDTH, wrap } from "../wrap.ts";
import { linearAxis, logAxis, roundedAxis } from "./axes.ts";

/** Each differs from the others by more than its colour. */
const LOOKS = {
  first: { colour: "accent", marker: "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0" },
  second: { colour: "second", marker: "M-3-3h6v6h-6z" },
  third: { colour: "text", marker: "M0-4.5 4 3h-8z" },
  dashed: { colour: "text", dashes: "6 4" },
  dotted: { colour: "second", dashes: "2 3" },
} as const;
type Look = { colour: keyof Palette; marker?: string; dashes?: string };

const COLOURS = ["accent", "second", "text", "warning"] as const;
const MARKERS = [LOOKS.first.marker, LOOKS.second.marker, LOOKS.third.marker, "M0-5 4 0 0 5-4 0z", "M0 4.5 4-3h-8z"];
const DASHES = [undefined, "6 4", "2 3"];

/** The lists' lengths share no factor, so sixty numbers in a row all look different. */
const lookOf = (look: Series["look"]): Look =>
  typeof look === "string"
    ? LOOKS[look]
    : { colour: COLOURS[look % 4] ?? "text", marker: MARKERS[look % 5], dashes: DASHES[Math.floor(look / 4) % 3] };

export interface Series {
  name: string;
  /** A number is its place among any number of series. */
  look: keyof typeof LOOKS | number;
  points: [x: number, y: number][];
}

export interface Chart {
  title: string;
  /** What was run, and under which conventions. The page shows that elsewhere, but a saved file has only this. */
  caption: string[];
  xName: string;
  xRange: [number, number];
  /** Names for x = 0, 1, 2 and so on. Nothing lies between them, so no line joins their points. */
  categories?: string[];
  yName: string;
  /** A linear axis starts at 0. */
  logarithmic?: boolean;
  /** Lines are cut off above this. */
  ceiling?: number;
  series: Series[];
  band?: { name: string; points: [x: number, low: number, high: number][] };
}

const PLOT_HEIGHT = 210;
const MARGIN = { left: 54, right: 12, bottom: 40 };
const LINE_HEIGHT = 18;
const CATEGORY_WIDTH = 42;

const pathThrough = (points: number[][]): string =>
  points.map((point, index) => `${index ? "L" : "M"}${point.map((value) => value.toFixed(1))}`).join("");

function stroke(path: string, { colour, dashes }: Look, palette: Palette): TemplateResult {
  return svg`<path d=${path} fill="none" stroke=${palette[colour]} stroke-width=${dashes ? 1.5 : 2} stroke-linejoin="round"
    stroke-dasharray=${dashes ?? nothing} />`;
}

function marker([x, y]: number[], look: Look, palette: Palette, hint?: string): unknown {
  if (!look.marker) return nothing;
  return svg`<path d=${look.marker} transform="translate(${x} ${y})" fill=${palette[look.colour]}>${hint ? svg`<title>${hint}</title>` : nothing}</path>`;
}

function legend(
  { series, band, categories }: Chart,
  width: number,
  palette: Palette,
): { drawing: unknown; height: number } {
  const keys = series.map(({ name, look }) => ({
    name,
    sample: [!categories && stroke("M0 0h22", lookOf(look), palette), marker([11, 0], lookOf(look), palette)].filter(
      Boolean,
    ) as unknown,
  }));
  if (band)
    keys.push({
      name: band.name,
      sample: svg`<rect y="-5" width="22" height="10" fill=${palette.accent} opacity="0.2" />`,
    });
  let [x, y] = [0, 34];
  const drawing = keys.map(({ name, sample }) => {
    const room = 27 + name.length * LETTER_WIDTH;
    if (x > 0 && x + room > width) [x, y] = [0, y + LINE_HEIGHT];
    const left = x;
    x += room + 10;
    return svg`<g transform="translate(${left} ${y})">${sample}<text x="27" y="4">${name}</text></g>`;
  });
  return { drawing, height: y + 20 };
}

export function drawChart(
  chart: Chart,
  width: number,
  palette: Palette,
  { border = 0, captioned = false } = {},
): TemplateResult {
  const { title, series, band, logarithmic, ceiling, categories } = chart;
  const key = legend(chart, width, palette);
  const [top, bottom, right] = [key.height, key.height + PLOT_HEIGHT, width - MARGIN.right];
  const values = [...series.flatMap(({ points }) => points), ...(band?.points ?? [])].flatMap((point) =>
    point.slice(1),
  );
  const [lowest = 1, highest = 1] = extent(values, (value) => Math.max(value, 1));
  const { at: x, ticks } = linearAxis(chart.xRange, [MARGIN.left, right], width < 500 ? 5 : 10);
  const { at: y, ticks: levels } = logarithmic
    ? logAxis([lowest, Math.max(highest, lowest * 10)], [bottom, top])
    : roundedAxis(ceiling ?? Math.max(highest, 5), [bottom, top], 5);
  const place = ([across = 0, up = 0]: number[]): number[] => [x(across), y(logarithmic ? Math.max(up, 1) : up)];
  const outline = band && [
    ...band.points.map(([at, low]) => [at, low]),
    ...band.points.map(([at, , high]) => [at, high]).reverse(),
  ];
  const line = ({ name, look, points }: Series): unknown[] => [
    categories ? nothing : stroke(pathThrough(points.map(place)), lookOf(look), palette),
    points.map((point) =>
      marker(
        place(point),
        lookOf(look),
        palette,
        `${name} at ${categories?.[point[0]] ?? decimal(point[0])}: ${decimal(point[1])}`,
      ),
    ),
  ];
  const isCrowded = (categories?.length ?? 0) * CATEGORY_WIDTH > right - MARGIN.left;
  const category = (name: string, index: number): unknown =>
    isCrowded
      ? svg`<text transform="translate(${x(index) + 4} ${bottom + 8}) rotate(-90)" text-anchor="end" font-size="11">${name}</text>`
      : svg`<text x=${x(index)} y=${bottom + 18} text-anchor="middle">${name}</text>`;
  const height = bottom + MARGIN.bottom + (isCrowded ? 22 : 0);
  const caption = captioned ? wrap(chart.caption, width) : [];
  const footer = captioned ? (caption.length + 0.5) * LINE_HEIGHT : 0;
  const [outerWidth, outerHeight] = [width + 2 * border, height + footer + 2 * border];
  // The inner svg cuts off whatever passes the ceiling.
  return html`<svg xmlns="http://www.w3.org/2000/svg" width=${outerWidth} height=${outerHeight} viewBox="${-border} ${-border} ${outerWidth} ${outerHeight}" role="img"
    aria-label=${title} font-size="12" fill=${palette.muted}>
    <rect x=${-border} y=${-border} width=${outerWidth} height=${outerHeight} fill=${palette.surface} />
    <text y="15" font-size="15" font-weight="650" fill=${palette.text}>${title}</text>
    ${key.drawing}
    ${levels.map(
      (level) => svg`<path d="M${MARGIN.left} ${y(level)}H${right}" stroke=${palette.line} />
        <text x=${MARGIN.left - 7} y=${y(level) + 4} text-anchor="end">${roughly(level)}</text>`,
    )}
    ${categories?.map(category) ?? ticks.map((tick) => svg`<text x=${x(tick)} y=${bottom + 18} text-anchor="middle">${decimal(tick)}</text>`)}
    <text x=${(MARGIN.left + right) / 2} y=${height - 4} text-anchor="middle">${chart.xName}</text>
    <text transform="translate(10 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${chart.yName}${logarithmic ? " (log scale)" : ""}</text>
    ${caption.map((words, index) => svg`<text y=${height + 22 + index * LINE_HEIGHT}>${words}</text>`)}
    <svg y=${top - 5} width=${width} height=${PLOT_HEIGHT + 10} viewBox="0 ${top - 5} ${width} ${PLOT_HEIGHT + 10}">
      ${outline ? svg`<path d=${pathThrough(outline.map(place))} fill=${palette.accent} opacity="0.2" />` : nothing}
      ${series.toReversed().map(line)}
    </svg>
  </svg>`;
}
