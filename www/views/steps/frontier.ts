import { css, html, nothing, type TemplateResult } from "lit";
import { boardText } from "../../board/board.ts";
import { miniBoard } from "../../board/mini-board.ts";
import { isHidden } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { count, decimal } from "../../text/format.ts";
import type { StepsModel } from "./model.ts";
import { quizOptions } from "./quiz.ts";
import type { Timeline } from "./timeline.ts";

/** A frontier can hold thousands, and only its head bears on what happens next. */
const MOST_ROWS = 40;
/** In fast play, only the rows that show without scrolling are drawn. */
const ROWS_IN_VIEW = 5;

export const frontierStyles = css`
  .rows { position: relative; max-height: 290px; overflow: auto; --mini-size: 46px; }
  table { width: 100%; border-collapse: collapse; text-align: center; }
  caption { text-align: start; font-weight: 650; }
  thead th { position: sticky; top: 0; z-index: 1; background: var(--surface); font-size: var(--small); color: var(--muted); }
  td { padding: 1px var(--space-1); border-top: 1px solid var(--line); }
  td button.quiet { padding: 2px; }
  td button[aria-pressed="true"] { border-color: var(--accent); }
`;

interface FrontierTable {
  timeline: Timeline;
  ids: number[];
  total: number;
  /** In a quiz the rows are not in the order of removal, and a press is an answer. */
  quiz: boolean;
  selected?: number;
  onPress: (id: number) => void;
}

function frontierTable({ timeline, ids, total, quiz, selected, onPress }: FrontierTable): TemplateResult {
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

/** The counts so far, over the nodes that are waiting. */
export function frontierPanel(context: Context, timeline: Timeline, model: StepsModel): TemplateResult {
  const { step, selected, leisurely } = model;
  const frontier = timeline.frontierAt(step);
  const { expanded, generated, enqueued } = timeline.countsAt(step);
  const quiz = model.quiz.asksAt(timeline, step);
  const figures = {
    Expanded: expanded,
    Generated: generated,
    Enqueued: enqueued,
    [timeline.deepens ? "On the path" : "Frontier"]: frontier.length,
  };
  const onPress = (id: number): void => (quiz ? model.pick(timeline, id) : model.select(id));
  const ids = quiz ? quizOptions(timeline, step, MOST_ROWS) : frontier.slice(0, leisurely ? MOST_ROWS : ROWS_IN_VIEW);
  return html`<div class="frontier card stack">
    <dl class="counts" ?hidden=${isHidden(context, "stats")}>
      ${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${count(value)}</dd></div>`)}
    </dl>
    ${frontierTable({ timeline, ids, total: frontier.length, quiz, selected, onPress })}
  </div>`;
}
