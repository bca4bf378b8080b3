import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Audit, Board } from "../../../../pkg/tilestar.js";
import { shapeOf } from "../../../board/board.ts";
import { type Report, ToolPanel } from "../../../comparison/tool-panel.ts";
import { guarded } from "../../../setup/access.ts";
import { boardValue } from "../../../setup/setup.ts";
import { MAX_AUDITED_CELLS } from "../../../solver/catalogue.ts";
import { count } from "../../../text/format.ts";
import { GOALS, STARTERS, type Starter } from "../../../text/labels.ts";
import { define } from "../../../ui/component.ts";
import { enteredValue, field, select } from "../../../ui/controls.ts";
import type { Progress } from "../../../ui/task.ts";
import { Example, exampleStyles } from "../example.ts";
import { runInSandbox } from "../sandbox/sandbox.ts";
import { wholeWasm } from "../wasm.ts";
import { auditChart, auditStyles, counterexampleCard, describeAudit } from "./audit-report.ts";
import { Drafts } from "./drafts.ts";
import { STARTER_CODE } from "./starters.ts";
import "../../../ui/chart/chart.ts";
import "./against-built-ins.ts";

const EXAMPLE: Starter = "blank-counted";

/** Half of all arrangements can reach a goal. */
const reachable = ({ tiles }: Board): number => tiles.reduce((product, _, cell) => product * (cell + 1), 0.5);

/** An editor for a student's heuristic, and its audit on every board. */
@define("tilestar-check-heuristic")
export class HeuristicPanel extends ToolPanel {
  static override styles = [
    ...ToolPanel.styles,
    auditStyles,
    exampleStyles,
    css`
      textarea.mono { height: 200px; font-size: var(--small); line-height: 1.5; tab-size: 2; }
      select { flex: 1; max-width: 300px; }
      .starter { flex-wrap: nowrap; white-space: nowrap; }
      @container (width >= 960px) { textarea.mono { height: 300px; } }
    `,
  ];

  /** With the code that it is of, which the student may have gone on to mend. */
  @state() private found?: { audit: Audit; code: string };
  @state() private calls = 0;
  /** What Reset replaced, until the text is edited again. */
  @state() private replaced?: { starter: Starter; code: string };
  private keptDrafts?: Drafts;
  private readonly example = new Example();

  private get drafts(): Drafts {
    this.keptDrafts ??= new Drafts(this.context.form === "page");
    return this.keptDrafts;
  }

  private get starter(): Starter {
    return (this.context.puzzle.setup.starter ?? "misplaced") as Starter;
  }

  private get goal(): Board {
    const { rules, puzzle } = this.context;
    const { goal } = puzzle.plan;
    return goal.tiles.length <= MAX_AUDITED_CELLS ? goal : rules.goalBoard(puzzle.goalName ?? "blank-last", 3, 3);
  }

  protected get subject(): unknown {
    return [this.goal, this.starter];
  }

  /** The audit reads only the goal. */
  protected override get refusal(): Report | undefined {
    return this.context.draft?.texts.goal === undefined ? undefined : super.refusal;
  }

  override showFault(): void {
    this.renderRoot.querySelector<ToolPanel>("tilestar-heuristic-race")?.showFault();
  }

  protected clear(): void {
    this.found = undefined;
    this.calls = 0;
  }

  protected async work({ signal }: Progress): Promise<void> {
    const code = this.drafts.get(this.starter);
    const onProgress = (calls: number): void => {
      this.calls = calls;
    };
    const audit = await runInSandbox(
      await wholeWasm(this.context),
      code,
      { kind: "audit", goal: this.goal },
      { signal, onProgress },
    );
    this.found = { audit, code };
  }

  private edit(code: string): void {
    this.drafts.set(this.starter, code);
    this.replaced = undefined;
    this.requestUpdate();
  }

  private reset(starter: Starter): void {
    const code = this.drafts.get(starter);
    if (code === STARTER_CODE[starter]) return;
    this.drafts.set(starter, STARTER_CODE[starter]);
    this.replaced = { starter, code };
  }

  /** Each starting point keeps its own text, so only edits to the example itself are replaced, as by Reset. */
  private showExample(): void {
    this.example.replace(this.starter, EXAMPLE);
    this.reset(EXAMPLE);
    this.changeAndRun({ starter: EXAMPLE });
  }

  private report(): Report {
    const { goal, calls, found } = this;
    const boards = reachable(goal);
    if (this.task.running) {
      return { headline: "Auditing…", detail: `${count(calls)} of ${count(boards)} boards.`, fraction: calls / boards };
    }
    if (found) return describeAudit(found.audit);
    const { goalName, plan } = this.context.puzzle;
    const name = goalName || goal !== plan.goal ? `the ${GOALS[goalName ?? "blank-last"].toLowerCase()}` : "your";
    return {
      headline: "Is my heuristic admissible?",
      detail: `It is tried on all ${count(boards)} boards that can reach ${name} ${shapeOf(goal)} goal.`,
    };
  }

  private renderEditor(code: string): TemplateResult {
    const { starter } = this;
    const box = field(
      "Your heuristic, in JavaScript",
      (
        id,
      ) => html`<textarea id=${id} class="mono" rows="14" wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
        .value=${live(code)} @input=${(event: Event) => this.edit(enteredValue(event))}></textarea>`,
    );
    const undone = this.replaced?.starter === starter ? this.replaced.code : undefined;
    const example = this.example.render(
      this.context,
      code === STARTER_CODE[starter] ? starter : code,
      () => this.showExample(),
      (own) => this.changeSetup({ starter: own }),
    );
    return html`<div class="card stack">
      <div class="row starter">
        <label class="note" for="starter">Start from</label>
        ${select({ label: "Start from", options: STARTERS, value: starter, onChange: (chosen) => this.changeSetup({ starter: chosen }) }, "starter")}
        <button aria-disabled=${undone === undefined && code === STARTER_CODE[starter]}
          @click=${() => (undone === undefined ? this.reset(starter) : this.edit(undone))}>${undone === undefined ? "Reset" : "Undo reset"}</button>
      </div>
      ${box}
      <div class="row">${example}<p class="note grow">Your code runs on your device, and is never part of a link.</p></div>
    </div>`;
  }

  private renderFindings({ audit, code }: { audit: Audit; code: string }): TemplateResult {
    const { context, goal } = this;
    const example = audit.counterexample;
    const adopt = (start: Board): void =>
      this.changeSetup({ start: boardValue(start), goal: context.puzzle.goalName ?? boardValue(goal) });
    const action =
      example && html`<div class="row"><button @click=${() => adopt(example.board)}>Use as the start</button></div>`;
    return html`${code === this.drafts.get(this.starter) ? nothing : html`<p class="offer">The code has changed since this audit.</p>`}
      ${example ? counterexampleCard(example, goal, guarded(context, "edit", action)) : nothing}
      <tilestar-chart .chart=${auditChart(audit, goal)} .saving=${this.saving()}></tilestar-chart>`;
  }

  protected override render(): TemplateResult {
    const { context, found } = this;
    const code = this.drafts.get(this.starter);
    return html`<div class="stack">
      <div class="layout even">
        ${this.renderEditor(code)}
        <div class="stack">${this.renderRun("Audit heuristic", this.report())} ${found ? this.renderFindings(found) : nothing}</div>
      </div>
      <hr />
      <tilestar-heuristic-race .context=${context} .code=${code}></tilestar-heuristic-race>
    </div>`;
  }
}
