import { css, html, nothing, type TemplateResult } from "lit";
import type { OtherReading, ReadingKind } from "../../pkg/tilestar.js";
import { swapTiles } from "../board/board.ts";
import { isUsable } from "../setup/access.ts";
import type { Context } from "../setup/context.ts";
import { SetupComponent } from "../setup/context.ts";
import { screenOf } from "../setup/screens.ts";
import { boardValue, type Setup } from "../setup/setup.ts";
import { isRefused } from "../setup/typed-boards.ts";
import { TRAITS } from "../solver/catalogue.ts";
import { GOALS } from "../text/labels.ts";
import { define } from "../ui/component.ts";
import { firstClick } from "../ui/controls.ts";
import { base } from "../ui/theme/base.ts";

/** How each reading goes on from "It is solvable if", and its button. */
function wordsFor({ kind, start: { rows, cols, tiles } }: OtherReading): [condition: string, action: string] {
  const highest = tiles.length - 1;
  const words: Record<ReadingKind, [string, string]> = {
    "highest-blank": [`its tiles count from 0 and ${highest} is the blank`, `Read ${highest} as the blank`],
    "other-width": [`it is ${rows} rows of ${cols}`, `Read as ${rows}×${cols}`],
    "by-columns": ["it is listed column by column", "Read by columns"],
    positions: ["it lists the position of each tile", "Read as positions"],
  };
  return words[kind];
}

/** Explains an unsolvable board, and offers each way to repair it in one click. */
@define("tilestar-repair")
export class RepairElement extends SetupComponent {
  static override styles = [base, css`.stack { align-content: center; }`];

  /** The notice goes with the fault, so the view's main button takes over the focus. */
  private repair(patch: Setup): void {
    (this.getRootNode() as ShadowRoot).querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    this.changeSetup(patch);
  }

  /** Emits `search`, so that a view can run it at once. */
  private renderSearching(): unknown {
    const { context } = this;
    const { plan, setup } = context.puzzle;
    const hasSearch = setup.view === "check" ? setup.tool === "count" : screenOf(context) !== "follow";
    if (!hasSearch || !isUsable(context, "algorithm") || !isUsable(context, "solve")) return nothing;
    const toggle = (): void => {
      if (plan.searchesInVain) {
        this.changeSetup({ searchUnsolvable: undefined });
        return;
      }
      this.emit("search", undefined);
      this.changeSetup({ searchUnsolvable: "true", algo: TRAITS[plan.algo].textbook ? setup.algo : undefined });
    };
    return html`<button aria-pressed=${plan.searchesInVain} @click=${firstClick(toggle)}>Search it anyway</button>`;
  }

  private renderReadings(): unknown {
    const { plan, goalName } = this.context.puzzle;
    if (plan.otherReadings.length === 0 || !isUsable(this.context, "edit")) return nothing;
    const take = ({ start, goal }: OtherReading): void =>
      this.repair({ start: boardValue(start), ...(!goalName && { goal: boardValue(goal) }) });
    return html`<p>Is the board meant another way? It is solvable if ${plan.otherReadings.map((each) => wordsFor(each)[0]).join(", or if ")}.</p>
      <div class="row">
        ${plan.otherReadings.map((each) => html`<button @click=${firstClick(() => take(each))}>${wordsFor(each)[1]}</button>`)}
      </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { start, mending } = this.context.puzzle.plan;
    if (!mending) return nothing;
    const [first, second] = mending.swap;
    const swapped = swapTiles(start, [first, second]);
    const remedies = html`<button @click=${() => this.repair({ start: boardValue(swapped) })}>Swap ${first} and ${second}</button>
      ${mending.reachableGoals.map(
        (goal) =>
          html`<button @click=${() => this.repair({ goal })}>Use the ${GOALS[goal].toLowerCase()} goal</button>`,
      )}`;
    const readings = this.renderReadings();
    const buttons = [isUsable(this.context, "edit") ? remedies : nothing, this.renderSearching()];
    return html`<div class="warning stack">
      ${readings}
      <p>${readings === nothing ? "No" : "As it stands, no"} sequence of moves reaches this goal. Sliding can reach only half of all arrangements, and the goal lies in
        the other half.</p>
      <div class="row" ?hidden=${buttons.every((button) => button === nothing)}>${buttons}</div>
    </div>`;
  }
}

/** Leaves the element out for a solvable board, where it would be an empty row in its grid. */
export const repairNotice = (context: Context, onSearch?: () => void): unknown =>
  context.puzzle.plan.mending && !isRefused(context)
    ? html`<tilestar-repair .context=${context} @search=${onSearch}></tilestar-repair>`
    : nothing;
