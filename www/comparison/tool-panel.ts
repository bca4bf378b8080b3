import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query } from "lit/decorators.js";
import type { Plan } from "../../pkg/tilestar.js";
import { MINI_BOARD_MAX_CELLS, miniBoard, miniBoardStyles } from "../board/mini-board.ts";
import type { PuzzleForm } from "../forms/puzzle-form.ts";
import type { SearchForm } from "../forms/search-form.ts";
import { guarded, isHidden, isUsable } from "../setup/access.ts";
import { SetupComponent } from "../setup/context.ts";
import { draftStatus, isRefused } from "../setup/draft.ts";
import { numberStatus } from "../setup/typed-numbers.ts";
import { sentence } from "../text/format.ts";
import type { Outcome } from "../text/outcome.ts";
import { firstClick, statusText } from "../ui/controls.ts";
import type { Saving } from "../ui/download.ts";
import type { Progress } from "../ui/task.ts";
import { Task } from "../ui/task.ts";
import { base } from "../ui/theme/base.ts";
import { type Disclosure, disclosureOf } from "./disclosure.ts";
import { toolPanelStyles } from "./tool-panel.styles.ts";
import "../forms/puzzle-form.ts";
import "../forms/search-form.ts";
import "../forms/shuffle-bar.ts";

export interface Report extends Outcome {
  /** How much of a running task is done, where that can be known. */
  fraction?: number;
}

/** One tab of Compare or Check: a set-up, a button that runs or cancels, and findings that last while the set-up does. */
export abstract class ToolPanel extends SetupComponent {
  static override styles = [base, miniBoardStyles, toolPanelStyles];

  @query("tilestar-puzzle-form") private puzzleForm?: PuzzleForm;
  @query("tilestar-search-form") private searchForm?: SearchForm;

  protected readonly task = new Task(this);
  private lastKey?: string;

  /** All that the findings depend on. */
  protected abstract get subject(): unknown;
  /** Forgets the findings. */
  protected abstract clear(): void;
  protected abstract work(progress: Progress): Promise<void>;

  /** The searches whose conventions and limits this tab shows. */
  protected get plans(): Plan[] {
    return [];
  }

  /** What to say in place of any finding, while the text of a board is refused. */
  protected get refusal(): Outcome | undefined {
    return draftStatus(this.context);
  }

  /** Why nothing can run, be it a board or a number. */
  private get obstacle(): Outcome | undefined {
    return this.refusal ?? numberStatus(this.context, this.plans);
  }

  /** What to say once the work has been cancelled. */
  protected get cancelled(): Outcome {
    return { headline: "Cancelled", detail: "Anything found so far is kept." };
  }

  protected get disclosure(): Disclosure {
    return disclosureOf(this.context);
  }

  protected saving(hasFindings = true): Saving {
    if (isHidden(this.context, "solution")) return "hidden";
    return hasFindings && isUsable(this.context, "solution") ? "enabled" : "disabled";
  }

  showFault(): void {
    this.puzzleForm?.showFault();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    const key = JSON.stringify([this.subject, this.obstacle]);
    if (key === this.lastKey) return;
    this.lastKey = key;
    this.task.drop();
    this.clear();
  }

  protected start(): void {
    if (!isUsable(this.context, "solve")) return;
    this.clear();
    if (this.refusal) this.showFault();
    else if (this.obstacle) this.searchForm?.showFault();
    else void this.task.run((progress) => this.work(progress));
  }

  /** `report` is what to say while the task is idle, running or done. */
  protected renderRun(label: string, report: Report, emphasis = "primary"): TemplateResult {
    const { state, running, failure } = this.task;
    const stopped: Partial<Record<typeof state, Outcome>> = {
      cancelled: this.cancelled,
      failed: { headline: "That did not work", detail: "What you entered is kept." },
    };
    const outcome = this.obstacle ?? stopped[state] ?? report;
    const button = html`<button class="run ${emphasis}" @click=${firstClick(() => (running ? this.task.cancel() : this.start()))}>
      ${running ? "Cancel" : label}
    </button>`;
    return html`<div class="verdict">
        ${guarded(this.context, "solve", button)}
        ${statusText(outcome, running)}
        ${running ? html`<progress aria-label="Progress" value=${report.fraction ?? nothing}></progress>` : nothing}
      </div>
      ${failure ? html`<p class="warning" role="alert">${sentence(failure)}</p>` : nothing}`;
  }

  /** On a narrow page the large board is far below the button. */
  protected renderGlance(): unknown {
    const { start, goal } = this.context.puzzle.plan;
    if (start.tiles.length > MINI_BOARD_MAX_CELLS) return nothing;
    return html`<div class="row narrow-only note" ?inert=${isRefused(this.context)}>From ${miniBoard(start)} to ${miniBoard(goal)}</div>`;
  }

  protected renderPuzzleForm(): unknown {
    const { context } = this;
    const [shuffles, edits] = [!isHidden(context, "shuffle"), !isHidden(context, "edit")];
    if (!shuffles && !edits) return nothing;
    return this.renderSettings("Set-up", [
      edits ? html`<tilestar-puzzle-form .context=${context}></tilestar-puzzle-form>` : nothing,
      shuffles ? html`<tilestar-shuffle-bar .context=${context}></tilestar-shuffle-bar>` : nothing,
    ]);
  }

  /** The choice of searches, with the conventions and limits of `plans` folded beneath. */
  protected renderSearches(choices: unknown): unknown {
    const { context } = this;
    if (isHidden(context, "algorithm")) return nothing;
    const conventions = html`<tilestar-search-form .context=${context} .plans=${this.plans}></tilestar-search-form>`;
    return this.renderSettings("Searches", [guarded(context, "algorithm", choices), conventions]);
  }

  /** A card, which the compact form folds away under `title`. */
  private renderSettings(title: string, content: unknown): TemplateResult {
    const card = html`<div class="card stack">${content}</div>`;
    return this.context.form === "page" ? card : html`<details><summary>${title}</summary>${card}</details>`;
  }
}
