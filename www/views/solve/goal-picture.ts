import { html, nothing } from "lit";
import { isHidden } from "../../elements/access.ts";
import type { Context } from "../../elements/component.ts";
import { MINI_BOARD_MAX_CELLS, miniBoard } from "../../elements/mini-board.ts";

/** Nobody can guess an unusual goal, so it is pictured wherever its form is folded away or hidden. */
export function goalPicture(context: Context): unknown {
  const { goal } = context.puzzle.plan;
  const formShown = context.form === "page" && !isHidden(context, "edit");
  const usual = goal.tiles.every((tile, cell) => tile === (cell + 1) % goal.tiles.length);
  if (formShown || usual || goal.tiles.length > MINI_BOARD_MAX_CELLS) return nothing;
  return html`<figure class="goal"><figcaption class="note">Goal</figcaption>${miniBoard(goal)}</figure>`;
}
