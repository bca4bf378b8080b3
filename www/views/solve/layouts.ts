/** The two arrangements of the Solve view's parts. A part that the author has hidden is `nothing`. */
import { html, nothing, type TemplateResult } from "lit";

export type Parts = Record<
  | "purpose"
  | "board"
  | "shuffle"
  | "tools"
  | "verdict"
  | "ownPuzzle"
  | "results"
  | "tables"
  | "puzzleForm"
  | "searchForm"
  | "solution",
  unknown
>;

const anyOf = (...parts: unknown[]): boolean => parts.some((part) => part !== nothing);

function forms({ puzzleForm, searchForm }: Parts): TemplateResult {
  return html`${puzzleForm}${anyOf(puzzleForm) && anyOf(searchForm) ? html`<hr />` : nothing}${searchForm}`;
}

export function fullLayout(parts: Parts): TemplateResult {
  return html`<div class="full">
    ${parts.purpose}
    <div class="table stack">${parts.board}<div class="row bar">${parts.shuffle}${parts.tools}</div></div>
    <div class="stack">
      ${parts.verdict}${parts.ownPuzzle}${parts.results}
      ${anyOf(parts.puzzleForm, parts.searchForm) ? html`<div class="card stack">${forms(parts)}</div>` : nothing}
      ${parts.tables}
    </div>
    ${parts.solution}
  </div>`;
}

export function compactLayout(parts: Parts): TemplateResult {
  const fold = (title: string, content: unknown): TemplateResult =>
    html`<details><summary>${title}</summary><div class="stack">${content}</div></details>`;
  return html`<div class="compact">
    ${parts.board}
    <div class="side">
      <div class="actions stack">${parts.verdict}${parts.tools}</div>
      ${parts.results}${parts.tables}
    </div>
    <div class="folds">
      ${anyOf(parts.shuffle, parts.puzzleForm, parts.searchForm) ? fold("Set-up", [parts.ownPuzzle, parts.shuffle, forms(parts)]) : nothing}
      ${anyOf(parts.solution) ? fold("Moves and steps", parts.solution) : nothing}
    </div>
  </div>`;
}
