import { html, nothing } from "lit";
import type { Problem } from "../../comparison/comparison.ts";
import { type Contender, planOf } from "../../comparison/search-settings.ts";
import { isUsable } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { isHopeless, PROVABLE_CELLS } from "../../setup/feasibility.ts";
import type { Setup } from "../../setup/setup.ts";

const FOR_FIFTEEN: Setup = { algos: "greedy,idastar,beam,auto", heuristics: "pattern-database" };
const FOR_LARGER: Setup = { algos: "beam,auto" };

/** Offers other searches when some of the chosen ones would only run into their limits. */
export function strongerOffer(
  context: Context,
  problem: Problem,
  contenders: Contender[],
  accept: (patch: Setup) => void,
): unknown {
  const hopeless = contenders.filter((each) =>
    isHopeless(planOf(context.rules, problem, each), each.options.heuristic, each.options.depthLimit !== undefined),
  );
  if (hopeless.length === 0 || !isUsable(context, "algorithm")) return nothing;
  return html`<div class="offer row">
    <p>${hopeless.length} of the ${contenders.length} searches will very likely stop at a limit on a board this hard.</p>
    <button @click=${() => accept(problem.start.tiles.length <= PROVABLE_CELLS ? FOR_FIFTEEN : FOR_LARGER)}>Use stronger searches</button>
  </div>`;
}
