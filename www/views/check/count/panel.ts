import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { mendingNotice } from "../../../forms/mending.ts";
import { guarded, isHidden } from "../../../setup/access.ts";
import { define } from "../../../ui/component.ts";
import { enteredValue, field, selectField } from "../../../ui/controls.ts";
import "../../../comparison/replay.ts";
import { solveWith } from "../../../comparison/comparison.ts";
import { type Report, Tool } from "../../../comparison/tool-panel.ts";
import { count, readCount } from "../../../text/format.ts";
import { ALGORITHMS, COUNTERS, type Counter, isTextbook } from "../../../text/labels.ts";
import { UNSOLVABLE } from "../../../text/outcome.ts";
import type { Progress } from "../../../ui/task.ts";
import { type Explanation, Inquiry } from "./convention-search.ts";
import { describeInquiry, explanationCard, explanationStyles } from "./explanation.ts";

const SHOWN_AT_FIRST = 4;
const INVITATION = {
  headline: "Why is my number different?",
  detail: "Every combination of conventions is tried, to see which give your count.",
};

/** Finds the conventions that explain a student's node count. */
@define("tilestar-check-count")
export class CountCheck extends Tool {
  static override styles = [...Tool.styles, explanationStyles];

  @state() private inquiry?: Inquiry;
  @state() private showsAll = false;

  protected get subject(): unknown {
    const { request, setup } = this.context.puzzle;
    return [request, setup.count, setup.counter];
  }

  protected clear(): void {
    this.inquiry = undefined;
    this.showsAll = false;
  }

  protected async work(progress: Progress): Promise<void> {
    const { rules, puzzle, solver } = this.context;
    const { plan, setup } = puzzle;
    if (plan.mending) return;
    const claim = readCount(setup.count ?? "");
    if (claim === undefined) throw new Error("type your count as a whole number, such as 696");
    if (!isTextbook(plan.algo))
      throw new Error(`${ALGORITHMS[plan.algo]} follows no textbook conventions; choose the algorithm that you wrote`);
    this.inquiry = new Inquiry(rules, puzzle, claim, setup.counter as Counter | undefined);
    await this.inquiry.run(solveWith(solver), progress);
  }

  private report([best]: Explanation[]): Report {
    const { inquiry } = this;
    if (this.context.puzzle.plan.mending) return UNSOLVABLE;
    if (!inquiry) return INVITATION;
    const { runs, combinations } = inquiry;
    if (this.job.state !== "running") return describeInquiry(inquiry, best, !isHidden(this.context, "stats"));
    const detail = `${count(runs.length)} of ${count(combinations.length)} combinations tried.`;
    return { headline: "Searching…", detail, fraction: runs.length / combinations.length };
  }

  private renderExplanations(inquiry: Inquiry, explanations: Explanation[]): TemplateResult {
    const { context } = this;
    const isExact = explanations[0]?.count === inquiry.claim;
    // The nearest so far would change with every search, and would give away a count that the author has hidden.
    const known = isExact || (this.job.state !== "running" && !isHidden(context, "stats")) ? explanations : [];
    const shown = this.showsAll ? known : known.slice(0, SHOWN_AT_FIRST);
    const card = (explanation: Explanation): TemplateResult => {
      const open = (): void => this.changeSetup({ ...explanation.example, preset: undefined, view: "steps" });
      return explanationCard(
        explanation,
        inquiry,
        context.puzzle.plan.algo,
        guarded(context, "solution", html`<button @click=${open}>Step through</button>`),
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
    const { context, inquiry } = this;
    const { setup } = context.puzzle;
    const explanations = inquiry?.explanations() ?? [];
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
        ${inquiry ? this.renderExplanations(inquiry, explanations) : nothing}
      </div>
      <div class="stack">
        <tilestar-replay .context=${context}></tilestar-replay>
        ${this.renderPuzzleForm()}
      </div>
    </div>`;
  }
}
