import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { query } from "lit/decorators.js";
import { miniBoardStyles } from "../../board/mini-board.ts";
import { guarded, isHidden, isUsable } from "../../setup/access.ts";
import { SetupComponent } from "../../setup/context.ts";
import { draftStatus } from "../../setup/draft.ts";
import { numberStatus } from "../../setup/typed-numbers.ts";
import { define } from "../../ui/component.ts";
import { download } from "../../ui/download.ts";
import type { PlayerElement } from "../../ui/player.ts";
import type { Seek } from "../../ui/seek.ts";
import { base } from "../../ui/theme/base.ts";
import { frontierPanel, frontierStyles } from "./frontier.ts";
import { inspector, inspectorStyles } from "./inspector.ts";
import { StepsModel } from "./model.ts";
import { notices } from "./notices.ts";
import { pseudocode, rolesAt } from "./pseudocode.ts";
import { sentencesPanel } from "./sentences.ts";
import type { Timeline } from "./timeline.ts";
import type { SearchTree } from "./tree/tree.ts";
import { stepsStyles } from "./view.styles.ts";
import "../../forms/puzzle-form.ts";
import "../../forms/search-form.ts";
import "../../ui/player.ts";
import "./tree/tree.ts";

/** A recorded search, one expansion at a time: its tree, its frontier and why. */
@define("tilestar-steps-view")
export class StepsView extends SetupComponent {
  static override styles = [base, miniBoardStyles, frontierStyles, inspectorStyles, stepsStyles];

  @query("tilestar-search-tree") private tree?: SearchTree;
  @query("tilestar-player") private player?: PlayerElement;
  @query(".rows") private rows?: HTMLElement;

  private readonly model: StepsModel = new StepsModel(this, {
    pause: () => this.player?.pause(),
    linkStep: (step) => this.changeSetup({ step }, "stepping"),
  });
  private drawnStep = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.model.leave();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.isConnected) this.model.record();
    if (changed.has("context")) this.model.followSetup();
  }

  protected override updated(): void {
    const { wantedStep, quiz } = this.model;
    // The head of the frontier is what a step changes. A quiz keeps its place, since the focus is in a row.
    if (wantedStep !== this.drawnStep && !quiz.on) this.rows?.scrollTo({ top: 0 });
    this.drawnStep = wantedStep;
  }

  /** Steps by the arrow keys, for a lecturer who has not clicked on anything. */
  handleKey(event: KeyboardEvent): void {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!change || event.altKey || event.ctrlKey || event.metaKey || !isUsable(this.context, "player")) return;
    event.preventDefault();
    this.model.stepBy(change);
  }

  private renderMain(timeline: Timeline): TemplateResult {
    const { context, model } = this;
    return html`<div class="controls row">
        <tilestar-player unit="step" emphatic ?hidden=${isHidden(context, "player")} .locked=${!isUsable(context, "player")}
          .length=${timeline.length} .position=${model.step}
          @seek=${({ detail }: CustomEvent<Seek>) => model.goTo(detail.position, detail.leisurely)}></tilestar-player>
        <label><input type="checkbox" .checked=${model.quiz.on} @change=${() => model.toggleQuiz()} />Quiz mode</label>
      </div>
      <tilestar-search-tree .timeline=${timeline} .step=${model.step} .selected=${model.selected}
        @select=${({ detail }: CustomEvent<number>) => model.select(detail)}></tilestar-search-tree>
      ${sentencesPanel(context.puzzle.plan, timeline, model)}`;
  }

  private renderSide(timeline: Timeline): TemplateResult {
    const { context, model } = this;
    const { recording, step, selected } = model;
    const lit = rolesAt(timeline, step);
    const downloads = html`<button @click=${() => download("trace.csv", "text/csv", recording?.csv ?? "")}>Download trace</button>
      <button @click=${() => download("tree.svg", "image/svg+xml", this.tree?.toSvg() ?? "")}>Download tree</button>`;
    return html`${frontierPanel(context, timeline, model)}
      <section class="code card stack" aria-labelledby="code">
        <h2 id="code">Pseudocode</h2>
        <ol>${pseudocode(context.puzzle.plan, timeline).map(({ text, role }) => html`<li aria-current=${lit.has(role) ? "step" : nothing}>${text}</li>`)}</ol>
      </section>
      <section class="node card stack" aria-labelledby="node">
        <h2 id="node">${selected === undefined ? "The current node" : "The selected node"}</h2>
        ${inspector(timeline, selected ?? timeline.currentAt(step), step)}
      </section>
      <div class="downloads row">${guarded(context, "solution", downloads)}</div>`;
  }

  protected override render(): TemplateResult {
    const { context, model } = this;
    const { recording, task } = model;
    const timeline = recording?.timeline?.nodes.length ? recording.timeline : undefined;
    // While the next record is on its way, the space is kept so that the forms do not jump.
    const refusal = draftStatus(context) ?? numberStatus(context);
    const wait = refusal
      ? `${refusal.headline}. ${refusal.detail}`
      : task.running && !recording?.timeline && "Recording the search…";
    const pending = wait ? html`<p class="pending card note">${wait}</p>` : nothing;
    return html`<div class="layout">
      <div class="column">
        ${refusal ? nothing : notices(context, model, (patch) => this.changeSetup(patch))}
        ${timeline ? this.renderMain(timeline) : pending}
      </div>
      <div class="column side">${timeline ? this.renderSide(timeline) : nothing}</div>
      <div class="forms card stack" ?hidden=${isHidden(context, "edit") && isHidden(context, "algorithm")}>
        <tilestar-search-form textbook ?hidden=${isHidden(context, "algorithm")} .context=${context}></tilestar-search-form>
        <tilestar-puzzle-form ?hidden=${isHidden(context, "edit")} .context=${context}></tilestar-puzzle-form>
      </div>
    </div>`;
  }
}
