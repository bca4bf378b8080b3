import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Board } from "../../../../pkg/tilestar.js";
import { ARROWS, type Direction } from "../../../board/board.ts";
import type { BoardElement } from "../../../board/board-element.ts";
import { repairNotice } from "../../../forms/repair.ts";
import { guarded, isUsable } from "../../../setup/access.ts";
import { SetupComponent } from "../../../setup/context.ts";
import { type Finding, findingNamed, withFinding } from "../../../setup/findings.ts";
import { describeAdvice } from "../../../setup/remedies.ts";
import { following, leavingTools, mayTakeFocus } from "../../../setup/screens.ts";
import { boardValue, type Setup } from "../../../setup/setup.ts";
import * as rules from "../../../solver/rules.ts";
import { count, plural, pushes as pushCount, sentence } from "../../../text/format.ts";
import { describeResult, type Outcome } from "../../../text/outcome.ts";
import { define } from "../../../ui/component.ts";
import { firstClick, statusText } from "../../../ui/controls.ts";
import { base } from "../../../ui/theme/base.ts";
import { Guide } from "./guide.ts";
import { describePush, type Push, pushesFrom } from "./pushes.ts";
import { followStyles } from "./view.styles.ts";
import { WakeLock } from "./wake-lock.ts";
import "../../../board/board-element.ts";

const PUSHES_AHEAD = 3;
/** No hand makes a push this quickly, so a second tap within it is a bounce. */
const BOUNCE_MS = 100;
const ARROW_SIGNS: Record<Direction, string> = { U: "↑", D: "↓", L: "←", R: "→" };

/** A solution, paused, one instruction at a time. The place in it is the set-up's `step`, which counts single moves. */
@define("tilestar-follow-view")
export class FollowView extends SetupComponent {
  static override styles = [base, followStyles];

  /** While the user is lost, the board that they are making match their own. */
  @state() private corrected?: Board;
  @state() private strayed = false;

  private readonly guide = new Guide(this);
  protected readonly wakeLock = new WakeLock(this, () => this.pushes.length > 0);
  private wantsFocus = false;
  /** When "Next move" was last tapped, if it has been since it appeared. */
  private tappedAt?: number;

