import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query, state } from "lit/decorators.js";
import { boardText } from "../../board/board.ts";
import { miniBoard, miniBoardStyles } from "../../board/mini-board.ts";
import { mendingNotice } from "../../forms/mending.ts";
import { guarded, isHidden, isUsable } from "../../setup/access.ts";
import { SetupComponent } from "../../setup/context.ts";
import { searchKey } from "../../setup/puzzle.ts";
import { count, decimal, plural, sentence } from "../../text/format.ts";
import { promise } from "../../text/guarantee.ts";
import { ALGORITHMS, isTextbook } from "../../text/labels.ts";
import { describeResult } from "../../text/outcome.ts";
import { define } from "../../ui/component.ts";
import { download } from "../../ui/download.ts";
import type { PlayerElement, Seek } from "../../ui/player.ts";
import { base } from "../../ui/theme/base.ts";
import { frontierStyles, frontierTable, MOST_ROWS } from "./frontier.ts";
import { inspector, inspectorStyles } from "./inspector.ts";
import { narrate, reasonFor } from "./narration.ts";
import { pseudocode, rolesAt } from "./pseudocode.ts";
import { MAX_RECORDED_NODES, Recording } from "./recording.ts";
import type { Timeline } from "./timeline.ts";
import type { SearchTree } from "./tree/tree.ts";
import { stepsStyles } from "./view.styles.ts";
import "../../forms/puzzle-form.ts";
import "../../forms/search-form.ts";
import "../../ui/player.ts";
import "./tree/tree.ts";

/** The address is written once stepping has paused for this long, since browsers refuse a flood of changes. */
const SETTLE_MS = 150;
/** In fast play, only the rows that show without scrolling are drawn. */
const ROWS_IN_VIEW = 5;

/** A recorded search, one expansion at a time: its tree, its frontier and why. */
@define("tilestar-steps-view")
export class StepsView extends SetupComponent {
  static override styles = [base, miniBoardStyles, frontierStyles, inspectorStyles, stepsStyles];

  @state() private wantedStep = 0;
  @state() private selected?: number;
  @state() private quiz = false;
  @state() private verdict?: string;
  @state() private leisurely = true;
  @query("tilestar-search-tree") private tree?: SearchTree;
  @query("tilestar-player") private player?: PlayerElement;
  @query(".rows") private rows?: HTMLElement;

  private recording?: Recording;
  private recordedKey = "";
  private linkedStep?: string;
  private settling?: ReturnType<typeof setTimeout>;
  private score = { right: 0, asked: 0 };

