/** A card for each set of conventions that gives the count. */
import { css, html, nothing, type TemplateResult } from "lit";
import type { Algorithm } from "../../../../pkg/tilestar.js";
import type { Disclosure } from "../../../comparison/disclosure.ts";
import { count, plural } from "../../../text/format.ts";
import { PRINCETON_CAVEAT } from "../../../text/glossary.ts";
import { best } from "../../../text/guarantee.ts";
import { ALGORITHMS, CONVENTIONS, PRESETS } from "../../../text/labels.ts";
import { CHOICES, type Convention, type ConventionSearch, type Explanation } from "./convention-search.ts";

export const explanationStyles = css`
  .explanation dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(130px, 1fr)); gap: var(--space-2) var(--space-3); }
  .explanation dd { font-weight: 550; }
  .explanation h2 { flex-basis: 140px; font-size: 17px; }
`;

function caution(
  { choices, cost }: Explanation,
  search: ConventionSearch,
  algo: Algorithm,
  { lengths }: Disclosure,
): unknown {
  if (choices.duplicates.join() !== "keep-first" || !search.forfeitsByKeepingFirst) return nothing;
  const { least, plan } = search;
  const paid = (amount: number): string => (plan.cost ? `a cost of ${count(amount)}` : plural(amount, "move"));
  const here =
    least === undefined || cost === null || !lengths
      ? ""
      : cost > least
        ? ` Here it does: ${paid(cost)}, where ${count(least)} would do.`
        : " On this board it happens not to.";
  return html`<p class="warning">With “keep first”, ${ALGORITHMS[algo]} can return a ${plan.cost ? "costlier" : "longer"} path than the ${best(plan)}, because it
    drops a cheaper way to a board that it has already reached.${here}</p>`;
}

export function explanationCard(
  explanation: Explanation,
  search: ConventionSearch,
  algo: Algorithm,
  disclosure: Disclosure,
  actions: unknown,
): TemplateResult {
  const { choices, rule, presets, length, cost } = explanation;
  const price = search.plan.cost ? ` and costs ${count(cost ?? 0)}` : "";
  const entry = (key: Convention): unknown => {
    const possible = search.valuesOf(key).length;
    if (possible === 1) return nothing;
    const names = choices[key].map((value) => CHOICES[key][value]);
    const text = names.length === possible ? "Any" : names.join(key === "moveOrder" ? ", " : " or ");
    return html`<div><dt class="note">${CONVENTIONS[key]}</dt><dd>${text}</dd></div>`;
  };
  const notes = [
    ...(disclosure.lengths && length !== null ? [`The path has ${plural(length, "move")}${price}.`] : []),
    ...presets.map((preset) => `The ${PRESETS[preset]} preset fits.`),
    ...(presets.includes("princeton") && search.hasTies ? [PRINCETON_CAVEAT] : []),
  ];
  return html`<section class="explanation card stack">
    <div class="row">
      <h2 class="grow">${count(explanation.count)} ${rule.counter}${rule.twist ? `, ${rule.twist}` : ""}</h2>
      <div class="row">${actions}</div>
    </div>
    <dl>${(Object.keys(CHOICES) as Convention[]).map(entry)}</dl>
    ${notes.length > 0 ? html`<p class="note">${notes.join(" ")}</p>` : nothing}
    ${caution(explanation, search, algo, disclosure)}
  </section>`;
}
