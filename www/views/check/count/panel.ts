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
import { Example, exampleStyles } from "../example.ts";
import { ConventionSearch, type Explanation } from "./convention-search.ts";
import { COUNTING_RULES } from "./counting-rules.ts";
import { describeConventionSearch, explanationCard, explanationStyles } from "./explanation.ts";
import "../../../comparison/replay.ts";

const SHOWN_AT_FIRST = 4;
const INVITATION = {
  headline: "Why is my number different?",
  detail: "Every combination of conventions is tried, to see which give your count.",
};

function requireTextbook({ algo }: Plan): void {
  if (TRAITS[algo].textbook) return;
  throw new Error(
    `${ALGORITHMS[algo]} follows no textbook conventions; under “Algorithm”, choose the one that you wrote`,
  );
}

/** Finds the conventions that explain a student's node count. */
@define("tilestar-check-count")
export class CountPanel extends ToolPanel {
  static override styles = [...ToolPanel.styles, explanationStyles, exampleStyles];

  @state() private search?: ConventionSearch;
  @state() private showsAll = false;
  private readonly example = new Example();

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
    if (claim === undefined) throw new Error("“Your count” must be a whole number, such as 696");
    requireTextbook(plan);
    this.search = new ConventionSearch(rules, puzzle, claim, setup.counter as Counter | undefined);
    await this.search.run(solveWith(solver), progress);
  }

  /** The present search's own count, read as many students read it, so that there is a difference to explain. */
  private async countExample({ signal }: Progress): Promise<void> {
    const { puzzle, solver } = this.context;
    const { plan, request, setup } = puzzle;
    if (plan.mending) return;
    requireTextbook(plan);
    const result = await solveWith(solver)(request, { signal });
    if (signal.aborted) return;
    if (result.status !== "solved") throw new Error("this search met a limit, so it has no count; try an easier board");
    const rule = COUNTING_RULES.find(({ counter, twist }) => twist && counter === (setup.counter ?? "expanded"));
    const example = String(rule?.of(result.stats, plan.conventions) ?? result.stats.expanded);
    this.example.replace(setup.count ?? "", example);
    this.changeAndRun({ count: example });
  }

  private report([best]: Explanation[]): Report {
    const { search } = this;
    if (this.context.puzzle.plan.mending) return UNSOLVABLE;
    if (!search) return this.task.running ? { headline: "Searching…", detail: "" } : INVITATION;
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
    const example = this.example.render(
      context,
      setup.count ?? "",
      () => this.start((progress) => this.countExample(progress)),
      (count) => this.changeSetup({ count }),
    );
    return this.renderLayout(
      html`<div class="card stack">
          <div class="fields level">${claim}${counter}${this.disclosure.counts ? example : nothing}</div>
          <tilestar-search-form textbook ?hidden=${isHidden(context, "algorithm")} .context=${context}></tilestar-search-form>
        </div>
        ${this.renderRun("Explain my count", this.report(explanations))} ${mendingNotice(context)}
        ${search ? this.renderExplanations(search, explanations) : nothing}`,
      html`<tilestar-replay .context=${context}></tilestar-replay>`,
    );
  }
}