  /** The arrow keys slide tiles, as everywhere on the board. */
  handleKey(event: KeyboardEvent): void {
    if (!event.defaultPrevented && ARROWS[event.key])
      this.renderRoot.querySelector<BoardElement>("tilestar-board")?.handleKey(event);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.wantsFocus = mayTakeFocus(this.context);
    this.corrected = this.tappedAt = undefined;
    this.requestUpdate("context", undefined);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("context")) return;
    this.strayed = false;
    const announce = (finding: Finding): void => {
      this.keepFinding(finding);
      this.raise("solve", finding.result);
    };
    if (this.guide.follow(this.context, announce)) this.corrected = undefined;
  }

  /** The place is kept as it changes, since Close is only one way to leave. */
  protected override updated(): void {
    const { inHand, step } = this;
    if (inHand && inHand.followed !== step) this.keepFinding({ ...inHand, followed: step });
    const button = this.renderRoot.querySelector<HTMLElement>(".primary");
    if (this.wantsFocus) button?.focus({ preventScroll: true });
    this.wantsFocus &&= !button;
  }

  /** The answer that Solve would show, if it has this path. */
  private get inHand(): Finding | undefined {
    const { finding, playback } = this.guide;
    const kept = finding && playback && findingNamed(finding.name, this.context.findings);
    return kept?.result.moves === finding?.result.moves ? kept : undefined;
  }

  private get step(): number {
    return Math.min(Number(this.context.puzzle.setup.step ?? 0), this.guide.playback?.length ?? 0);
  }

  private get board(): Board {
    return this.guide.playback?.boardAt(this.step) ?? this.context.puzzle.plan.start;
  }

  private get pushes(): Push[] {
    return this.guide.playback ? pushesFrom(this.guide.playback, this.step, 1 + PUSHES_AHEAD) : [];
  }

  private keepFinding(finding: Finding): void {
    this.keep({ findings: withFinding(finding, this.context.findings) });
  }

  /** Each tap is a push, however they are grouped into double clicks, unless the first was on the button before this one. */
  private advance({ detail, timeStamp }: MouseEvent): void {
    const isStray = detail > 1 && timeStamp - (this.tappedAt ?? timeStamp) < BOUNCE_MS;
    const [push] = this.pushes;
    this.tappedAt = timeStamp;
    if (push && !isStray) this.goTo(push.end);
  }

  private goTo(step: number): void {
    // Like a move in play, this rewrites the address and adds nothing to the history.
    this.changeSetup({ step: step > 0 ? String(step) : undefined }, "playing");
  }

  /** Tapping a nearer tile of a run makes that much of the push. */
  private slide(moves: Direction[]): void {
    const { step } = this;
    this.strayed = !moves.every((move, index) => move === this.guide.playback?.moves[step + index]);
    if (!this.strayed) this.goTo(step + moves.length);
  }

  private correct(board?: Board): void {
    this.corrected = board;
    this.tappedAt = undefined;
    this.wantsFocus = true;
  }

  /** Someone who has only lost count is still on the path, which may have taken long to find. */
  private solveFrom(board: Board): void {
    const step = this.guide.playback?.placeOf(board);
    this.correct();
    if (step === undefined) this.changeSetup({ start: boardValue(board) });
    else this.goTo(step);
  }

  /** Solve opens on the board that the user now holds: at this place in the answer, or without one as a new start. */
  private close(): void {
    const { context, step, board } = this;
    const isNewStart = !this.inHand && step > 0 && isUsable(context, "edit");
    this.changeSetup({ ...leavingTools(context.puzzle.setup), ...(isNewStart && { start: boardValue(board) }) });
  }

  private words(push: Push): string {
    return describePush(push, this.context.picture?.numbered ?? true);
  }

  private instruction([push]: Push[]): Outcome {
    const { guide, step } = this;
    const { result, search, starts, playback, isProven } = guide;
    const { setup, plan } = this.context.puzzle;
    if (!playback) {
      const headline = setup.path ? "This link’s path cannot be followed" : "Something went wrong";
      if (search.failure) return { headline, detail: sentence(search.failure) };
      if (!result) return { headline: "Finding the way…", detail: "A hard board can take several seconds." };
      if (!result.advice) return describeResult(result);
      return { headline: "No way found", detail: describeAdvice(this.context, result.advice) };
    }
    const best = plan.cost && plan.cost !== "pushes" ? "cheapest" : "fewest";
    const proof = isProven ? `the ${best} possible` : `not proven the ${best}`;
    const moves = plural(playback.length, "tile move");
    // The claim stands beside the count that it is about.
    const extent = plan.cost === "pushes" ? `, ${proof} (${moves})` : ` (${moves}, ${proof})`;
    if (!push) {
      const had = plan.cost === "pushes" ? `${pushCount(starts.length)}${extent}` : `${moves}, ${proof}`;
      return {
        headline: "Solved",
        detail: starts.length > 0 ? `The solution had ${had}.` : "Every tile is already home.",
      };
    }
    const place = `Push ${count(starts.findLastIndex((start) => start <= step) + 1)} of ${count(starts.length)}${extent}.`;
    return {
      headline: `Slide ${this.words(push)}`,
      detail: this.strayed ? "That is not the next move. Follow the arrow." : place,
    };
  }

  private renderWayOut(): unknown {
    const { context, guide } = this;
    const button = (label: string, patch: Setup): TemplateResult =>
      html`<button class="primary" @click=${firstClick(() => this.changeSetup(patch))}>${label}</button>`;
    if (guide.search.failure && context.puzzle.setup.path)
      return button("Find a path", { path: undefined, step: undefined });
    if (guide.result?.status !== "limit") return repairNotice(context);
    return guarded(
      context,
      "algorithm",
      button("Solve with Auto", following(context, { algo: "auto" }, context.puzzle.plan.cost ?? undefined)),
    );
  }

  private renderSteering(pushes: Push[]): TemplateResult {
    const { context, guide, step } = this;
    const [push, ...ahead] = pushes;
    const previous = guide.starts.findLast((start) => start < step);
    // The button stays at the end, so that one tap too many neither loses the focus nor leaves the screen.
    const next = html`<button class="primary" aria-disabled=${!push} @click=${this.advance}>Next move</button>`;
    return html`<div class="instruction">${statusText(this.instruction(pushes), guide.search.running && !guide.playback)}</div>
      <ol class="ahead" aria-label="Then">
        ${ahead.map((later) => html`<li><span aria-hidden="true">${ARROW_SIGNS[later.way]}</span> ${this.words(later)}</li>`)}
      </ol>
      <div class="main">${guide.starts.length > 0 && guide.playback ? next : this.renderWayOut()}</div>
      <div class="row lesser">
        ${guide.playback ? html`<button aria-disabled=${previous === undefined} @click=${() => previous !== undefined && this.goTo(previous)}>Previous</button>` : nothing}
        ${guarded(context, "edit", html`<button @click=${firstClick(() => this.correct(this.board))}>I’m lost</button>`)}
        <button @click=${firstClick(() => this.close())}>Close</button>
      </div>`;
  }

  /** Half of all swaps leave a board that cannot be solved, so that is said only when the user asks to go on. */
  private renderCorrection(board: Board): TemplateResult {
    const { puzzle, picture } = this.context;
    const outcome = this.strayed
      ? {
          headline: "Check the board again",
          detail: "Sliding cannot solve it as it is, so two tiles may still be mixed up.",
        }
      : {
          headline: "Match your puzzle",
          detail: "Tap two cells to swap them, the gap too, until the board looks like yours.",
        };
    const goOn = (): void => {
      this.strayed = rules.plan(board, puzzle.plan.goal).mending !== null;
      if (!this.strayed) this.solveFrom(board);
    };
    const cancel = (): void => {
      this.strayed = false;
      this.correct();
    };
    return html`<div class="instruction correcting">${statusText(outcome, false)}</div>
      <div class="ahead"></div>
      <div class="main"><button class="primary" @click=${firstClick(goOn)}>Solve from here</button></div>
      <div class="row lesser">
        ${picture ? nothing : html`<button @click=${firstClick(() => this.changeSetup({ tool: "enter" }))}>Enter it again</button>`}
        <button @click=${firstClick(() => this.changeSetup({ tool: "picture" }))}>Use a new picture</button>
        <button @click=${firstClick(cancel)}>Cancel</button>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { context, corrected, pushes } = this;
    const { goal } = context.puzzle.plan;
    const board = corrected ?? this.board;
    const swap = ({ detail }: CustomEvent<Board>): void => {
      this.corrected = detail;
      this.strayed = false;
    };
    return html`<section aria-label="Follow along" @keydown=${this.handleKey}>
      <tilestar-board mode=${corrected ? "swap" : pushes.length > 0 && isUsable(context, "play") ? "play" : "show"}
        .board=${board} .goal=${goal} .picture=${context.picture} .pushed=${corrected ? undefined : pushes[0]}
        .cheering=${!corrected && this.step > 0 && pushes.length === 0}
        @slide=${({ detail }: CustomEvent<Direction[]>) => this.slide(detail)} @swap=${swap}></tilestar-board>
      <div class="side">${corrected ? this.renderCorrection(corrected) : this.renderSteering(pushes)}</div>
    </section>`;
  }
}
