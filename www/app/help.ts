import { css, html, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { MEANINGS } from "../text/glossary.ts";
import { VIEWS, type View } from "../text/labels.ts";
import { Component, define } from "../ui/component.ts";
import { base } from "../ui/theme/base.ts";

const ADVICE: Record<View, string[]> = {
  solve: [
    "Tap a tile in line with the blank to slide it, or use the arrow keys. Solve finds a way to the goal and plays it.",
    "Type a board as 1 8 2/0 4 3/7 6 5, with 0 for the blank. You can also paste boards or drop files.",
  ],
  steps: [
    "Watch a search expand one node at a time, with its tree, its frontier and the reason for each choice. ← and → step.",
    "In Quiz mode, you pick the node that comes next.",
  ],
  compare: [
    "Race searches on one board or a whole file, see what alpha trades away, or repeat the textbook’s experiment.",
    "Choose a heading to sort a table. Tables save as CSV and Markdown, and charts as SVG.",
  ],
  check: [
    "See where your moves go wrong, which conventions give your node count, and whether your heuristic overestimates.",
    "Your code runs only when you press a button, and is never part of a link.",
  ],
};

const WORDS = {
  Moves: "U, D, L and R are the ways that the blank goes, unless the page says otherwise.",
  "g, h and f": "The moves so far, the heuristic’s estimate of the moves left, and the value that orders the search.",
  Alpha:
    "The weight of h in f = (2 − alpha)·g + alpha·h. At 1 it is plain A*; above 1, a search may be quicker and its path longer.",
  Expanded: MEANINGS.expanded,
  Generated: MEANINGS.generated,
  Frontier: MEANINGS.frontier,
  Conventions:
    "The choices that textbooks leave open: move order, ties, duplicates and the goal test. Each changes the counts.",
  Shortest: "Said only with proof. Otherwise you get the best path found, and a length that none can beat.",
};

/** The Help button and its dialog, which leads with the view on show. */
@define("tilestar-help")
export class HelpElement extends Component {
  static override styles = [
    base,
    css`
      dialog { width: min(680px, 100vw - 16px); }
      dl { display: grid; grid-template-columns: 104px 1fr; gap: var(--space-2) var(--space-3); font-size: 14px; }
      dt { font-weight: 650; }
      .present { display: grid; gap: var(--space-1); font-size: 15px; }
      .present p { flex: none; }
    `,
  ];

  @property() view: View = "solve";

  @state() private isOpen = false;
  @query("dialog") private dialog!: HTMLDialogElement;

  private async open(): Promise<void> {
    this.isOpen = true;
    await this.updateComplete;
    this.dialog.showModal();
  }

  private closed(): void {
    this.isOpen = false;
  }

  private contents(): TemplateResult {
    const others = (Object.keys(VIEWS) as View[]).filter((view) => view !== this.view);
    const entry = (term: string, text?: string): TemplateResult => html`<dt>${term}</dt><dd>${text}</dd>`;
    return html`<div class="stack">
      <div class="row">
        <h2 id="title" class="grow">Help</h2>
        <button @click=${() => this.dialog.close()}>Close</button>
      </div>
      <div class="offer present"><h3>${VIEWS[this.view]}</h3>${ADVICE[this.view].map((line) => html`<p>${line}</p>`)}</div>
      <dl>
        ${others.map((view) => entry(VIEWS[view], ADVICE[view][0]))}
        ${entry("Share", "Gives a link to what you have set up, and the snippets that put it in a course page.")}
      </dl>
      <hr />
      <dl>${Object.entries(WORDS).map(([term, text]) => entry(term, text))}</dl>
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`<button @click=${this.open}>Help</button>
      <dialog class="card" aria-labelledby="title" @close=${this.closed}>${this.isOpen ? this.contents() : ""}</dialog>`;
  }
}
