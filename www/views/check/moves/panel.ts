import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Verdict } from "../../../../pkg/tilestar.js";
import type { Scene } from "../../../comparison/replay.ts";
import { type Report, ToolPanel } from "../../../comparison/tool-panel.ts";
import { mendingNotice } from "../../../forms/mending.ts";
import { LinkedText } from "../../../setup/linked-text.ts";
import { count } from "../../../text/format.ts";
import { define } from "../../../ui/component.ts";
import { enteredValue, field } from "../../../ui/controls.ts";
import type { Progress } from "../../../ui/task.ts";
import { describeVerdict, type Moment, momentsOf } from "./marking.ts";
import "../../../comparison/replay.ts";

const INVITATION = {
  headline: "Is my answer right?",
  detail: "See whether your moves reach the goal, and whether any was wasted.",
};

/** Marks a list of moves, and shows on the board where it goes wrong. */
@define("tilestar-check-moves")
export class MovesPanel extends ToolPanel {
  @state() private verdict?: Verdict;
  @state() private moments: Moment[] = [];
  @state() private scene?: Scene;
  @query("tilestar-replay") private replay!: HTMLElement;
  private readonly text = new LinkedText("moves");

  protected get subject(): unknown {
    const { start, goal } = this.context.puzzle.plan;
    return [start, goal, this.text.revision];
  }

  protected clear(): void {
    this.verdict = undefined;
    this.moments = [];
    this.scene = undefined;
  }

  protected async work({ signal }: Progress): Promise<void> {
    const { solver, puzzle } = this.context;
    const { start, goal } = puzzle.plan;
    const moves = this.text.value;
    if (moves.trim() === "") throw new Error("there are no moves yet; type them in the box above");
    const take = (verdict: Verdict, isLast = false): void => {
      if (signal.aborted) return;
      // Where the moves lead is known at once, and the board need not jump with each report after that.
      if (!this.verdict || isLast) {
        this.moments = momentsOf(verdict, start, goal);
        this.scene = {
          moves: verdict.moves,
          caption: "Where your moves end",
          position: verdict.moves.length,
          ...this.moments[0],
        };
      }
      this.verdict = verdict;
    };
    // A search setting would be meant for the student's algorithm, not for the proof.
    const request = { start, goal, options: { timeLimitMs: puzzle.request.options?.timeLimitMs } };
    take(await solver.run("mark", { request, moves }, { signal, onProgress: take }), true);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("context")) this.text.follow(this.context.puzzle.setup);
    super.willUpdate(changed);
  }

  private show(moment: Moment): void {
    this.scene = { moves: this.verdict?.moves ?? "", ...moment };
    this.replay.scrollIntoView({ block: "nearest" });
  }

  private report(): Report {
    const { verdict } = this;
    if (!this.task.running) return verdict ? describeVerdict(verdict, !this.context.puzzle.plan.mending) : INVITATION;
    if (!verdict) return { headline: "Checking…", detail: "" };
    const aim =
      verdict.shortest === null
        ? `the shortest path; none is shorter than ${count(verdict.lowerBound)}`
        : "the first wasted move";
    return {
      headline: "Checking…",
      detail: `${verdict.reachesGoal ? "It reaches the goal. " : ""}Looking for ${aim}.`,
    };
  }

  protected override render(): TemplateResult {
    const { context, text, task } = this;
    const box = field(
      "Your moves",
      (
        id,
      ) => html`<textarea id=${id} class="mono" rows="3" spellcheck="false" autocapitalize="off" aria-describedby="forms"
        aria-invalid=${task.state === "failed"} .value=${live(text.value)}
        @input=${(event: Event) => this.changeSetup(text.enter(enteredValue(event)), "moves")}></textarea>`,
    );
    const finding = (moment: Moment): TemplateResult =>
      html`<div class="offer row"><p>${moment.text}</p><button @click=${() => this.show(moment)}>${moment.label}</button></div>`;
    return html`<div class="layout">
      <div class="stack">
        ${this.renderGlance()}
        <div class="card stack">
          ${box}
          <p id="forms" class="note">
            Write them as you like: UURDDR, up up right, D2LU2L or 7 4 1. Letters may be the blank’s way or the tile’s.
            ${text.isTooLong ? "These are too many for a link." : nothing}
          </p>
        </div>
        ${this.renderRun("Check moves", this.report())} ${mendingNotice(this.context)} ${this.moments.map(finding)}
      </div>
      <div class="stack">
        <tilestar-replay .context=${context} .scene=${this.scene}></tilestar-replay>
        ${this.renderPuzzleForm()}
      </div>
    </div>`;
  }
}
