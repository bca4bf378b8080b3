/** The check boxes that choose the algorithms and heuristics. */
import { html, noChange, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Algorithm, HeuristicName } from "../../../pkg/tilestar.js";
import { chosenAlgorithms, chosenHeuristics, HEURISTIC_ORDER } from "../../comparison/search-settings.ts";
import type { Setup } from "../../setup/setup.ts";
import { ALGORITHMS, HEURISTICS } from "../../text/labels.ts";

const USUAL_ALGORITHMS: Algorithm[] = ["bfs", "dfs", "ids", "ucs", "greedy", "astar", "idastar", "beam", "auto"];
/** Folded away until they are wanted, each group under its legend. */
const MORE_ALGORITHMS: Record<string, Algorithm[]> = {
  "From both ends": ["bidirectional"],
  "In little memory": ["rbfs", "dfbnb"],
  "Local search": ["hill-climbing", "annealing"],
};
const MORE_HEURISTICS: Record<string, HeuristicName[]> = {
  "Admissible heuristics": ["gaschnig", "row-column", "walking-distance"],
  "Can overestimate": ["nilsson"],
};

/** Draws any group of one list's check boxes. */
function chipsOf<Name extends string>(
  labels: Record<Name, string>,
  chosen: Name[],
  onChange: (list: string) => void,
): (group: [legend: string, names: Name[]]) => TemplateResult {
  const chip = (name: Name): TemplateResult => {
    const toggled = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
    const isLast = toggled.length === 0;
    return html`<label title=${isLast ? "At least one stays chosen" : ""}>
      <input type="checkbox" .checked=${live(chosen.includes(name))} aria-disabled=${isLast}
        @click=${(event: Event) => isLast && event.preventDefault()} @change=${() => onChange(toggled.join(","))} />${labels[name]}
    </label>`;
  };
  return ([legend, names]) => html`<fieldset class="chips"><legend>${legend}</legend>${names.map(chip)}</fieldset>`;
}

/** The chosen algorithms, for when their check boxes are folded away. */
export const searchGist = (setup: Setup): string =>
  chosenAlgorithms(setup)
    .map((algo) => ALGORITHMS[algo])
    .join(", ");

export function searchChoices(setup: Setup, onChange: (patch: Setup) => void): TemplateResult {
  const [algorithms, heuristics] = [chosenAlgorithms(setup), chosenHeuristics(setup)];
  const algorithmChips = chipsOf(ALGORITHMS, algorithms, (algos) =>
    onChange({ algos: chosenAlgorithms({ algos }).join() }),
  );
  const heuristicChips = chipsOf(HEURISTICS, heuristics, (list) =>
    onChange({ heuristics: chosenHeuristics({ heuristics: list }).join() }),
  );
  const usesMore =
    algorithms.some((algo) => !USUAL_ALGORITHMS.includes(algo)) ||
    heuristics.some((heuristic) => !HEURISTIC_ORDER.includes(heuristic));
  // A choice opens the fold, but only the user closes it, or it would shut on the box just cleared.
  return html`${algorithmChips(["Algorithms", USUAL_ALGORITHMS])} ${heuristicChips(["Heuristics", HEURISTIC_ORDER])}
    <details .open=${usesMore || noChange}>
      <summary>More algorithms and heuristics</summary>
      <div class="groups">
        ${Object.entries(MORE_ALGORITHMS).map(algorithmChips)}${Object.entries(MORE_HEURISTICS).map(heuristicChips)}
      </div>
    </details>`;
}
