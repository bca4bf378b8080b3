/** What a row that stands for one search shows and offers, in any table. */
import { html } from "lit";
import { guarded } from "../setup/access.ts";
import type { Context } from "../setup/context.ts";
import { boardValue, type Setup } from "../setup/setup.ts";
import { TRAITS } from "../solver/catalogue.ts";
import { sentence } from "../text/format.ts";
import { icon } from "../ui/controls.ts";
import type { RowExtras } from "../ui/table/data-table.ts";
import { isExhausted, isSolved, outcomeOf, refusalOf, type Trial } from "./comparison.ts";

export interface TrialActions {
  /** Tells this row from the others, for someone who hears only its buttons. */
  name(trial: Trial): string;
  play(trial: Trial): void;
  open(patch: Setup): void;
}

export function trialRows(context: Context, { name, play, open }: TrialActions): RowExtras<Trial> {
  const button = (
    label: string,
    picture: "play" | "tree",
    trial: Trial,
    enabled: boolean,
    press: () => void,
  ): unknown =>
    html`<button class="quiet square" title=${label} aria-label="${label} ${name(trial)}" ?disabled=${!enabled} @click=${press}>${icon(picture)}</button>`;
  const actions = (trial: Trial): unknown => {
    const { algo, setup } = trial.settings;
    const hasSteps = setup !== undefined && TRAITS[algo].textbook && !trial.failure;
    const order = trial.moveOrder ? { moveOrder: trial.moveOrder } : {};
    const stepThrough = (): void => open({ ...setup, ...order, start: boardValue(trial.problem.start), view: "steps" });
    return [
      guarded(
        context,
        ["player", "solution"],
        button("Play", "play", trial, isSolved(trial), () => play(trial)),
      ),
      guarded(context, ["views", "solution"], button("Step through", "tree", trial, hasSteps, stepThrough)),
    ];
  };
  return {
    note: (trial) => outcomeOf(trial) || "Not run yet",
    actions,
    isPartial: (trial) => trial.state !== "waiting" && !isSolved(trial) && !isExhausted(trial),
    instead: (trial) => {
      const refusal = refusalOf(trial);
      return refusal && sentence(refusal);
    },
  };
}
