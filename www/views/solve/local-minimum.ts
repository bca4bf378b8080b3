/** The board that a local search stopped on, beside the children that were no better. */
import { html, nothing, type TemplateResult } from "lit";
import type { Board, LocalMinimum } from "../../../pkg/tilestar.js";
import { blankOf, type Direction, describeMove } from "../../board/board.ts";
import { MINI_BOARD_MAX_CELLS, miniBoard } from "../../board/mini-board.ts";
import { decimal } from "../../text/format.ts";

export function localMinimum({ board, h, children }: LocalMinimum): TemplateResult {
  const item = (shown: Board, name: string, estimate: number): TemplateResult => html`<li>
    ${shown.tiles.length <= MINI_BOARD_MAX_CELLS ? miniBoard(shown, shown.tiles[blankOf(board)]) : nothing}
    <b>h ${decimal(estimate)}</b> ${name}
  </li>`;
  return html`<ul class="minimum card" aria-label="The local minimum and its children">
    ${item(board, "Stuck here", h)}
    ${children.map((child) => item(child.board, describeMove(board, child.move as Direction), child.h))}
  </ul>`;
}
