/** The move costs, for a tab that has no search of its own to set them in. */
import { html, nothing } from "lit";
import type { Plan } from "../../../pkg/tilestar.js";
import { isHidden } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import type { SetupKey } from "../../setup/setup.ts";
import { sentence } from "../../text/format.ts";
import { describeCosts } from "../../text/guarantee.ts";

const KEYS: SetupKey[] = ["cost"];

/** As a tab's `plans`, so that no other refused number holds it up. */
export const costPlans = ({ puzzle }: Context): Plan[] => [{ ...puzzle.plan, applies: KEYS }];

export function costsForm(context: Context, cost = context.puzzle.plan.cost): unknown {
  const form = html`<tilestar-search-form .context=${context} .plans=${costPlans(context)} .keys=${KEYS}></tilestar-search-form>`;
  return html`${isHidden(context, "algorithm") ? nothing : form}
    ${cost ? html`<p class="note">${sentence(describeCosts(cost))}</p>` : nothing}`;
}
