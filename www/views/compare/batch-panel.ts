import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Comparison, outcomeOf, solveWith, type Trial } from "../../comparison/comparison.ts";
import type { Scene } from "../../comparison/replay.ts";
import { chosenSearches, planOf } from "../../comparison/search-settings.ts";
import { type Report, ToolPanel } from "../../comparison/tool-panel.ts";
import { trialRows } from "../../comparison/trial-rows.ts";
import { faultList } from "../../forms/fault-list.ts";
import { MAX_EDITABLE_LENGTH } from "../../forms/pasted-text.ts";
import { guarded, isUsable } from "../../setup/access.ts";
import type { Batch } from "../../setup/context.ts";
import { LinkedText } from "../../setup/linked-text.ts";
import type { BoardList } from "../../solver/board-list.ts";
import { count, plural } from "../../text/format.ts";
import { goalChoices } from "../../text/labels.ts";
import { define } from "../../ui/component.ts";
import { enteredValue, field, select } from "../../ui/controls.ts";
import type { Progress } from "../../ui/task.ts";
import { strongerOffer } from "./advice.ts";
import { batchSummary, batchTable, describeBatch, problemsIn } from "./batch.ts";
import { searchChoices } from "./choices.ts";
import "../../comparison/replay.ts";
import "../../ui/table/data-table.ts";

const INVITATION = { headline: "Many boards at once", detail: "Paste them, or drop a file anywhere on the page." };

/** The chosen searches on every board of a paste or a file. */
@define("tilestar-compare-batch")
export class BatchPanel extends ToolPanel {
  @property({ attribute: false }) batch?: Batch;

  @state() private list?: BoardList;
  @state() private comparison?: Comparison;
  @state() private scene?: Scene;
  private readonly text = new LinkedText("boards");

  /** Its boards are its own. */
  protected override get refusal(): undefined {
    return undefined;
  }

  protected get subject(): unknown {
    const { rules, puzzle } = this.context;
    return [puzzle.goalName ?? puzzle.plan.goal, chosenSearches(rules, puzzle), this.text.revision];
  }

  protected clear(): void {
    this.list = undefined;
    this.comparison = undefined;
    this.scene = undefined;
  }

  protected async work(progress: Progress): Promise<void> {
    const { rules, puzzle, solver } = this.context;
    const text = this.text.value;
    if (text.trim() === "")
      throw new Error("there are no boards yet; paste some, such as one on each line, or open a file");
    const list = await solver.run("parse", { text, cols: text === this.batch?.text ? this.batch.cols : undefined });
    if (progress.signal.aborted) return;
    this.list = list;
    this.comparison = new Comparison(
      problemsIn(list, puzzle.goalName ?? puzzle.plan.goal),
      chosenSearches(rules, puzzle),
    );
    await this.comparison.run(solveWith(solver), progress);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("context")) this.text.follow(this.context.puzzle.setup);
    if (changed.has("batch") && this.batch) this.enter(this.batch.text);
    super.willUpdate(changed);
    if (changed.has("batch") && this.batch) this.start();
  }

  private enter(text: string): void {
    this.changeSetup(this.text.enter(text), "boards");
    this.requestUpdate();
  }

  private play({ problem, settings, result }: Trial): void {
    const boards = this.context.rules.plan(problem.start, problem.goal);
    this.scene = { boards, moves: result?.moves ?? "", caption: `Line ${count(problem.line ?? 0)}, ${settings.name}` };
  }

  private report(): Report {
    const { comparison, task } = this;
    if (!task.running) return comparison ? describeBatch(comparison, this.list?.faultCount ?? 0) : INVITATION;
    if (!comparison) return { headline: "Reading…", detail: "" };
    const { ended, trials, problems } = comparison;
    const detail = `${plural(problems.length, "board")}: ${count(ended)} of ${count(trials.length)} searches have ended.`;
    return { headline: "Searching…", detail, fraction: ended / trials.length };
  }

  private renderSource(): TemplateResult {
    const { text } = this;
    const { goalName } = this.context.puzzle;
    const box = field(
      "Boards",
      (
        id,
      ) => html`<textarea id=${id} class="mono" rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder="867254301&#10;1 8 2/0 4 3/7 6 5"
        .value=${live(text.value)} @input=${(event: Event) => this.enter(enteredValue(event))}></textarea>`,
    );
    const held = html`<div class="row"><p class="grow">The text is too long to edit here.</p><button @click=${() => this.enter("")}>Clear</button></div>`;
    return html`<div class="card stack">
      ${text.value.length > MAX_EDITABLE_LENGTH ? held : box}
      <div class="row">
        <label class="note" for="goal">Goal</label>
        ${select<string>({ label: "Goal", options: goalChoices(goalName), value: goalName ?? "", onChange: (goal) => this.changeSetup({ goal }) }, "goal")}
        <button @click=${() => this.raise("import", {})}>Open file</button>
        ${text.isTooLong ? html`<p class="note grow">These are too many for a link, so share the file with it.</p>` : nothing}
      </div>
    </div>`;
  }

  private renderTables(comparison: Comparison): TemplateResult {
    const savable = isUsable(this.context, "solution");
    const rows = trialRows(this.context, {
      name: ({ problem, settings }) => `line ${problem.line}, ${settings.name}`,
      open: (patch) => this.changeSetup(patch),
      play: (trial) => this.play(trial),
    });
    const note = (trial: Trial): string =>
      `Line ${count(trial.problem.line ?? 0)}${trial.state === "waiting" ? "" : `: ${outcomeOf(trial)}`}`;
    return html`<h2>Means over the boards that each search solved</h2>
      <tilestar-data-table .table=${batchSummary(comparison)} .savable=${savable}></tilestar-data-table>
      <h2>Board by board</h2>
      <tilestar-data-table .table=${batchTable(comparison)} .extras=${{ ...rows, note }} .savable=${savable}></tilestar-data-table>`;
  }

  protected override render(): TemplateResult {
    const { context, comparison, list, scene } = this;
    const { rules, puzzle } = context;
    // A board that the solver has taken, since one of the wrong size for the goal cannot be judged.
    const tried = comparison?.trials.find(({ result }) => result);
    const plans = chosenSearches(rules, puzzle).map((each) => planOf(rules, puzzle.plan, each));
    return html`<div class="layout">
      <div class="stack">
        ${guarded(context, "edit", this.renderSource())} ${this.renderRun("Run batch", this.report())}
        ${comparison && tried ? strongerOffer(context, tried.problem, comparison.searches, (patch) => this.changeSetup(patch)) : nothing}
        ${list?.faultCount ? faultList(list) : nothing} ${comparison?.trials.length ? this.renderTables(comparison) : nothing}
      </div>
      <div class="stack pinned">
        ${scene ? html`<tilestar-replay .context=${context} .scene=${scene}></tilestar-replay>` : nothing}
        ${this.renderSearches(
          searchChoices(puzzle.setup, (patch) => this.changeSetup(patch, "choosing")),
          plans,
        )}
      </div>
    </div>`;
  }
}
