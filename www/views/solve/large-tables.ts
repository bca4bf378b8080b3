import { css, html, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type { Stats } from "../../../pkg/tilestar.js";
import { SetupComponent } from "../../setup/context.ts";
import { bytes } from "../../text/format.ts";
import { define } from "../../ui/component.ts";
import { base } from "../../ui/theme/base.ts";

/**
 * The large tables' stored copy. Emits `delete` when they are to go, and `leave` when the button
 * that has the focus is about to.
 */
@define("tilestar-tables")
export class LargeTables extends SetupComponent {
  static override styles = [base, css`:host { display: contents; } .row, .warning { grid-column: 1 / -1; }`];

  /** A stopped search sends its last counts a moment later, when it may have changed the store. */
  @property({ attribute: false }) stats?: Stats;
  @property({ attribute: false }) running = false;

  @state() private storedBytes = 0;
  @state() private locked = false;
  private measured = false;

  /** Only these puzzles look in the store, so that no other starts a worker for it. */
  private get applies(): boolean {
    return this.context.puzzle.plan.applies.includes("tables");
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const searchEnded = !this.running && (changed.has("running") || changed.has("stats"));
    if (!this.applies || (this.measured && !searchEnded)) return;
    this.measured = true;
    void this.askStore("measureTables");
  }

  private async askStore(job: "measureTables" | "deleteTables"): Promise<void> {
    if (job === "deleteTables") this.emit("delete");
    // A worker that cannot run is reported by the search that needs it.
    this.storedBytes = await this.context.solver.run(job, undefined).catch(() => this.storedBytes);
    this.locked = job === "deleteTables" && this.storedBytes > 0;
    // Deleting takes a moment, in which the user may have moved on.
    if (job === "deleteTables" && !this.locked && this.shadowRoot?.activeElement) this.emit("leave");
  }

  protected override render(): unknown {
    if (!this.applies || this.storedBytes === 0) return nothing;
    return html`<div class="row">
      <p class="note grow">Large tables take ${bytes(this.storedBytes)} in this browser.</p>
      <button ?disabled=${this.running} @click=${() => this.askStore("deleteTables")}>Delete tables</button>
    </div>
    ${this.locked ? html`<p class="warning" role="alert">The tables could not be deleted. Another tab may be using them.</p>` : nothing}`;
  }
}