  private get step(): number {
    return Math.min(this.wantedStep, this.recording?.timeline?.length ?? 0);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.settling);
    this.recording?.stop();
    this.recordedKey = "";
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { puzzle, solver } = this.context;
    const isNew = this.isConnected && searchKey(puzzle) !== this.recordedKey;
    if (isNew) {
      clearTimeout(this.settling);
      this.player?.pause();
      this.recording?.stop();
      this.recording = new Recording(this, solver, puzzle.request);
      this.recordedKey = searchKey(puzzle);
      this.score = { right: 0, asked: 0 };
    }
    if (isNew || (changed.has("context") && puzzle.setup.step !== this.linkedStep)) {
      this.linkedStep = puzzle.setup.step;
      this.show(Number(puzzle.setup.step ?? 0));
    }
  }

  protected override updated(changed: PropertyValues): void {
    // The head of the frontier is what a step changes. A quiz keeps its place, since the focus is in a row.
    if (changed.has("wantedStep") && !this.quiz) this.rows?.scrollTo({ top: 0 });
  }

  /** Steps by the arrow keys, for a lecturer who has not clicked on anything. */
  handleKey(event: KeyboardEvent): void {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!change || event.altKey || event.ctrlKey || event.metaKey || !isUsable(this.context, "player")) return;
    event.preventDefault();
    this.player?.pause();
    this.goTo(Math.max(0, this.step + change));
  }

  private show(step: number): void {
    this.wantedStep = step;
    this.selected = undefined;
    this.verdict = undefined;
  }

  private goTo(step: number, leisurely = true): void {
    this.show(step);
    this.leisurely = leisurely;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.leisurely = true;
      this.linkedStep = this.step > 0 ? String(this.step) : undefined;
      this.changeSetup({ step: this.linkedStep }, "stepping");
    }, SETTLE_MS);
  }

  private isAsking(timeline: Timeline): boolean {
    return this.quiz && this.step < timeline.length;
  }

  /** The nodes to pick from, oldest first so that their order gives nothing away. */
  private options(timeline: Timeline): number[] {
    const waiting = timeline.frontierAt(this.step).slice(0, MOST_ROWS);
    const produced = timeline.deepens ? timeline.bornAt(this.step) : [];
    return [...new Set([...waiting, ...produced])].sort((first, second) => first - second);
  }

  private pick(timeline: Timeline, id: number): void {
    const next = this.step + 1;
    const answer = timeline.currentAt(next);
    const isRight = id === answer;
    const reason = reasonFor(this.context.puzzle.plan, timeline, next, isRight ? undefined : id);
    this.score = { right: this.score.right + Number(isRight), asked: this.score.asked + 1 };
    this.player?.pause();
    this.goTo(next);
    this.verdict = isRight
      ? `Right: ${reason}.`
      : `Not that one. ${boardText(timeline.board(answer))} goes first: ${reason}.`;
  }

  private select(id: number): void {
    this.selected = id;
  }

  private renderNotices(): TemplateResult {
    const { context, recording } = this;
    const { plan } = context.puzzle;
    const forfeits = plan.guarantee.kind === "none" && ["duplicates", "boundStep"].includes(plan.guarantee.because);
    const untraceable = !isTextbook(plan.algo);
    const failure = untraceable ? `${ALGORITHMS[plan.algo]} has no textbook steps to show` : recording?.failure;
    const way = untraceable
      ? html`<button @click=${() => this.changeSetup({ algo: "astar" })}>Use A*</button>`
      : html`<button @click=${() => this.changeSetup({ start: "283164705", goal: "snail" })}>Use a small board</button>`;
    const ending = recording?.remainder && describeResult(recording.remainder);
    const unrecorded = ending
      ? `The search finished unrecorded, with ${count(recording.remainder?.stats.expanded ?? 0)} expanded. ${ending.headline}. ${ending.detail}`
      : "The search is finishing unrecorded.";
    return html`<div class="notices stack">
      ${failure ? html`<div class="warning row" role="alert"><p class="grow">${sentence(failure)}</p>${guarded(context, untraceable ? "algorithm" : "edit", way)}</div>` : nothing}
      ${mendingNotice(context)}
      ${forfeits ? html`<p class="warning">With these conventions, ${ALGORITHMS[plan.algo]} ${promise(plan)}.</p>` : nothing}
      ${
        recording?.timeline?.trace.truncated
          ? html`<div class="warning row"><p class="grow" role="status">Only the first ${count(MAX_RECORDED_NODES)} nodes are recorded. ${unrecorded}</p>
            ${recording.finishing ? html`<button @click=${() => recording.stop()}>Cancel</button>` : nothing}</div>`
          : nothing
      }
    </div>`;
  }

  private renderWhy(timeline: Timeline): TemplateResult {
    const { step, score } = this;
    const { plan } = this.context.puzzle;
    const { choice, children, ending } = narrate(plan, timeline, step);
    const pass = timeline.passAt(step);
    const bound = timeline.trace.passes[pass]?.bound;
    const asking = this.isAsking(timeline);
    // In a deepening search, what became of the children would give the answer away.
    const told = asking && timeline.deepens ? [] : children;
    return html`<section class="why card" aria-labelledby="why">
      <figure class="goal note">${miniBoard(plan.goal)}<figcaption>Goal</figcaption></figure>
      <h2 id="why">${ALGORITHMS[plan.algo]}, step ${count(step)} of ${count(timeline.length)}
        ${bound === undefined ? "" : `· Iteration ${pass + 1}, bound ${decimal(bound)}`}</h2>
      <div aria-live=${this.leisurely ? "polite" : "off"}>
        <p>${this.verdict ? html`<b>${this.verdict}</b>` : choice}</p>
        ${told.length > 0 ? html`<ul>${told.slice(0, 6).map((child) => html`<li>${child}</li>`)}</ul>` : nothing}
        ${told.length > 6 ? html`<p>…and ${plural(told.length - 6, "more node")}.</p>` : nothing}
        ${ending ? html`<p><b>${ending}</b></p>` : nothing}
        ${asking ? html`<p><b>Which node is expanded next?</b> Pick it in the table.</p>` : nothing}
        ${this.quiz && score.asked > 0 ? html`<p class="note">${score.right} of ${score.asked} so far.</p>` : nothing}
      </div>
    </section>`;
  }

  private renderFrontier(timeline: Timeline): TemplateResult {
    const { step, selected } = this;
    const frontier = timeline.frontierAt(step);
    const { expanded, generated, enqueued } = timeline.countsAt(step);
    const quiz = this.isAsking(timeline);
    const figures = {
      Expanded: expanded,
      Generated: generated,
      Enqueued: enqueued,
      [timeline.deepens ? "On the path" : "Frontier"]: frontier.length,
    };
    const onPress = (id: number): void => (quiz ? this.pick(timeline, id) : this.select(id));
    const ids = quiz ? this.options(timeline) : frontier.slice(0, this.leisurely ? MOST_ROWS : ROWS_IN_VIEW);
    return html`<div class="frontier card stack">
      <dl class="counts" ?hidden=${isHidden(this.context, "stats")}>
        ${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${count(value)}</dd></div>`)}
      </dl>
      ${frontierTable({ timeline, ids, total: frontier.length, quiz, selected, onPress })}
    </div>`;
  }

  private renderControls(timeline: Timeline): TemplateResult {
    const toggleQuiz = (): void => {
      this.quiz = !this.quiz;
      this.verdict = undefined;
    };
    return html`<div class="controls row">
      <tilestar-player unit="step" emphatic ?hidden=${isHidden(this.context, "player")} .locked=${!isUsable(this.context, "player")}
        .length=${timeline.length} .position=${this.step}
        @seek=${({ detail }: CustomEvent<Seek>) => this.goTo(detail.position, detail.leisurely)}></tilestar-player>
      <label><input type="checkbox" .checked=${this.quiz} @change=${toggleQuiz} />Quiz mode</label>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { context, recording, step, selected } = this;
    const timeline = recording?.timeline?.nodes.length ? recording.timeline : undefined;
    // While the next record is on its way, the space is kept so that the forms do not jump.
    const pending =
      recording && !recording.timeline && !recording.failure
        ? html`<p class="pending card note">Recording the search…</p>`
        : nothing;
    const lit = timeline && rolesAt(timeline, step);
    const downloads = html`<button @click=${() => download("trace.csv", "text/csv", recording?.csv ?? "")}>Download trace</button>
      <button @click=${() => download("tree.svg", "image/svg+xml", this.tree?.toSvg() ?? "")}>Download tree</button>`;
    const main =
      timeline &&
      html`${this.renderControls(timeline)}
        <tilestar-search-tree .timeline=${timeline} .step=${step} .selected=${selected}
          @select=${({ detail }: CustomEvent<number>) => this.select(detail)}></tilestar-search-tree>
        ${this.renderWhy(timeline)}`;
    const side =
      timeline &&
      html`${this.renderFrontier(timeline)}
        <section class="code card stack" aria-labelledby="code">
          <h2 id="code">Pseudocode</h2>
          <ol>${pseudocode(context.puzzle.plan, timeline).map(({ text, role }) => html`<li aria-current=${lit?.has(role) ? "step" : nothing}>${text}</li>`)}</ol>
        </section>
        <section class="node card stack" aria-labelledby="node">
          <h2 id="node">${selected === undefined ? "The current node" : "The selected node"}</h2>
          ${inspector(timeline, selected ?? timeline.currentAt(step), step)}
        </section>
        <div class="downloads row">${guarded(context, "solution", downloads)}</div>`;
    return html`<div class="layout">
      <div class="column">
        ${this.renderNotices()} ${main ?? pending}
      </div>
      <div class="column side">${side}</div>
      <div class="forms card stack" ?hidden=${isHidden(context, "edit") && isHidden(context, "algorithm")}>
        <tilestar-search-form textbook ?hidden=${isHidden(context, "algorithm")} .context=${context}></tilestar-search-form>
        <tilestar-puzzle-form ?hidden=${isHidden(context, "edit")} .context=${context}></tilestar-puzzle-form>
      </div>
    </div>`;
  }
}
