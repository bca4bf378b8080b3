import { html, nothing, type TemplateResult } from "lit";
import type { BoardList } from "../solver/board-list.ts";
import { count, sentence } from "../text/format.ts";

/** The lines of a paste or a file that could not be read as boards. */
export function faultList({ faults, faultCount }: Pick<BoardList, "faults" | "faultCount">): TemplateResult {
  const untold = faultCount - faults.length;
  return html`<div class="warning" role="alert">
    <ul tabindex="0" aria-label="Faults">
      ${faults.map((fault) => html`<li>${sentence(fault)}</li>`)}
      ${untold > 0 ? html`<li>And ${count(untold)} more.</li>` : nothing}
    </ul>
  </div>`;
}
