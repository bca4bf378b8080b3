import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import type { Board } from "../../../pkg/tilestar.js";
import { sameBoard, shapeOf } from "../../board/board.ts";
import { MINI_BOARD_MAX_CELLS, miniBoard, miniBoardStyles } from "../../board/mini-board.ts";
import { faultList } from "../../forms/fault-list.ts";
import { MAX_EDITABLE_LENGTH } from "../../forms/pasted-text.ts";
import { isUsable } from "../../setup/access.ts";
import type { Batch } from "../../setup/context.ts";
import { SetupComponent } from "../../setup/context.ts";
import { type BoardList, boardAt } from "../../solver/board-list.ts";
import { MAX_SIDE, MAX_TEXT_BYTES } from "../../solver/catalogue.ts";
import { count, messageOf, plural } from "../../text/format.ts";
import { GOALS } from "../../text/labels.ts";
import { define } from "../../ui/component.ts";
import { pager } from "../../ui/pager.ts";
import { base } from "../../ui/theme/base.ts";
import { type Adoption, asGoal, asPair, asStart } from "./adoption.ts";
import { importStyles } from "./board-import.styles.ts";
import { ImportSources, readText } from "./sources.ts";

const PAGE_SIZE = 12;

/** One text on its way in. It is still being read while it has neither a list nor a failure. */
interface Incoming {
  name: string;
  text?: string;
  cols?: number;
  list?: BoardList;
  failure?: string;
}

const picture = (board: Board): unknown =>
  board.tiles.length <= MINI_BOARD_MAX_CELLS ? miniBoard(board) : html`<span>${shapeOf(board)}</span>`;

/** Takes boards from a paste, a dropped file or an opened one, and offers them as the start or the goal. */
@define("tilestar-board-import")
export class BoardImport extends SetupComponent {
  static override styles = [base, miniBoardStyles, importStyles];

  @state() private incoming?: Incoming;
  @state() private page = 0;
  @state() private note?: string;

  @query("input[type=file]") private picker!: HTMLInputElement;
  @query("section") private panel?: HTMLElement;

  /** Where the focus goes back to when the panel closes. */
  private opener?: HTMLElement;

  private readonly sources = new ImportSources(this, {
    enabled: () => isUsable(this.context, "edit"),
    region: () => (this.context.form === "element" ? (this.getRootNode() as ShadowRoot).host : undefined),
    receive: (source) => this.receive(source),
  });

  chooseFile(): void {
    this.picker.click();
  }

