import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import type { Board, SolveResult } from "../../../pkg/tilestar.js";
import { blankOf, type Direction, describeMove, directions, sameBoard, slide } from "../../board/board.ts";
import type { BoardElement } from "../../board/board-element.ts";
import { miniBoardStyles } from "../../board/mini-board.ts";
import { Playback } from "../../board/playback.ts";
import { mendingNotice } from "../../forms/mending.ts";
import type { PuzzleForm } from "../../forms/puzzle-form.ts";
import { guarded, isHidden, isUsable } from "../../setup/access.ts";
import { SetupComponent } from "../../setup/context.ts";
import type { Control } from "../../setup/controls.ts";
import { searchKey } from "../../setup/puzzle.ts";
import { boardValue, type Setup } from "../../setup/setup.ts";
import type { Solution } from "../../solver/protocol.ts";
import type { Outcome } from "../../text/outcome.ts";
import { define } from "../../ui/component.ts";
import { jumpTo, type PlayerElement, type Seek } from "../../ui/player.ts";
import { base } from "../../ui/theme/base.ts";
import { autoOffer, improvementOffer } from "./advice.ts";
import { Game } from "./game.ts";
import { goalPicture } from "./goal-picture.ts";
import { canImprove, isAnytime, longerLimit } from "./improving.ts";
import { compactLayout, fullLayout, type Parts } from "./layouts.ts";
import { SearchController } from "./search-controller.ts";
import { playStatus, searchStatus } from "./status.ts";
import { solveStyles } from "./view.styles.ts";
import "../../board/board-element.ts";
import "../../forms/puzzle-form.ts";
import "../../forms/search-form.ts";
import "../../forms/shuffle-bar.ts";
import "./large-tables.ts";
import "./solution.ts";
import "./stats.ts";

const HINT_TIME_MS = 300;

interface Answer extends Solution {
  playback: Playback;
  /** What another search would be given to better it. */
  nextLimitMs: number;
}

/** Play a board, solve it, and watch the solution. The board in play is always the puzzle's start. */
@define("tilestar-solve-view")
export class SolveView extends SetupComponent {
  static override styles = [base, miniBoardStyles, solveStyles];

  @state() private answer?: Answer;
  @state() private seek = jumpTo(0);
  @state() private editing = false;
  @state() private hintShown = false;
  @state() private announcement = "";

  @query("tilestar-board") private boardElement!: BoardElement;
  @query("tilestar-player") private player?: PlayerElement;
  @query("tilestar-puzzle-form") private form?: PuzzleForm;
  @query(".verdict .primary") private solveButton?: HTMLButtonElement;

  private readonly search = new SearchController(this);
  private readonly hintSearch = new SearchController(this);
  private game!: Game;
  private goal?: Board;
  private searchKey = "";
  private solveOnNewSetup = false;

  /** Searches, then plays the solution. */
  solve(): Promise<SolveResult> {
    this.dropAnswer();
    this.editing = false;
    return this.searchAndPlay();
  }

  /** With an answer to better, which stays on show meanwhile so that a failure cannot lose it. */
  private async searchAndPlay(held?: Answer): Promise<SolveResult> {
    const { solver, puzzle } = this.context;
    const { plan, request } = puzzle;
    const timeLimitMs = held?.nextLimitMs ?? plan.timeLimitMs;
    const options = held ? { ...request.options, timeLimitMs } : request.options;
    const { result, stepCosts, current } = await this.search.run(solver, { ...request, options }, held);
    if (current && result.status === "solved") {
      // A search that was stopped early has not shown its limit to be too short.
      const nextLimitMs = held && this.search.stopped ? timeLimitMs : longerLimit(timeLimitMs);
      this.rewind();
      this.answer = { result, stepCosts, playback: new Playback(plan.start, result.moves), nextLimitMs };
      await this.updateComplete;
      if (!this.search.stopped || isAnytime(plan)) this.player?.play();
    }
    if (current) this.raise("solve", result);
    return result;
  }

  private keepImproving(): void {
    this.rewind();
    // A failure is already on show, through the controller.
    this.searchAndPlay(this.answer).catch(() => {});
    this.solveButton?.focus();
  }

  /** For arrow keys pressed while the focus is on nothing that uses them. */
  handleKey(event: KeyboardEvent): void {
    if (!this.editing) this.boardElement.handleKey(event);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.search.drop();
    this.hintSearch.drop();
  }

