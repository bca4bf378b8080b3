/** What the convention search found: its verdict, and each set of conventions that gives the count. */
import { css, html, nothing, type TemplateResult } from "lit";
import type { Algorithm } from "../../../../pkg/tilestar.js";
import type { Disclosure } from "../../../comparison/disclosure.ts";
import { count, plural } from "../../../text/format.ts";
import { ALGORITHMS, CONVENTIONS, PRESETS } from "../../../text/labels.ts";
import type { Outcome } from "../../../text/outcome.ts";
import { CHOICES, type Convention, type ConventionSearch, type Explanation } from "./convention-search.ts";

export const explanationStyles = css`
  .explanation dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(130px, 1fr)); gap: var(--space-2) var(--space-3); }
  .explanation dd { font-weight: 550; }
  .explanation h2 { flex-basis: 140px; font-size: 17px; }
`;

export function describeConventionSearch(
  search: ConventionSearch,
  best: Explanation | undefined,
  disclosure: Disclosure,
  canRaiseLimits: boolean,
): Outcome {
  const { claim, combinations, own, undecided } = search;
  const { expanded = 0, generated = 0, enqueued = 0 } = own?.stats ?? {};
  const counts = `${count(expanded)} expanded, ${count(generated)} generated and ${count(enqueued)} enqueued`;
  const ours = !disclosure.counts
    ? ""
    : own?.status === "solved"
      ? `The present settings give ${counts}.`
      : `The present settings met a limit after ${counts}.`;
  if (best?.count === claim) return { headline: `${count(claim)} can be explained`, detail: ours };
  if (undecided > 0) {
    const detail = `${count(undecided)} of the ${count(combinations.length)} combinations met a limit before they reached ${count(claim)}.${canRaiseLimits ? " Raise it under “Conventions and limits”." : ""}`;
    return { headline: "Could not tell", detail };
  }
  const beyond = best ? "" : " Every one goes far past it, so check the board, the goal and the algorithm.";
  return {
    headline: `None of the ${count(combinations.length)} combinations gives ${count(claim)}`,
    detail: ours + beyond,
  };
}

function caution(
  { choices, length }: Explanation,
  search: ConventionSearch,
  algo: Algorithm,
  { lengths }: Disclosure,
): unknown {
  if (!choices.duplicates.includes("keep-first") || !search.forfeitsByKeepingFirst) return nothing;
  const { shortest } = search;
  const here =
    shortest === undefined || !lengths
      ? ""
      : length > shortest
        ? ` Here it does: ${plural(length, "move")}, where ${count(shortest)} would do.`
        : " On this board it happens not to.";
  return html`<p class="warning">With “keep first”, ${ALGORITHMS[algo]} can return a longer path than the shortest, because it
    drops a cheaper way to a board that it has already reached.${here}</p>`;
}

export function explanationCard(
  explanation: Explanation,
  search: ConventionSearch,
  algo: Algorithm,
  disclosure: Disclosure,
  actions: unknown,
): TemplateResult {
  const { choices, rule, presets, length } = explanation;
  const entry = (key: Convention): unknown => {
    const possible = search.valuesOf(key).length;
    if (possible === 1) return nothing;
    const names = choices[key].map((value) => CHOICES[key][value]);
    const text = names.length === possible ? "Any" : names.join(key === "moveOrder" ? ", " : " or ");
    return html`<div><dt class="note">${CONVENTIONS[key]}</dt><dd>${text}</dd></div>`;
  };
  const notes = [
    ...(disclosure.lengths ? [`The path has ${plural(length, "move")}.`] : []),
    ...presets.map((preset) => `The ${PRESETS[preset]} preset fits.`),
  ];
  return html`<section class="explanation card stack">
    <div class="row">
      <h2 class="grow">${count(explanation.count)} ${rule.counter}${rule.twist ? `, ${rule.twist}` : ""}</h2>
      ${actions}
    </div>
    <dl>${(Object.keys(CHOICES) as Convention[]).map(entry)}</dl>
    ${notes.length > 0 ? html`<p class="note">${notes.join(" ")}</p>` : nothing}
    ${caution(explanation, search, algo, disclosure)}
  </section>`;
}
