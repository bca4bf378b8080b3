import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Board, Mending, NamedGoal } from "../../../../pkg/tilestar.js";
import { ARROWS, blankOf, neighbour, sameBoard, swapTiles } from "../../../board/board.ts";
import { imageOf } from "../../../board/picture.ts";
import { ownMetric, ownMetricSwitch } from "../../../forms/metric-switch.ts";
import { SetupComponent } from "../../../setup/context.ts";
import { canFollow, following, mayTakeFocus } from "../../../setup/screens.ts";
import { boardValue } from "../../../setup/setup.ts";
import * as rules from "../../../solver/rules.ts";
import { plural } from "../../../text/format.ts";
import { GOALS, SOLVE_TOOLS } from "../../../text/labels.ts";
import type { Outcome } from "../../../text/outcome.ts";
import { define } from "../../../ui/component.ts";
import { firstClick, select, sidesUpTo, statusText } from "../../../ui/controls.ts";
import { base } from "../../../ui/theme/base.ts";
import { type PictureModel, pictureModelOf } from "../picture/model.ts";
import { Entry, goalWithGapAt, MOST_SIDE } from "./entry.ts";
import { finishGrid, keypad, puzzleGrid } from "./grids.ts";
import { enterStyles } from "./view.styles.ts";

const SIDES = sidesUpTo(MOST_SIDE);
/** Most puzzles in a hand are 15-puzzles. */
const USUAL_SIDE = 4;
const ROOMY_CELLS = 30;
/** With more columns, cells that shared a phone's width with the photo would be too small to tap. */
const BESIDE_PHOTO_COLS = 5;
const CHECK_DOUBTFUL = "Check what is marked “?”";

/** An unsolvable entry is most often a slip, next most often a puzzle with another goal, and only then a wrong puzzle. */
type Doubt = "entry" | "goal" | "puzzle";

interface Prompt extends Outcome {
  action?: [label: string, act: () => void];
}

/** Takes in the puzzle in a visitor's hand, and opens its solution. */
@define("tilestar-enter-view")
export class EnterView extends SetupComponent {
  static override styles = [base, enterStyles];

  @state() private doubt: Doubt = "entry";
  private entry = new Entry(USUAL_SIDE, USUAL_SIDE);
  /** What was entered at each size, so that a slip on a size box loses nothing. */
  private readonly bySize = new Map<string, Entry>();
  /** What Clear took away, for as long as nothing has taken its place. */
  private cleared?: Entry;
  private wantsFocus = false;

  handleKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const [target] = event.composedPath();
    if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return;
    const { entry } = this;
    const arrow = ARROWS[key];
    const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    if (arrow && isIn(".finish")) {
      const gap = neighbour(entry, blankOf(entry.goal), arrow);
      if (gap !== undefined) this.putGapAt(gap);
      void this.updateComplete.then(() => this.focusOn(".finish [tabindex='0']"));
    } else if (arrow) {
      const from = entry.focused;
      this.edit(() => {
        entry.endNumber();
        entry.pick(neighbour(entry, from, arrow) ?? from);
      });
    } else if (/^\d$/.test(key)) this.edit(() => entry.type(key));
    else if (key === "Backspace" || key === "Delete") this.edit(() => entry.erase());
    else if (key === "Enter" && isIn(".puzzle") && !entry.digits && entry.board) this.focusOn(".primary");
    else if (key === " " && isIn(".doubtful") && entry.cursor === undefined) this.edit(() => entry.pick(entry.focused));
    else if (/^([,;/]|Enter| )$/.test(key) && (isIn(".puzzle") || entry.digits)) this.edit(() => entry.endNumber());
    else return;
    event.preventDefault();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.wantsFocus = mayTakeFocus(this.context);
    this.cleared = undefined;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { entered } = this.context;
    if (!changed.has("context") || entered === String(this.entry)) return;
    if (entered) this.putAside();
    this.entry = entered ? Entry.from(entered) : this.emptyEntry();
    this.doubt = "entry";
  }

  protected override updated(): void {
    const isReady = this.entry.isVouchedFor && this.entry.cursor === undefined && this.prompt().action;
    if (this.wantsFocus) this.focusOn(isReady ? ".primary" : ".puzzle [tabindex='0']");
    this.wantsFocus = false;
  }

  /** Someone who is lost enters the same puzzle again, so its size and its goal are kept. */
  private emptyEntry(): Entry {
    const { setup, plan } = this.context.puzzle;
    const { rows, cols } = plan.goal;
    if (setup.follow !== "1" || Math.max(rows, cols) > MOST_SIDE) return new Entry(this.entry.rows, this.entry.cols);
    return new Entry(rows, cols, plan.goal);
  }

  private focusOn(selector: string): void {
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  private named(name: NamedGoal): Board {
    return rules.goalBoard(name, this.entry.rows, this.entry.cols);
  }

  private save(): void {
    this.keep({ entered: String(this.entry) });
  }

  private edit(change: () => void): void {
    const before = String(this.entry);
    change();
    if (String(this.entry) !== before) this.doubt = "entry";
    this.wantsFocus = true;
    this.save();
  }

  private putGapAt(gap: number): void {
    this.aimFor(goalWithGapAt(this.entry.rows, this.entry.cols, gap));
  }

  private aimFor(goal: Board): void {
    this.entry.goal = goal;
    if (this.doubt === "puzzle") this.doubt = "goal";
    this.save();
  }

  private putAside(): void {
    this.bySize.set(`${this.entry.rows} ${this.entry.cols}`, this.entry);
  }

  private resize(rows: number, cols: number): void {
    this.putAside();
    this.entry = this.bySize.get(`${rows} ${cols}`) ?? new Entry(rows, cols);
    this.cleared = undefined;
    this.doubt = "entry";
    this.save();
  }

  private follow(start: Board): void {
    const name = (Object.keys(GOALS) as NamedGoal[]).find((each) => sameBoard(this.named(each), this.entry.goal));
    const goal = name === "blank-last" ? undefined : (name ?? boardValue(this.entry.goal));
    this.changeSetup(following(this.context, { start: boardValue(start), goal }, ownMetric(this.context)));
    // The next puzzle begins with an empty grid. Back still leads to this one.
    this.bySize.clear();
    this.keep({ entered: undefined });
  }

  private toggleCleared(): void {
    const { entry, cleared } = this;
    this.cleared = entry.isEmpty ? undefined : entry;
    this.edit(() => {
      this.entry = entry.isEmpty && cleared ? cleared : new Entry(entry.rows, entry.cols, entry.goal);
    });
  }

  private repairsFor(start: Board, goal = this.entry.goal): Mending | null {
    return rules.plan(start, goal).mending;
  }

  private helpingGaps(start: Board): number[] {
    return [...start.tiles.keys()].filter((gap) => !this.repairsFor(start, goalWithGapAt(start.rows, start.cols, gap)));
  }

  private doubtPrompt(start: Board, { swap: [first, second], reachableGoals }: Mending): Prompt {
    const then = (doubt: Doubt) => (): void => {
      this.doubt = doubt;
    };
    const { isVouchedFor, doubtful } = this.entry;
    if (this.doubt === "entry" && !isVouchedFor) {
      const [headline, detail] =
        doubtful.length > 0
          ? [
              CHECK_DOUBTFUL,
              "It was hard to read, and as it stands the puzzle cannot be solved. Tap a cell to correct it.",
            ]
          : [
              "Check your entry",
              "As entered, it cannot be solved. Two tiles may be mixed up: tap a cell to correct it.",
            ];
      return { headline, detail, action: ["It matches my puzzle", then("goal")] };
    }
    if (this.doubt !== "puzzle") {
      const ways = [
        ...(this.helpingGaps(start).length > 0 ? ["with the gap in a dotted cell"] : []),
        ...(reachableGoals.includes("snail") ? ["as a spiral"] : []),
      ];
      const detail =
        ways.length > 0 ? `It can be finished ${ways.join(", or ")}.` : "No place for the gap would help here.";
      // Whoever has been spared the check has not yet heard that anything is wrong.
      const headline = isVouchedFor ? "Sliding cannot reach this goal" : "Where does the gap belong?";
      return { headline, detail, action: ["It ends as shown", then("puzzle")] };
    }
    const swapped = swapTiles(start, [first, second]);
    return {
      headline: "Sliding cannot solve it",
      detail: `Lift out tiles ${first} and ${second} and swap them. Then it can be solved.`,
      action: [`I have swapped ${first} and ${second}`, () => this.follow(swapped)],
    };
  }

  private prompt(): Prompt {
    const { board, cells, cursor, refused, digits, doubtful } = this.entry;
    const headline = `${plural(cells.filter((tile) => tile === null).length - 1, "tile")} to go`;
    if (refused !== undefined && refused >= cells.length)
      return {
        headline: `There is no tile ${refused}`,
        detail: `The tiles go up to ${cells.length - 1}, and 0 is the gap.`,
      };
    if (refused !== undefined)
      return {
        headline: `${refused || "The gap"} is already in`,
        detail: "If it is in the wrong cell, tap that cell to correct it.",
      };
    if (digits) return { headline: `${digits}…`, detail: `Type the next digit, or Space for ${digits}.` };
    const isCorrecting = cursor !== undefined && cells[cursor] !== null;
    if (isCorrecting)
      return {
        headline: "Correct this cell",
        detail: "Choose the tile that belongs in it.",
        ...(board && { action: ["Leave it", () => this.edit(() => this.entry.place(cells[cursor] ?? 0))] }),
      };
    if (!board)
      return { headline, detail: "Copy your puzzle row by row. Tap the numbers, or type them with 0 for the gap." };
    const repairs = this.repairsFor(board);
    if (repairs) return this.doubtPrompt(board, repairs);
    const detail = "Check it against your puzzle. Tap any cell to correct it.";
    if (sameBoard(board, this.entry.goal)) return { headline: "This is solved already", detail };
    const label = canFollow(this.context) ? "Show me how" : "Use this board";
    const action: Prompt["action"] = [label, () => this.follow(board)];
    if (doubtful.length === 0) return { headline: "This can be solved", detail, action };
    return { headline: CHECK_DOUBTFUL, detail: "It was hard to read. Tap a cell to correct it.", action };
  }

  /** The board as a picture showed it, for as long as the grid is that picture's. */
  private get photographed(): ImageBitmap | undefined {
    const { numbers } = pictureModelOf(this.context);
    return numbers && this.entry.read && sameBoard(numbers.board, this.entry.read.board) ? numbers.image : undefined;
  }

  private renderWaysBack(): TemplateResult {
    const button = (label: string, prepare: (model: PictureModel) => void): TemplateResult =>
      html`<button @click=${firstClick(() => {
        prepare(pictureModelOf(this.context));
        this.changeSetup({ tool: "picture" });
      })}>${label}</button>`;
    return html`<div class="row ways">
      ${button("Move the corners", (model) => model.reopenMarking())}
      ${button("Another picture", (model) => model.update({ stage: { name: "choose" } }))}
    </div>`;
  }

  private renderSize(): TemplateResult {
    const { rows, cols } = this.entry;
    const square = (side: number): TemplateResult =>
      html`<button aria-pressed=${rows === side && cols === side} @click=${() => this.resize(side, side)}>${side}×${side}</button>`;
    return html`<div class="row size" role="group" aria-label="Size">
      ${[3, 4, 5].map(square)}
      <span class="sides">
        ${select({ label: "Rows", options: SIDES, value: String(rows), onChange: (side) => this.resize(Number(side), cols) })} ×
        ${select({ label: "Columns", options: SIDES, value: String(cols), onChange: (side) => this.resize(rows, Number(side)) })}
      </span>
    </div>`;
  }

  private renderFinish(): TemplateResult {
    const { board, goal, isVouchedFor } = this.entry;
    const isSpiral = sameBoard(goal, this.named("snail"));
    const isAsked =
      board && (this.doubt === "goal" || (this.doubt === "entry" && isVouchedFor)) && this.repairsFor(board);
    return html`<div class="ending">
      ${finishGrid(goal, isAsked ? this.helpingGaps(board) : [], (gap) => this.putGapAt(gap))}
      <div class="stack">
        <p><b>When finished</b><br /><span class="note">Tap where the gap belongs.</span></p>
        <button aria-pressed=${isSpiral} @click=${() => this.aimFor(this.named(isSpiral ? "blank-last" : "snail"))}>In a spiral</button>
      </div>
      ${ownMetricSwitch(this.context, (metric) => this.keep({ metric }))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { entry, photographed } = this;
    const prompt = this.prompt();
    const [label, act] = prompt.action ?? [];
    const isCrowded = entry.cells.length > ROOMY_CELLS;
    const isPaired = photographed && !isCrowded && entry.cols <= BESIDE_PHOTO_COLS;
    return html`<section class="${isCrowded ? "crowded" : ""} ${photographed ? "read" : ""} ${isPaired ? "paired" : ""}" aria-label=${SOLVE_TOOLS.enter} @keydown=${this.handleKey}>
      ${photographed ? [this.renderWaysBack(), html`<div class="photo">${imageOf(photographed, "The board in your picture")}</div>`] : this.renderSize()}
      ${puzzleGrid(entry, (cell) => this.edit(() => entry.pick(cell)))}
      ${keypad(entry, (tile) => this.edit(() => entry.press(tile)))}
      <div class="prompt">${statusText(prompt, false)}</div>
      <div class="row actions">
        <button @click=${firstClick(() => this.changeSetup({ tool: undefined }))}>Cancel</button>
        ${entry.isEmpty && !this.cleared ? nothing : html`<button @click=${firstClick(() => this.toggleCleared())}>${entry.isEmpty ? "Undo clear" : "Clear"}</button>`}
        ${entry.isEmpty || act ? nothing : html`<button @click=${() => this.edit(() => entry.erase())}>Delete</button>`}
        ${act ? html`<button class="primary" @click=${firstClick(act)}>${label}</button>` : nothing}
      </div>
      ${this.renderFinish()}
      ${photographed ? this.renderSize() : nothing}
    </section>`;
  }
}
