import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { SolveResult } from "../../../pkg/tilestar.js";
import { isUsable } from "../../setup/access.ts";
import { SetupComponent } from "../../setup/context.ts";
import { bytes, sentence } from "../../text/format.ts";
import { LARGE_TABLES_COST } from "../../text/labels.ts";
import { define } from "../../ui/component.ts";
import { base } from "../../ui/theme/base.ts";

/** Nearly every random 4×4 is proven well within this. */
const DRAGS_AFTER_MS = 3000;

const drags = (result?: SolveResult): boolean =>
  result !== undefined && !result.optimal && !result.building && result.stats.elapsedMs >= DRAGS_AFTER_MS;

/**
 * The large tables: the offer of them, their progress, and their stored copy. Emits `accept` for the offer, and
 * `leave` when the button that has the focus is about to go.
 */
@define("tilestar-tables")
export class LargeTables extends SetupComponent {
  static override styles = [
    base,
    css`
      :host { display: contents; }
      progress { width: 100%; accent-color: var(--accent); }
    `,
  ];

  @property({ attribute: false }) result?: SolveResult;
  @property({ attribute: false }) running = false;

  @state() private storedBytes = 0;
  @state() private locked = false;
  private measured = false;

  /** Only these puzzles look in the store, so that no other starts a worker for it. */
  private get applies(): boolean {
    return this.context.puzzle.plan.applies.includes("tables");
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const searchEnded = !this.running && (changed.has("running") || changed.has("result"));
    if (!this.applies || (this.measured && !searchEnded)) return;
    this.measured = true;
    void this.askStore("measureTables");
  }

  private async askStore(job: "measureTables" | "deleteTables"): Promise<void> {
    // A worker that cannot run is reported by the search that needs it.
    this.storedBytes = await this.context.solver.run(job, undefined).catch(() => this.storedBytes);
    this.locked = job === "deleteTables" && this.storedBytes > 0;
    // Deleting takes a moment, in which the user may have moved on.
    if (job === "deleteTables" && !this.locked && this.shadowRoot?.activeElement) this.emit("leave");
  }

  private renderOffer(): unknown {
    const { context } = this;
    const chosen = context.puzzle.request.options?.tables === "large" || this.result?.tables === "large";
    const allowed = isUsable(context, "algorithm") && isUsable(context, "solve");
    if (!this.applies || chosen || !allowed || !drags(this.result)) return nothing;
    // What is stored may be damaged, or for another kind of goal, and only loading it would tell.
    const they = this.storedBytes > 0 ? "Unless the stored ones fit this goal, they" : "They";
    return html`<div class="offer row">
      <p aria-live="polite">The large tables prove hard boards much sooner. ${they} take ${LARGE_TABLES_COST}.</p>
      <button @click=${() => this.emit("accept")}>Use the large tables</button>
    </div>`;
  }

  private renderStored(): unknown {
    if (!this.applies || this.storedBytes === 0 || this.running) return nothing;
    return html`<div class="row">
      <p class="note grow">Large tables take ${bytes(this.storedBytes)} in this browser.</p>
      <button @click=${() => this.askStore("deleteTables")}>Delete tables</button>
    </div>
    ${this.locked ? html`<p class="warning" role="alert">The tables could not be deleted. Another tab may be using them.</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { building, note } = this.result ?? {};
    // The standard tables are done so soon that a bar would only jolt the page.
    const showsBar = this.running && building?.tables === "large";
    return html`${showsBar ? html`<progress aria-label="Building the large tables" value=${building.fraction}></progress>` : nothing}
      ${note ? html`<p class="warning" role="alert">${sentence(note)}</p>` : nothing}
      ${this.renderOffer()}${this.renderStored()}`;
  }
}
