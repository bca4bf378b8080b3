import { css, html, nothing, type TemplateResult } from "lit";
import { rowsOf } from "../../board/board.ts";
import { decimal } from "../../text/format.ts";
import { STATE_NAMES, type Timeline } from "./timeline.ts";

export const inspectorStyles = css`
  .shares { display: grid; gap: 2px; padding: 3px; border-radius: 6px; background: var(--tray); }
  .shares > div { display: flex; gap: 2px; }
  .shares span { width: 46px; min-height: 42px; display: grid; place-content: center; border-radius: 4px; line-height: 1.15; text-align: center; }
  .shares .tile { background: var(--tile); color: var(--tile-text); }
  .shares small { font-size: 12px; }
`;

/** One node, with what each of its tiles adds to its h. */
export function inspector(timeline: Timeline, id: number, step: number): TemplateResult {
  const { board, h } = timeline.node(id);
  const { tileCosts } = timeline.trace;
  const share = (tile: number): number => tileCosts[tile * board.tiles.length + board.tiles.indexOf(tile)] ?? 0;
  const sum = board.tiles.reduce((total, tile) => total + share(tile), 0);
  const extra = h - sum > 0.0005 ? `, and tiles in each other’s way add ${decimal(h - sum)}` : "";
  const cell = (tile: number): TemplateResult =>
    tile === 0
      ? html`<span></span>`
      : html`<span class="tile"><b>${tile}</b>${tileCosts.length > 0 ? html`<small>+${decimal(share(tile))}</small>` : nothing}</span>`;
  return html`<div class="row">
    <div class="shares">${rowsOf(board).map((row) => html`<div>${row.map(cell)}</div>`)}</div>
    <div class="stack grow">
      <p><b>${STATE_NAMES[timeline.stateAt(id, step) ?? "frontier"]}</b><br />${timeline.costs(id).join(", ")}</p>
      <p class="note">${tileCosts.length > 0 ? `The tiles add ${decimal(sum)} to h${extra}.` : "This search uses no h."}</p>
    </div>
  </div>`;
}
