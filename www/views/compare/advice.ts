import { html, nothing } from "lit";
import { isUsable } from "../../elements/access.ts";
import type { Context } from "../../elements/component.ts";
import type { Contender } from "../../model/contenders.ts";
import type { Problem } from "../../model/contest.ts";
import { FIFTEEN_CELLS, isHopeless } from "../../model/hopeless.ts";
import type { Setup } from "../../model/setup.ts";

const FOR_FIFTEEN: Setup = { algos: "greedy,idastar,beam,auto", heuristics: "pattern-database" };
const FOR_LARGER: Setup = { algos: "beam,auto" };

/** Offers other searches when some of the chosen ones would only run into their limits. */
export function strongerOffer(
  context: Context,
  { start, goal }: Problem,
  contenders: Contender[],
  accept: (patch: Setup) => void,
): unknown {
  const hopeless = contenders.filter(({ algo, alpha, options }) =>
    isHopeless(
      context.rules.plan(start, goal, algo, alpha, options),
      options.heuristic,
      options.depthLimit !== undefined,
    ),
  );
  if (hopeless.length === 0 || !isUsable(context, "algorithm")) return nothing;
  return html`<div class="offer row">
    <p>${hopeless.length} of the ${contenders.length} searches will very likely stop at a limit on a board this hard.</p>
    <button @click=${() => accept(start.tiles.length <= FIFTEEN_CELLS ? FOR_FIFTEEN : FOR_LARGER)}>Use stronger searches</button>
  </div>`;
}