  receive(source: string | File): void {
    const focused = this.focused;
    if (focused && !this.renderRoot.contains(focused)) this.opener = focused;
    void this.read(typeof source === "string" ? "the pasted text" : source.name, source);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("context") && !isUsable(this.context, "edit")) this.incoming = undefined;
  }

  private async read(name: string, source: string | File, cols?: number): Promise<void> {
    const pending: Incoming = { name, cols };
    const outcome = { ...pending };
    this.incoming = pending;
    this.note = undefined;
    this.page = 0;
    try {
      if ((typeof source === "string" ? source.length : source.size) > MAX_TEXT_BYTES) {
        throw new Error(`it is over the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB`);
      }
      outcome.text = typeof source === "string" ? source : await readText(source);
      outcome.list = await this.context.solver.run("parse", { text: outcome.text, cols });
    } catch (error) {
      outcome.failure = messageOf(error);
    }
    // A later paste, or Close, has overtaken this one.
    if (this.incoming !== pending) return;
    this.incoming = outcome;
    const { list } = outcome;
    // Elsewhere in Compare, one board is a start and two may be a start and a goal.
    const fewest = this.context.puzzle.setup.tool === "batch" ? 1 : 3;
    if (this.canBatch && (list?.lines.length ?? 0) >= fewest) return this.runAsBatch();
    if (list?.lines.length === 1) this.adopt(asStart(this.context.puzzle, boardAt(list, 0)));
    await this.updateComplete;
    // A lone board needs no choice, so it takes the focus only from a form that has just gone.
    if (list?.lines.length !== 1 || this.ownerDocument.activeElement === this.ownerDocument.body) {
      this.panel?.focus({ preventScroll: true });
    }
    this.panel?.scrollIntoView({ block: "nearest" });
  }

  private adopt({ patch, note }: Adoption): void {
    this.note = note;
    this.changeSetup(patch);
  }

  /** Without its tabs, Compare could not be brought back from the batch. */
  private get canBatch(): boolean {
    const { view, tool } = this.context.puzzle.setup;
    return view === "compare" && (tool === "batch" || isUsable(this.context, "tabs"));
  }

  private runAsBatch(): void {
    const { text = "", cols } = this.incoming ?? {};
    this.incoming = undefined;
    this.raise<Batch>("batch", { text, cols });
  }

  private close(): void {
    this.incoming = undefined;
    this.opener?.focus({ preventScroll: true });
  }

  private takeFile(): void {
    const file = this.picker.files?.[0];
    if (file) this.receive(file);
    // Otherwise the same file, mended, could not be chosen again.
    this.picker.value = "";
  }

  private renderPair(list: BoardList): TemplateResult {
    const { puzzle } = this.context;
    const [first, second] = [boardAt(list, 0), boardAt(list, 1)];
    const alone = (board: Board, name: string): TemplateResult => html`<div class="row">
      ${picture(board)}
      <button aria-label="${name} board as start" @click=${() => this.adopt(asStart(puzzle, board))}>As start</button>
      <button aria-label="${name} board as goal" @click=${() => this.adopt(asGoal(puzzle, board))}>As goal</button>
    </div>`;
    return html`<div class="row pair">
      <button class="primary" ?hidden=${shapeOf(first) !== shapeOf(second)}
        @click=${() => this.adopt(asPair(first, second))}>Use as start and goal</button>
      ${alone(first, "First")}${alone(second, "Second")}
      <button ?hidden=${!this.canBatch} @click=${this.runAsBatch}>Run as a batch</button>
    </div>`;
  }

  private renderList(list: BoardList): TemplateResult {
    const { puzzle } = this.context;
    const total = list.lines.length;
    const pages = Math.ceil(total / PAGE_SIZE);
    const first = this.page * PAGE_SIZE;
    const turn = (page: number): void => {
      this.page = page;
    };
    const choice = (line: number, offset: number): TemplateResult => {
      const board = boardAt(list, first + offset);
      return html`<button aria-pressed=${sameBoard(board, puzzle.plan.start)}
        @click=${() => this.adopt(asStart(puzzle, board))}>Line ${count(line)} ${picture(board)}</button>`;
    };
    return html`<p class="note" id="pick">Pick a start</p>
      <div class="boards" role="group" aria-labelledby="pick">
        ${[...list.lines.subarray(first, first + PAGE_SIZE)].map(choice)}
      </div>
      ${pager(this.page, pages, turn)}`;
  }

  private renderEditor({ name, text, cols }: Incoming): unknown {
    if (text === undefined) return nothing;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const entered = new FormData(event.target as HTMLFormElement);
      void this.read(name, String(entered.get("text") ?? text), Number(entered.get("cols")) || undefined);
    };
    const box = html`<textarea name="text" class="mono" rows="4" aria-label="Text to read" spellcheck="false"
      autocapitalize="off" .value=${text}></textarea>`;
    return html`<form class="stack" @submit=${submit}>
      ${text.length <= MAX_EDITABLE_LENGTH ? box : html`<p class="note">The text is too long to edit here.</p>`}
      <div class="row">
        <label class="row">Columns
          <input name="cols" type="number" min="1" max=${MAX_SIDE} placeholder="Auto" .value=${String(cols ?? "")} />
        </label>
        <button>Read again</button>
      </div>
    </form>`;
  }

  private renderFaults(incoming: Incoming): unknown {
    const { list, failure } = incoming;
    if (failure === undefined && !list?.faultCount) return nothing;
    const report = faultList(list ?? { faults: [failure ?? ""], faultCount: 1 });
    const editor = this.renderEditor(incoming);
    return list?.lines.length
      ? html`${report}<details><summary>Mend the text</summary>${editor}</details>`
      : [report, editor];
  }

  private headline({ name, list, failure }: Incoming): string {
    if (!list && failure === undefined) return `Reading ${name}…`;
    if (!list?.lines.length) return `Could not read ${name}`;
    const skipped = list.faultCount > 0 ? `, ${count(list.faultCount)} left out` : "";
    return `${plural(list.lines.length, "board")} from ${name}${skipped}`;
  }

  private renderPanel(incoming: Incoming): TemplateResult {
    const { plan, goalName } = this.context.puzzle;
    const { list } = incoming;
    const total = list?.lines.length ?? 0;
    return html`<section class="card stack" tabindex="-1" aria-label="Imported boards"
      @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.close()}>
      <div class="row">
        <h2>${this.headline(incoming)}</h2>
        <figure ?hidden=${total === 0}>
          <figcaption class="note">Goal in use:<br />${goalName ? GOALS[goalName] : "Your own"}</figcaption>
          ${picture(plan.goal)}
        </figure>
        <button class="quiet" @click=${this.close}>Close</button>
      </div>
      ${this.note ? html`<p class="warning" role="alert">${this.note}</p>` : nothing}
      ${list && total === 2 ? this.renderPair(list) : nothing}
      ${list && total > 2 ? this.renderList(list) : nothing}
      ${this.renderFaults(incoming)}
    </section>`;
  }

  protected override render(): TemplateResult {
    const { incoming } = this;
    return html`<input type="file" hidden @change=${this.takeFile} />
      ${this.sources.hovering ? html`<div class="drop"><p>Drop the file to read its boards</p></div>` : nothing}
      ${incoming ? this.renderPanel(incoming) : nothing}
      <span class="unseen" aria-live="polite">${incoming ? this.headline(incoming) : ""}</span>`;
  }
}
