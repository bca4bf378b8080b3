import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Contest, Solve } from "../../../comparison/comparison.ts";
import { Race } from "../../../comparison/comparison-panel.ts";
import { SEARCH_COLUMN } from "../../../comparison/figures.ts";
import { type Contender, contender, HEURISTIC_ORDER } from "../../../comparison/search-settings.ts";
import { describeComparison, describeEntrant } from "../../../comparison/summary.ts";
import { mendingNotice } from "../../../forms/mending.ts";
import type { Outcome } from "../../../text/outcome.ts";
import { define } from "../../../ui/component.ts";
import type { Progress } from "../../../ui/task.ts";
import { runDisposable } from "../sandbox/sandbox.ts";

const INVITATION = {
  headline: "How does it compare?",
  detail: "A* solves this board with your heuristic, and with each built-in one.",
};

/** The student's heuristic against the built-in ones, on the present board. */
@define("tilestar-heuristic-race")
export class HeuristicRace extends Race {
  @property({ attribute: false }) code = "";

  protected get contenders(): Contender[] {
    const { options } = this.context.puzzle.request;
    const own = { ...contender(options, "astar"), name: "A*, your heuristic", setup: undefined };
    return [own, ...HEURISTIC_ORDER.map((heuristic) => contender(options, "astar", heuristic))];
  }

  protected override get subject(): unknown {
    return [super.subject, this.code];
  }

  protected override async work(progress: Progress): Promise<void> {
    const { code, contest } = this;
    const { wasm, puzzle } = this.context;
    const solveOwn: Solve = async (request, { signal }) =>
      runDisposable(await wasm(), code, { kind: "solve", goal: puzzle.plan.goal, request }, { signal });
    await super.work(progress, { special: new Map(contest.contenders.slice(0, 1).map((own) => [own, solveOwn])) });
    const failure = contest.trials[0]?.failure;
    if (failure) throw new Error(failure);
  }

  protected override render(): TemplateResult {
    const summary = (contest: Contest): Outcome => describeEntrant(contest) ?? describeComparison(contest);
    return html`<div class="layout">
      <div class="stack">
        ${this.renderGlance()} ${this.renderRun("Race the built-ins", this.report(INVITATION, summary), "")} ${mendingNotice(this.context)}
        ${this.job.state === "idle" ? nothing : this.renderTable("Heuristic race", SEARCH_COLUMN)}
      </div>
      <div class="stack">${this.renderReplay()} ${this.renderPuzzleForm()}</div>
    </div>`;
  }
}
