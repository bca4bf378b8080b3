/** Turns the pages of a list that is too long to show whole. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { count } from "../text/format.ts";

/** Pages count from 0, and `onTurn` is given only one that exists. */
export function pager(page: number, pages: number, onTurn: (page: number) => void): unknown {
  if (pages <= 1) return nothing;
  const nearest = (wanted: number): number => Math.max(0, Math.min(pages - 1, Math.trunc(wanted)));
  const turn = (wanted: number): void => onTurn(nearest(wanted));
  const enter = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const entered = nearest(Number(box.value) - 1);
    // The page may not change, and the box must still lose a number that is out of range.
    box.value = String(entered + 1);
    onTurn(entered);
  };
  return html`<div class="row pager">
    <button aria-disabled=${page === 0} @click=${() => turn(page - 1)}>Previous</button>
    <input type="number" aria-label="Page" min="1" max=${pages} .value=${live(String(page + 1))}
      @change=${enter} />
    <span class="note">of ${count(pages)}</span>
    <button aria-disabled=${page === pages - 1} @click=${() => turn(page + 1)}>Next</button>
  </div>`;
}
