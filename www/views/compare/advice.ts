import { html, nothing } from "lit";
import type { Problem } from "../../comparison/comparison.ts";
import { planOf, type SearchSettings } from "../../comparison/search-settings.ts";
import { isUsable } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { isInfeasible } from "../../setup/feasibility.ts";
import type { Setup } from "../../setup/setup.ts";
import { PROVABLE_CELLS } from "../../solver/catalogue.ts";

const FOR_FIFTEEN: Setup = { algos: "greedy,idastar,beam,auto", heuristics: "pattern-database" };
const FOR_LARGER: Setup = { algos: "beam,auto" };

/** Offers other searches when some of the chosen ones would only run into their limits. */
export function strongerOffer(
  context: Context,
  problem: Problem,
  searches: SearchSettings[],
  accept: (patch: Setup) => void,
): unknown {
  const infeasible = searches.filter((each) =>
    isInfeasible(planOf(context.rules, problem, each), each.options.depthLimit !== undefined),
  );
  if (infeasible.length === 0 || !isUsable(context, "algorithm")) return nothing;
  return html`<div class="offer row">
    <p>${infeasible.length} of the ${searches.length} searches will very likely stop at a limit on a board this hard.</p>
    <button @click=${() => accept(problem.start.tiles.length <= PROVABLE_CELLS ? FOR_FIFTEEN : FOR_LARGER)}>Use stronger searches</button>
  </div>`;
}