  protected override willUpdate(): void {
    const { puzzle } = this.context;
    this.editing &&= isUsable(this.context, "edit");
    if (searchKey(puzzle) === this.searchKey) return;
    this.searchKey = searchKey(puzzle);
    this.dropAnswer();
    const { start, goal } = puzzle.plan;
    if (!this.goal || !sameBoard(this.goal, goal) || !sameBoard(this.game.board, start)) this.game = new Game(start);
    this.goal = goal;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!this.solveOnNewSetup || !changed.has("context")) return;
    this.solveOnNewSetup = false;
    this.pressSolve();
  }

  /** The search starts again once the shell has handed back the changed set-up. */
  private solveWith(patch: Setup): void {
    this.solveOnNewSetup = true;
    this.changeSetup(patch);
    // The offer's button is about to go, and the focus would go with it.
    this.solveButton?.focus();
  }

  private dropAnswer(): void {
    this.search.drop();
    this.hintSearch.drop();
    this.answer = undefined;
    this.hintShown = false;
    this.rewind();
  }

  private rewind(): void {
    this.player?.pause();
    this.seek = jumpTo(0);
  }

  private get shownBoard(): Board {
    return this.answer?.playback.boardAt(this.seek.position) ?? this.game.board;
  }

  /** Playing or asking for a hint part-way through a solution carries on from the board that is shown. */
  private takeOver(): void {
    if (this.seek.position > 0) this.game = new Game(this.shownBoard);
    this.dropAnswer();
  }

  private play(moves: Direction[]): void {
    this.takeOver();
    const before = this.game.board;
    this.game.play(moves);
    this.reportMoves(before, moves);
  }

  private undo(): void {
    if (this.game.moves === 0) return;
    this.dropAnswer();
    const before = this.game.board;
    this.reportMoves(before, this.game.undo());
  }

  private reportMoves(before: Board, moves: Direction[]): void {
    let board = before;
    const spoken = moves.map((direction) => {
      const words = describeMove(board, direction);
      const blank = blankOf(board);
      board = slide(board, direction);
      this.raise("move", { direction, tile: board.tiles[blank], board, moves: this.game.moves });
      return words;
    });
    this.announcement = spoken.join(", ");
    this.changeSetup({ start: boardValue(board) }, "playing");
    if (this.won) this.raise("complete", { moves: this.game.moves });
  }

  private get won(): boolean {
    return this.game.moves > 0 && sameBoard(this.game.board, this.context.puzzle.plan.goal);
  }

  private async hint(): Promise<void> {
    this.takeOver();
    const { game } = this;
    this.changeSetup({ start: boardValue(game.board) }, "playing");
    await this.updateComplete;
    if (!game.hint) {
      const request = { start: game.board, goal: this.goal, options: { timeLimitMs: HINT_TIME_MS } };
      const found = await this.hintSearch.run(this.context.solver, request).catch(() => undefined);
      if (!found?.current) return;
      game.advise(directions(found.result.moves));
    }
    this.hintShown = true;
  }

  private followPlayer(seek: Seek): void {
    const playback = this.answer?.playback;
    const move = playback?.moves[seek.position - 1];
    if (playback && move && seek.leisurely) {
      this.announcement = `${describeMove(playback.boardAt(seek.position - 1), move)}, step ${seek.position}`;
    }
    this.seek = seek;
  }

  private jump(position: number): void {
    this.player?.pause();
    this.followPlayer(jumpTo(position));
  }

  private pressSolve(): void {
    if (this.search.running) this.search.stop();
    // A failure is already on show, through the controller.
    else if (this.form?.reportValidity() ?? true) this.solve().catch(() => {});
  }

  private outcome(): Outcome {
    const { search, game, context, editing, won, hintShown } = this;
    const failed = (search.failure ?? this.hintSearch.failure) !== undefined;
    return searchStatus(context.puzzle.plan, search, failed) ?? playStatus(context, { game, editing, won, hintShown });
  }

  private renderBoard(): TemplateResult {
    const { game, answer, seek, context } = this;
    const { goal } = context.puzzle.plan;
    const board = this.shownBoard;
    const hinted = this.hintShown && game.hint ? slide(board, game.hint).tiles[blankOf(board)] : undefined;
    const mode = this.editing ? "swap" : isUsable(context, "play") ? "play" : "show";
    return html`<tilestar-board mode=${mode} .board=${board} .goal=${goal} .marked=${hinted} .slideMs=${seek.slideMs}
      .cheering=${sameBoard(board, goal) && (this.won || (answer !== undefined && seek.position > 0))}
      @slide=${({ detail }: CustomEvent<Direction[]>) => this.play(detail)}
      @swap=${({ detail }: CustomEvent<Board>) => this.changeSetup({ start: boardValue(detail) })}></tilestar-board>`;
  }

  private renderTools(): TemplateResult {
    const { game, editing, context } = this;
    const { goal, mending } = context.puzzle.plan;
    const toggleEditing = (): void => {
      this.dropAnswer();
      this.editing = !editing;
    };
    const playFromButton = (event: KeyboardEvent): void => {
      if (event.composedPath()[0] instanceof HTMLButtonElement) this.handleKey(event);
    };
    const canHint = !sameBoard(this.shownBoard, goal) && !editing && !mending;
    // Undo and Hint stay focusable when idle, so that a keyboard user keeps their place.
    const undo = html`<button aria-disabled=${game.moves === 0} @click=${() => game.moves > 0 && this.undo()}>Undo</button>`;
    const hint = html`<button aria-disabled=${!canHint} @click=${() => canHint && this.hint()}>Hint</button>`;
    return html`<div class="row tools" @keydown=${playFromButton}>
      ${isUsable(context, "play") ? [html`<span class="counter note">Played: ${game.moves}</span>`, guarded(context, "undo", undo)] : nothing}
      ${guarded(context, "hint", hint)}
      ${guarded(context, "edit", html`<button aria-pressed=${editing} @click=${toggleEditing}>Edit</button>`)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { context, search, answer, seek } = this;
    const { headline, detail } = this.outcome();
    const limit = !search.running && search.result?.status === "limit" ? search.result.reason : undefined;
    const trouble = search.failure ?? this.hintSearch.failure ?? limit;
    const shown = (control: Control, part: unknown): unknown => (isHidden(context, control) ? nothing : part);
    const { plan } = context.puzzle;
    const improvable = answer && !search.running && canImprove(plan, answer.result);
    const stopLabel = isAnytime(plan) ? "Stop" : "Cancel";
    const parts: Parts = {
      board: this.renderBoard(),
      shuffle: shown("shuffle", html`<tilestar-shuffle-bar .context=${context}></tilestar-shuffle-bar>`),
      tools: this.renderTools(),
      verdict: html`<div class="verdict">
        ${guarded(context, "solve", html`<button class="primary" @click=${this.pressSolve}>${search.running ? stopLabel : "Solve"}</button>`)}
        <div class="grow" role="status" aria-busy=${search.running}>
          <p class="headline">${headline}</p>
          <p class="detail">${detail}</p>
        </div>
        ${goalPicture(context)}
      </div>`,
      notices: html`${trouble ? html`<p class="warning" role="alert">${trouble}</p>` : nothing}
        ${autoOffer(context, search.result, () => this.solveWith({ algo: "auto" }))}
        ${improvable ? improvementOffer(context, answer.nextLimitMs, () => this.keepImproving()) : nothing}
        <tilestar-tables .context=${context} .result=${search.result} .running=${search.running}
          @accept=${() => this.solveWith({ tables: "large" })}
          @leave=${() => this.solveButton?.focus()}></tilestar-tables>
        ${mendingNotice(context)}`,
      player: html`<tilestar-player ?hidden=${isHidden(context, "player")} .locked=${!isUsable(context, "player")}
        .length=${answer?.playback.length ?? 0} .position=${seek.position}
        @seek=${({ detail }: CustomEvent<Seek>) => this.followPlayer(detail)}></tilestar-player>`,
      stats: shown("stats", html`<tilestar-stats .stats=${search.result?.stats}></tilestar-stats>`),
      puzzleForm: shown(
        "edit",
        html`<tilestar-puzzle-form .context=${context} .editing=${this.editing}></tilestar-puzzle-form>`,
      ),
      searchForm: shown("algorithm", html`<tilestar-search-form .context=${context}></tilestar-search-form>`),
      solution: answer?.playback.length
        ? shown(
            "solution",
            html`<tilestar-solution .playback=${answer.playback} .stepCosts=${answer.stepCosts} .position=${seek.position}
              .racing=${seek.slideMs === 0}
              @jump=${({ detail }: CustomEvent<number>) => isUsable(context, "solution") && this.jump(detail)}></tilestar-solution>`,
          )
        : nothing,
    };
    return html`${context.form === "page" ? fullLayout(parts) : compactLayout(parts)}
      <span class="unseen" aria-live="polite">${this.announcement}</span>`;
  }
}
