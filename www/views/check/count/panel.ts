import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Plan } from "../../../../pkg/tilestar.js";
import { solveWith } from "../../../comparison/comparison.ts";
import { type Report, ToolPanel } from "../../../comparison/tool-panel.ts";
import { mendingNotice } from "../../../forms/mending.ts";
import { guarded, isHidden, isUsable } from "../../../setup/access.ts";
import { TRAITS } from "../../../solver/catalogue.ts";
import { count, readCount } from "../../../text/format.ts";
import { ALGORITHMS, COUNTERS, type Counter } from "../../../text/labels.ts";
import { UNSOLVABLE } from "../../../text/outcome.ts";
import { define } from "../../../ui/component.ts";
import { enteredValue, field, selectField } from "../../../ui/controls.ts";
import type { Progress } from "../../../ui/task.ts";
import { ConventionSearch, type Explanation } from "./convention-search.ts";
import { describeConventionSearch, explanationCard, explanationStyles } from "./explanation.ts";
import "../../../comparison/replay.ts";

const SHOWN_AT_FIRST = 4;
const INVITATION = {
  headline: "Why is my number different?",
  detail: "Every combination of conventions is tried, to see which give your count.",
};

/** Finds the conventions that explain a student's node count. */
@define("tilestar-check-count")
export class CountPanel extends ToolPanel {
  static override styles = [...ToolPanel.styles, explanationStyles];

  @state() private search?: ConventionSearch;
  @state() private showsAll = false;

  protected get subject(): unknown {
    const { request, setup } = this.context.puzzle;
    return [request, setup.count, setup.counter];
  }

  protected override get plans(): Plan[] {
    return [this.context.puzzle.plan];
  }

  protected clear(): void {
    this.search = undefined;
    this.showsAll = false;
  }

  protected async work(progress: Progress): Promise<void> {
    const { rules, puzzle, solver } = this.context;
    const { plan, setup } = puzzle;
    if (plan.mending) return;
    const claim = readCount(setup.count ?? "");
    if (claim === undefined) throw new Error("type your count as a whole number, such as 696");
    if (!TRAITS[plan.algo].textbook)
      throw new Error(`${ALGORITHMS[plan.algo]} follows no textbook conventions; choose the algorithm that you wrote`);
    this.search = new ConventionSearch(rules, puzzle, claim, setup.counter as Counter | undefined);
    await this.search.run(solveWith(solver), progress);
  }

  private report([best]: Explanation[]): Report {
    const { search } = this;
    if (this.context.puzzle.plan.mending) return UNSOLVABLE;
    if (!search) return INVITATION;
    const { runs, combinations } = search;
    if (!this.task.running)
      return describeConventionSearch(search, best, this.disclosure, isUsable(this.context, "algorithm"));
    const detail = `${count(runs.length)} of ${count(combinations.length)} combinations tried.`;
    return { headline: "Searching…", detail, fraction: runs.length / combinations.length };
  }

  private renderExplanations(search: ConventionSearch, explanations: Explanation[]): TemplateResult {
    const { context } = this;
    const isExact = explanations[0]?.count === search.claim;
    // The nearest so far would change with every search, and would give away a count that the author has hidden.
    const known = isExact || (!this.task.running && this.disclosure.counts) ? explanations : [];
    const shown = this.showsAll ? known : known.slice(0, SHOWN_AT_FIRST);
    const card = (explanation: Explanation): TemplateResult => {
      const open = (): void => this.changeSetup({ ...explanation.example, preset: undefined, view: "steps" });
      return explanationCard(
        explanation,
        search,
        context.puzzle.plan.algo,
        this.disclosure,
        guarded(context, ["views", "solution"], html`<button @click=${open}>Step through</button>`),
      );
    };
    const toggle = (): void => {
      this.showsAll = !this.showsAll;
    };
    return html`${
      !isExact && shown.length > 0
        ? html`<p class="offer">The nearest counts that were found are below. Check the goal and the heuristic too: counting the blank in h is a common slip.</p>`
        : nothing
    }
      ${shown.map(card)}
      ${known.length > SHOWN_AT_FIRST ? html`<div class="row"><button aria-expanded=${this.showsAll} @click=${toggle}>${this.showsAll ? "Show fewer" : `Show all ${known.length}`}</button></div>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { context, search } = this;
    const { setup } = context.puzzle;
    const explanations = search?.explanations() ?? [];
    const claim = field(
      "Your count",
      (id) => html`<input id=${id} inputmode="numeric" autocomplete="off" maxlength="24" .value=${setup.count ?? ""}
        @input=${(event: Event) => this.changeSetup({ count: enteredValue(event) }, "count")}
        @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.start()} />`,
    );
    const counter = selectField<string>({
      label: "What it counts",
      options: { "": "Not sure", ...COUNTERS },
      value: setup.counter ?? "",
      onChange: (counter) => this.changeSetup({ counter }),
    });
    return html`<div class="layout">
      <div class="stack">
        ${this.renderGlance()}
        <div class="card stack">
          <div class="fields">${claim}${counter}</div>
          <tilestar-search-form textbook ?hidden=${isHidden(context, "algorithm")} .context=${context}></tilestar-search-form>
        </div>
        ${this.renderRun("Explain my count", this.report(explanations))} ${mendingNotice(this.context)}
        ${search ? this.renderExplanations(search, explanations) : nothing}
      </div>
      <div class="stack">
        <tilestar-replay .context=${context}></tilestar-replay>
        ${this.renderPuzzleForm()}
      </div>
    </div>`;
  }
}
