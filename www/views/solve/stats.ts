import { css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Stats } from "../../../pkg/tilestar.js";
import { bytes, count, duration, roughly } from "../../text/format.ts";
import { MEANINGS } from "../../text/glossary.ts";
import { Component, define } from "../../ui/component.ts";
import { base } from "../../ui/theme/base.ts";

interface Figure {
  name: string;
  value: (stats: Stats) => string;
  meaning: (stats?: Stats) => string;
}

/** A long proof's counts would outgrow their columns. */
const nodes = (value: number): string => (value < 1e9 ? count(value) : roughly(value));

const FIGURES: Figure[] = [
  {
    name: "Expanded",
    value: (stats) => nodes(stats.expanded),
    meaning: () => MEANINGS.expanded,
  },
  {
    name: "Generated",
    value: (stats) => nodes(stats.generated),
    meaning: (stats) =>
      `${MEANINGS.generated}${stats ? ` ${count(stats.enqueued)} nodes were enqueued, counting the first.` : ""}`,
  },
  {
    name: "Frontier",
    value: (stats) => count(stats.frontier),
    meaning: (stats) => `${MEANINGS.frontier}${stats ? ` The peak was ${count(stats.maxFrontier)}.` : ""}`,
  },
  {
    name: "Depth",
    value: (stats) => count(stats.maxDepth),
    meaning: () => MEANINGS.depth,
  },
  {
    name: "Time",
    value: (stats) => duration(stats.elapsedMs),
    meaning: () => MEANINGS.time,
  },
  {
    name: "Memory",
    value: (stats) => bytes(stats.memoryBytes),
    meaning: () => "The most that the search’s nodes took up.",
  },
];

/** A search's counts. Each explains itself on hover, focus or tap. */
@define("tilestar-stats")
export class StatsElement extends Component {
  static override styles = [
    base,
    css`
      dl { position: relative; display: grid; grid-template-columns: repeat(3, 1fr); gap: var(--space-1) var(--space-4); line-height: 1.3; }
      div { border-radius: 4px; cursor: help; }
      dt { width: fit-content; font-size: var(--small); color: var(--muted); text-underline-offset: 3px; }
      /* Safari takes these only one by one. */
      dt { text-decoration-line: underline; text-decoration-style: dotted; text-decoration-color: var(--edge); }
      .value { min-height: 1.3em; font-size: var(--figure-size); font-weight: 600; white-space: nowrap; }
      .meaning {
        position: absolute;
        z-index: 2;
        inset: auto 0 calc(100% + 4px);
        display: none;
        padding: var(--space-2) var(--space-3);
        border-radius: var(--radius);
        background: var(--text);
        color: var(--page);
        font-size: var(--small);
        pointer-events: none;
      }
      div:hover > .meaning, dl:not(:has(div:hover)) div:focus > .meaning { display: block; }
    `,
  ];

  @property({ attribute: false }) stats?: Stats;

  protected override render(): TemplateResult {
    return html`<dl>
      ${FIGURES.map(
        ({ name, value, meaning }) => html`<div tabindex="0" aria-describedby=${name}>
          <dt>${name}</dt>
          <dd class="value">${this.stats ? value(this.stats) : nothing}</dd>
          <dd class="meaning" id=${name}>${meaning(this.stats)}</dd>
        </div>`,
      )}
    </dl>`;
  }
}
