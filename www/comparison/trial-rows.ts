/** What a row that stands for one search shows and offers, in any table. */
import { html, nothing } from "lit";
import { isUsable } from "../setup/access.ts";
import type { Context } from "../setup/context.ts";
import { boardValue, type Setup } from "../setup/setup.ts";
import { TRAITS } from "../solver/catalogue.ts";
import { icon } from "../ui/controls.ts";
import type { RowExtras } from "../ui/table/data-table.ts";
import { isSolved, outcomeOf, type Trial } from "./comparison.ts";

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
    return [
      isUsable(context, "player") ? button("Play", "play", trial, isSolved(trial), () => play(trial)) : nothing,
      isUsable(context, "solution")
        ? button("Step through", "tree", trial, hasSteps, () =>
            open({ ...setup, start: boardValue(trial.problem.start), view: "steps" }),
          )
        : nothing,
    ];
  };
  return {
    note: (trial) => outcomeOf(trial) || "Not run yet",
    actions,
    isPartial: (trial) => trial.state !== "waiting" && !isSolved(trial),
  };
}
