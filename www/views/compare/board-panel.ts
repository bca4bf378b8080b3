import { html, nothing, type TemplateResult } from "lit";
import { ComparisonPanel } from "../../comparison/comparison-panel.ts";
import { SEARCH_COLUMN } from "../../comparison/figures.ts";
import { chosenSearches, planOf, type SearchSettings } from "../../comparison/search-settings.ts";
import { describeComparison } from "../../comparison/summary.ts";
import { mendingNotice } from "../../forms/mending.ts";
import { define } from "../../ui/component.ts";
import { strongerOffer } from "./advice.ts";
import { searchChoices } from "./choices.ts";

const INVITATION = { headline: "Which search does best?", detail: "Each one below solves this board, side by side." };

/** The chosen searches on the present board. */
@define("tilestar-compare-board")
export class BoardPanel extends ComparisonPanel {
  protected get searches(): SearchSettings[] {
    return chosenSearches(this.context.rules, this.context.puzzle);
  }

  protected override render(): TemplateResult {
    const { rules, puzzle } = this.context;
    const choices = searchChoices(puzzle.setup, (patch) => this.changeSetup(patch, "choosing"));
    const plans = this.comparison.searches.map((each) => planOf(rules, puzzle.plan, each));
    return html`<div class="layout">
      <div class="stack">
        ${this.renderGlance()} ${this.renderRun("Run comparison", this.report(INVITATION, describeComparison))}
        ${mendingNotice(this.context)}
        ${this.refusal ? nothing : strongerOffer(this.context, puzzle.plan, this.comparison.searches, (patch) => this.changeSetup(patch))}
        ${this.renderTable("Comparison", SEARCH_COLUMN)} ${this.renderSearches(choices, plans)}
      </div>
      <div class="stack">${this.renderReplay()} ${this.renderPuzzleForm()}</div>
    </div>`;
  }
}
