/** Pieces for lists that can be too long to show whole. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { BoardList } from "../model/board-list.ts";
import { count, sentence } from "../model/format.ts";
import { enteredValue } from "./controls.ts";

/** Pages count from 0, and `onTurn` is given only one that exists. */
export function pager(page: number, pages: number, onTurn: (page: number) => void): unknown {
  if (pages <= 1) return nothing;
  const turn = (wanted: number): void => onTurn(Math.max(0, Math.min(pages - 1, Math.trunc(wanted))));
  return html`<div class="row pager">
    <button aria-disabled=${page === 0} @click=${() => turn(page - 1)}>Previous</button>
    <input type="number" aria-label="Page" min="1" max=${pages} .value=${live(String(page + 1))}
      @change=${(event: Event) => turn(Number(enteredValue(event)) - 1)} />
    <span class="note">of ${count(pages)}</span>
    <button aria-disabled=${page === pages - 1} @click=${() => turn(page + 1)}>Next</button>
  </div>`;
}

export function faultList({ faults, faultCount }: Pick<BoardList, "faults" | "faultCount">): TemplateResult {
  const untold = faultCount - faults.length;
  return html`<div class="warning" role="alert">
    <ul tabindex="0" aria-label="Faults">
      ${faults.map((fault) => html`<li>${sentence(fault)}</li>`)}
      ${untold > 0 ? html`<li>And ${count(untold)} more.</li>` : nothing}
    </ul>
  </div>`;
}
