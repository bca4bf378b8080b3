import { css, html, nothing, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { isUsable } from "../setup/access.ts";
import { SetupComponent } from "../setup/context.ts";
import type { Control } from "../setup/controls.ts";
import { viewOf } from "../setup/setup.ts";
import { MEANINGS } from "../text/glossary.ts";
import { VIEWS, type View } from "../text/labels.ts";
import { define } from "../ui/component.ts";
import { base } from "../ui/theme/base.ts";
import { licencesAddress } from "./licences.ts";
import { IS_SINGLE_FILE } from "./share.ts";

/** A sentence, and the controls without which it would not be true. */
type Advice = [text: string, ...needs: Control[]];

/** The first of each also introduces its view from the others. */
const ADVICE: Record<View, Advice[]> = {
  solve: [
    ["Tap a tile in line with the blank to slide it, or use the arrow keys.", "play"],
    ["Solve finds a way to the goal and plays it.", "solve"],
    ["Stuck on a real puzzle? “Enter my puzzle” takes it tile by tile.", "edit"],
    ["“Use a picture” reads your puzzle from a screenshot or a photo, or makes tiles of any photo.", "edit"],
    ["“Follow along” gives a solution move by move, at your own pace.", "solve", "player", "solution"],
    [
      "Type a board as 1 8 2/0 4 3/7 6 5, with 0 for the blank, or a scramble as D2 R3 U L2. You can also paste boards or drop files.",
      "edit",
    ],
  ],
  steps: [
    ["Watch a search expand one node at a time, with its tree, its frontier and the reason for each choice."],
    ["← and → step.", "player"],
    ["In Quiz mode, you work out what comes next.", "player"],
  ],
  compare: [
    [
      "Race searches on one board or a whole file, see what alpha trades away, or repeat the textbook’s experiment.",
      "tabs",
    ],
    ["Choose a heading to sort a table."],
    ["Tables save as CSV and Markdown, and charts as SVG.", "solution"],
  ],
  check: [
    [
      "Find the first wrong step in your moves or your search’s log, test your node count or heuristic, or mark a class.",
      "tabs",
    ],
    ["“Try an example” fills the form in and checks it.", "solve"],
    ["Your code runs only when you press a button, and is never part of a link."],
  ],
};

const WORDS = {
  Moves: "U, D, L and R are the ways that the blank goes, unless the page says otherwise.",
  "g, h and f":
    "The moves so far, the heuristic’s estimate of the moves left, and the value that orders the search. Where moves have costs, g and h are costs.",
  Alpha:
    "The weight of h in f = (2 − alpha)·g + alpha·h. At 1 it is plain A*; above 1, a search may be quicker and its path longer.",
  Expanded: MEANINGS.expanded,
  Generated: MEANINGS.generated,
  Frontier: MEANINGS.frontier,
  Conventions:
    "The choices that textbooks leave open: move order, ties, duplicates and the goal test. Each changes the counts.",
  Shortest: "Said only with proof. Otherwise you get the best path found, and a length that none can beat.",
};

function guide(): TemplateResult {
  return IS_SINGLE_FILE
    ? html`This single file leaves out the guide for instructors. It is docs/instructors.md in Tilestar’s source.`
    : html`The <a href="docs/instructors.html">guide for instructors</a> shows how to use Tilestar in a course.`;
}

/** The Help button and its dialog, which leads with the view on show. */
@define("tilestar-help")
export class HelpElement extends SetupComponent {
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

  private adviceOn(view: View): string[] {
    return ADVICE[view].flatMap(([text, ...needs]) =>
      needs.every((need) => isUsable(this.context, need)) ? [text] : [],
    );
  }

  private contents(): TemplateResult {
    const { context } = this;
    const present = viewOf(context.puzzle.setup);
    const advice = this.adviceOn(present).join(" ");
    const others = (Object.keys(VIEWS) as View[]).filter((view) => view !== present && isUsable(context, "views"));
    const entry = (term: string, text?: string | TemplateResult): unknown =>
      text ? html`<dt>${term}</dt><dd>${text}</dd>` : nothing;
    return html`<div class="stack">
      <div class="row">
        <h2 id="title" class="grow">Help</h2>
        <button @click=${() => this.dialog.close()}>Close</button>
      </div>
      <div class="offer present" ?hidden=${!advice}><h3>${VIEWS[present]}</h3><p>${advice}</p></div>
      <dl>
        ${others.map((view) => entry(VIEWS[view], this.adviceOn(view)[0]))}
        ${isUsable(context, "share") ? entry("Share", "Gives a link to what you have set up, and the snippets that put it in a course page.") : nothing}
        ${entry("Teaching", guide())}
        ${entry("Licences", html`Tilestar is under the MIT licence. The <a href=${licencesAddress()} target="_blank">licence notices</a> also cover the libraries in it.`)}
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
