import { range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import type { HeuristicName, Plan } from "../../../pkg/tilestar.js";
import { isSolved, type Trial } from "../../comparison/comparison.ts";
import { ComparisonPanel } from "../../comparison/comparison-panel.ts";
import { FIGURES, type Figure } from "../../comparison/figures.ts";
import { planOf, type SearchSettings, searchSettings } from "../../comparison/search-settings.ts";
import { describeSweep } from "../../comparison/summary.ts";
import { mendingNotice } from "../../forms/mending.ts";
import { guarded } from "../../setup/access.ts";
import { describeBoards, describeSearch } from "../../setup/description.ts";
import type { Setup } from "../../setup/setup.ts";
import { DEFAULT_HEURISTIC } from "../../solver/catalogue.ts";
import { decimal } from "../../text/format.ts";
import { HEURISTICS } from "../../text/labels.ts";
import type { Chart, Series } from "../../ui/chart/drawing.ts";
import { define } from "../../ui/component.ts";
import { selectField } from "../../ui/controls.ts";
import type { Column } from "../../ui/table/table.ts";
import type { Progress } from "../../ui/task.ts";
import "../../ui/chart/chart.ts";

const ALPHAS = range(21).map((tenths) => tenths / 10);
const INVITATION = {
  headline: "Does more weight mean less work?",
  detail: "A* solves this board at each alpha, from uniform cost at 0 to greedy at 2.",
};
const TELLING_BOARD: Setup = { start: "8,6,4/2,1,3/5,7,0", goal: "blank-first", moveOrder: "UDLR", tieBreak: "fifo" };
const FORMULA = "f = (2 − alpha)·g + alpha·h";
const ALPHA_COLUMN: Column<Trial> = {
  name: "Alpha",
  meaning: `The weight of h in ${FORMULA}.`,
  value: ({ settings }) => settings.alpha,
  format: (alpha) => alpha.toFixed(1),
};
const ALPHA_AXIS = { xName: "Alpha", xRange: [0, 2] } satisfies Partial<Chart>;

/** A* on the present board at every alpha. */
@define("tilestar-compare-sweep")
export class SweepPanel extends ComparisonPanel {
  private get heuristic(): HeuristicName {
    return this.context.puzzle.request.options?.heuristic ?? DEFAULT_HEURISTIC;
  }

  protected override get plans(): Plan[] {
    const { rules, puzzle } = this.context;
    return this.searches.slice(0, 1).map((each) => planOf(rules, puzzle.plan, each));
  }

  protected get searches(): SearchSettings[] {
    return ALPHAS.map((alpha) => searchSettings(this.context.puzzle.request.options, "astar", this.heuristic, alpha));
  }

  /** Side by side, the low alphas would each fill their memory at once. */
  protected override work(progress: Progress): Promise<void> {
    return super.work(progress, { inTurn: true });
  }

  private points(figure: Figure): Series["points"] {
    return this.comparison.trials.filter(isSolved).map((trial) => [trial.settings.alpha, figure.value(trial) ?? 0]);
  }

  private get caption(): string[] {
    return this.plans.flatMap((plan) => [describeSearch(plan, FORMULA), describeBoards(plan)]);
  }

  private lengthChart(): Chart {
    const { rules, puzzle } = this.context;
    const { problems, searches } = this.comparison;
    const [shortest, lengths] = [problems[0]?.shortest, this.points(FIGURES.length)];
    const series: Series[] = [{ name: "Length", look: "first", points: lengths }];
    if (shortest !== undefined) {
      const bounds = searches.flatMap((each): Series["points"] => {
        const { guarantee } = planOf(rules, puzzle.plan, each);
        if (guarantee.kind === "within") return [[each.alpha, shortest * guarantee.factor]];
        return guarantee.kind === "shortest" ? [[each.alpha, shortest]] : [];
      });
      series.push({
        name: "Shortest",
        look: "dashed",
        points: [
          [0, shortest],
          [2, shortest],
        ],
      });
      if (bounds.length > 0) series.push({ name: "Guaranteed bound", look: "dotted", points: bounds });
    }
    // The bound grows without end, and would flatten the lengths.
    const ceiling = 1.1 * Math.max(10, 1.5 * (shortest ?? 0), ...lengths.map(([, length]) => length));
    return { title: "Length by alpha", caption: this.caption, ...ALPHA_AXIS, yName: "Moves", ceiling, series };
  }

  private nodeChart(): Chart {
    const series: Series[] = [
      { name: "Expanded", look: "first", points: this.points(FIGURES.expanded) },
      { name: "Generated", look: "second", points: this.points(FIGURES.generated) },
    ];
    return { title: "Nodes by alpha", caption: this.caption, ...ALPHA_AXIS, yName: "Nodes", logarithmic: true, series };
  }

  protected override render(): TemplateResult {
    const { context, comparison } = this;
    const charts = this.disclosure.counts ? [this.lengthChart(), this.nodeChart()] : [this.lengthChart()];
    const choices = selectField({
      label: "Heuristic",
      options: HEURISTICS,
      value: this.heuristic,
      onChange: (heuristic) => this.changeSetup({ heuristic }),
    });
    const example = html`<button @click=${() => this.changeSetup(TELLING_BOARD)}>Try a telling board</button>`;
    const name = ({ settings }: Trial): string => `${settings.name}, alpha ${decimal(settings.alpha)}`;
    const findings = html`<div class="charts">
        ${charts.map((chart) => html`<tilestar-chart .chart=${chart} .saving=${this.saving()}></tilestar-chart>`)}
      </div>
      ${this.renderTable("Alpha sweep", ALPHA_COLUMN, name)}`;
    return this.renderLayout(
      html`${this.renderSearches(`A* with ${HEURISTICS[this.heuristic]}`, html`<div class="row level">${choices}${guarded(context, "edit", example)}</div>`)}
        ${this.renderRun("Run sweep", this.report(INVITATION, describeSweep))} ${mendingNotice(context)}
        ${this.hasFindings && comparison.ended > 0 ? findings : nothing}`,
      this.renderReplay(),
    );
  }
}
