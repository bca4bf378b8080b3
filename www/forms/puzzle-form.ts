import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Board } from "../../pkg/tilestar.js";
import { boardText } from "../board/board.ts";
import { isUsable } from "../setup/access.ts";
import { SetupComponent } from "../setup/context.ts";
import { resolvePuzzle } from "../setup/puzzle.ts";
import { boardValue, patched, type Setup } from "../setup/setup.ts";
import { isRefusal } from "../solver/protocol.ts";
import { messageOf, sentence } from "../text/format.ts";
import { goalChoices } from "../text/labels.ts";
import { define } from "../ui/component.ts";
import { enteredValue, field, select } from "../ui/controls.ts";
import { base } from "../ui/theme/base.ts";
import { EXAMPLES } from "./examples.ts";
import { needsList } from "./pasted-text.ts";
import "../board/board-element.ts";

type Box = "start" | "goal";

const boardsOf = ({ start, goal }: Setup): string => JSON.stringify([start, goal]);

/** The start and the goal as text, the named goals and the examples. */
@define("tilestar-puzzle-form")
export class PuzzleForm extends SetupComponent {
  static override styles = [
    base,
    css`
      .boards { display: flex; flex-wrap: wrap; align-items: center; gap: var(--space-3); }
      .boxes { flex: 1 1 180px; gap: var(--space-2); }
      .fields { grid-template-columns: repeat(auto-fit, minmax(128px, 1fr)); }
      .field > label { width: 40px; }
      .field { grid-template-columns: auto minmax(0, 1fr); align-items: center; }
      textarea { resize: none; white-space: pre; overflow: hidden; }
      textarea:is(:focus, [aria-invalid="true"]) { overflow: auto; field-sizing: content; max-height: 160px; }
      tilestar-board { width: var(--goal-size, 84px); --radius: 5px; }
      tilestar-board[mode="swap"] { width: 100%; max-width: 240px; margin-inline: auto; }
    `,
  ];

  /** Whether the goal's tiles can be swapped. */
  @property({ attribute: false }) editing = false;

  /** What the user typed, kept as typed until they leave the box, or for as long as it is at fault. */
  @state() private typed: Partial<Record<Box, string>> = {};
  @state() private fault?: { box: Box; message: string; shown: boolean };
  /** The boards that `typed` was typed against. */
  private boards = "";
  /** Stays selected while its boards do, so that arrow keys can move on to the next. */
  private example?: { name: string; boards: string };

  /** Whether the boxes hold a usable puzzle. If not, says why and moves the focus there. */
  reportValidity(): boolean {
    if (!this.fault) return true;
    this.showFault();
    this.renderRoot.querySelector<HTMLElement>(`#${this.fault.box}`)?.focus();
    return false;
  }

  private showFault(): void {
    if (this.fault) this.fault = { ...this.fault, shown: true };
  }

  private leave(): void {
    if (this.fault) this.showFault();
    else this.typed = {};
  }

  private type(box: Box, text: string): void {
    const { rules, puzzle } = this.context;
    this.typed = { ...this.typed, [box]: text };
    try {
      if (this.typed.start?.trim() === "") throw new Error("type a start, such as 1 8 2/0 4 3/7 6 5");
      const { start, goal } = resolvePuzzle(rules, patched(puzzle.setup, this.typed)).setup;
      this.fault = undefined;
      this.boards = boardsOf({ start, goal });
      this.changeSetup({ start, goal }, "typing");
    } catch (error) {
      const atFault = (isRefusal(error) && error.argument) || box;
      // A half-typed board is always wrong, so the message waits until the user leaves the box.
      this.fault = { box: atFault, message: messageOf(error), shown: this.fault?.shown ?? false };
    }
  }

  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!needsList(this.context.rules, text)) return;
    event.preventDefault();
    // The box may have been emptied to make room for the paste.
    this.typed = {};
    this.fault = undefined;
    this.raise("import", { text });
  }

  private choose(patch: Setup): void {
    this.typed = "start" in patch ? {} : { start: this.typed.start };
    this.fault = undefined;
    if (this.typed.start === undefined) {
      this.typed = {};
      this.changeSetup(patch);
    } else {
      this.type("goal", patch.goal ?? "");
      this.showFault();
    }
  }

  private chooseExample(name: string): void {
    const setup = EXAMPLES[name];
    this.example = setup && { name, boards: boardsOf(resolvePuzzle(this.context.rules, setup).setup) };
    this.choose(setup ?? {});
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A keystroke renders before its set-up comes back down, and the old boards must not wipe the text.
    if (!changed.has("context")) return;
    const boards = boardsOf(this.context.puzzle.setup);
    if (boards === this.boards) return;
    this.boards = boards;
    this.typed = {};
    this.fault = undefined;
  }

  private box(box: Box, label: string, text: string): TemplateResult {
    const faulty = this.fault?.shown === true && this.fault.box === box;
    // A browser without `field-sizing` would show only one line of a board typed a row to a line.
    const rows = this.typed[box]?.split("\n").length ?? 1;
    return field(
      label,
      (
        id,
      ) => html`<textarea id=${id} class="mono" rows=${rows} spellcheck="false" autocapitalize="off" autocomplete="off"
        aria-invalid=${faulty} aria-describedby=${faulty ? "fault" : nothing} .value=${live(this.typed[box] ?? text)}
        @input=${(event: Event) => this.type(box, enteredValue(event))} @blur=${this.leave}
        @paste=${box === "start" ? this.paste : nothing}></textarea>`,
    );
  }

  protected override render(): TemplateResult {
    const { plan, goalName } = this.context.puzzle;
    return html`<fieldset class="stack" ?disabled=${!isUsable(this.context, "edit")}>
      <div class="boards">
        <div class="boxes stack">
          ${this.box("start", "Start", boardText(plan.start))}
          ${this.box("goal", "Goal", goalName ?? boardText(plan.goal))}
        </div>
        <tilestar-board label="Target" mode=${this.editing ? "swap" : "show"} .board=${plan.goal}
          ?hidden=${!this.editing && plan.goal.tiles.length > 36}
          @swap=${({ detail }: CustomEvent<Board>) => this.choose({ goal: boardValue(detail) })}></tilestar-board>
      </div>
      ${this.fault?.shown ? html`<p id="fault" class="warning" role="alert">${sentence(this.fault.message)}</p>` : nothing}
      <div class="fields">
        ${select<string>({
          label: "Target pattern",
          options: goalChoices(goalName),
          value: goalName ?? "",
          onChange: (goal) => this.choose({ goal }),
        })}
        ${select<string>({
          label: "Examples",
          options: { "": "Examples…", ...Object.fromEntries(Object.keys(EXAMPLES).map((name) => [name, name])) },
          value: this.example?.boards === this.boards ? this.example.name : "",
          onChange: (name) => this.chooseExample(name),
        })}
        <button title="Or paste boards, or drop a file, anywhere on the puzzle" @click=${() => this.raise("import", {})}>Open file</button>
      </div>
    </fieldset>`;
  }
}
