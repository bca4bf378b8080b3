/** A small, still picture of a board. */
import { css, html, svg, type TemplateResult } from "lit";
import type { Board } from "../../pkg/tilestar.js";
import { boardText } from "./board.ts";

/** Above this, the numbers would be too small to read. */
export const MINI_BOARD_MAX_CELLS = 36;

export const miniBoardStyles = css`
  .mini { display: block; width: var(--mini-size); max-height: var(--mini-size); flex: none; }
  .mini rect { fill: var(--tile); }
  .mini .mini-tray { fill: var(--tray); }
  .mini text { fill: var(--tile-text); font-size: 11px; font-weight: 600; text-anchor: middle; }
  .mini .lit rect { fill: var(--accent); }
  .mini .lit text { fill: var(--on-accent); }
`;

/** `lit` is a tile to highlight, such as the one that has just moved. */
export function miniBoard(board: Board, lit?: number): TemplateResult {
  const { rows, cols, tiles } = board;
  const [width, height] = [cols * 20 + 3, rows * 20 + 3];
  const tile = (number: number, cell: number): TemplateResult | undefined =>
    number === 0
      ? undefined
      : svg`<g class=${number === lit ? "lit" : ""} transform="translate(${(cell % cols) * 20} ${Math.floor(cell / cols) * 20})">
          <rect x="2.5" y="2.5" width="18" height="18" rx="3" /><text x="11.5" y="15.5">${number}</text>
        </g>`;
  return html`<svg class="mini" viewBox="0 0 ${width} ${height}" role="img" aria-label=${boardText(board)}>
    <rect class="mini-tray" width=${width} height=${height} rx="5" />${tiles.map(tile)}
  </svg>`;
}
