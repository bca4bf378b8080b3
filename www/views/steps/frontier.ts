import { css, html, nothing, type TemplateResult } from "lit";
import { boardText } from "../../board/board.ts";
import { miniBoard } from "../../board/mini-board.ts";
import { count, decimal } from "../../text/format.ts";
import type { Timeline } from "./timeline.ts";

/** A frontier can hold thousands, and only its head bears on what happens next. */
export const MOST_ROWS = 40;

export const frontierStyles = css`
  .rows { position: relative; max-height: 290px; overflow: auto; --mini-size: 46px; }
  table { width: 100%; border-collapse: collapse; text-align: center; }
  caption { text-align: start; font-weight: 650; }
  thead th { position: sticky; top: 0; z-index: 1; background: var(--surface); font-size: var(--small); color: var(--muted); }
  td { padding: 1px var(--space-1); border-top: 1px solid var(--line); }
  td button.quiet { padding: 2px; }
  td button[aria-pressed="true"] { border-color: var(--accent); }
`;

export interface FrontierTable {
  timeline: Timeline;
  ids: number[];
  total: number;
  /** In a quiz the rows are not in the order of removal, and a press is an answer. */
  quiz: boolean;
  selected?: number;
  onPress: (id: number) => void;
}

export function frontierTable({ timeline, ids, total, quiz, selected, onPress }: FrontierTable): TemplateResult {
  const row = (id: number, index: number): TemplateResult => {
    const { board, move, g, h, f } = timeline.node(id);
    return html`<tr>
      <td>${quiz ? "?" : index + 1}</td>
      <td><button class="quiet" aria-label="${quiz ? "Pick" : "Select"} ${boardText(board)}"
        aria-pressed=${quiz ? nothing : id === selected} @click=${() => onPress(id)}>
        ${miniBoard(board)}<span class="unseen">${boardText(board)}</span></button></td>
      <td>${move ?? "–"}</td><td>${count(g)}</td><td>${decimal(h)}</td><td><b>${decimal(f)}</b></td>
    </tr>`;
  };
  const order = timeline.deepens
    ? "This search keeps only its present path, deepest first."
    : "In the order of removal.";
  return html`<div class="rows">
      <table>
        <caption>Frontier</caption>
        <thead><tr>${["Turn", "Board", "Move", "g", "h", "f"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${ids.map(row)}</tbody>
      </table>
    </div>
    <p class="note">${quiz ? "Oldest first." : order} ${total > ids.length ? `${count(total - ids.length)} more are not listed.` : ""}</p>`;
}
