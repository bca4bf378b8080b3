/** The check boxes that choose the algorithms and heuristics. */
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  ALGORITHM_ORDER,
  chosenAlgorithms,
  chosenHeuristics,
  HEURISTIC_ORDER,
} from "../../comparison/search-settings.ts";
import type { Setup } from "../../setup/setup.ts";
import { ALGORITHMS, HEURISTICS } from "../../text/labels.ts";

function chips<Name extends string>(
  legend: string,
  order: Name[],
  labels: Record<Name, string>,
  chosen: Name[],
  onChange: (list: string) => void,
): TemplateResult {
  const chip = (name: Name): TemplateResult => {
    const toggled = order.filter((other) => chosen.includes(other) !== (other === name));
    const isLast = toggled.length === 0;
    return html`<label title=${isLast ? "At least one stays chosen" : ""}>
      <input type="checkbox" .checked=${live(chosen.includes(name))} aria-disabled=${isLast}
        @click=${(event: Event) => isLast && event.preventDefault()} @change=${() => onChange(toggled.join(","))} />${labels[name]}
    </label>`;
  };
  return html`<fieldset class="chips"><legend>${legend}</legend>${order.map(chip)}</fieldset>`;
}

/** The chosen algorithms, for when their check boxes are folded away. */
export const searchGist = (setup: Setup): string =>
  chosenAlgorithms(setup)
    .map((algo) => ALGORITHMS[algo])
    .join(", ");

export function searchChoices(setup: Setup, onChange: (patch: Setup) => void): TemplateResult {
  return html`${chips("Algorithms", ALGORITHM_ORDER, ALGORITHMS, chosenAlgorithms(setup), (algos) => onChange({ algos }))}
    ${chips("Heuristics", HEURISTIC_ORDER, HEURISTICS, chosenHeuristics(setup), (heuristics) => onChange({ heuristics }))}`;
}
