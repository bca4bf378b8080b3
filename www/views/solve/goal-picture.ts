import { html, nothing, type TemplateResult } from "lit";
import { MINI_BOARD_MAX_CELLS, miniBoard } from "../../board/mini-board.ts";
import { imageOf } from "../../board/picture.ts";
import { isHidden } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { isRefused } from "../../setup/typed-boards.ts";

/** Nobody can guess an unusual goal, so it is pictured wherever its form is folded away or hidden. A photo always is. */
export function goalPicture(context: Context): unknown {
  const { picture, puzzle, form } = context;
  const { goal } = puzzle.plan;
  const figure = (shown: unknown): TemplateResult =>
    html`<figure class="goal" ?inert=${isRefused(context)}><figcaption class="note">Goal</figcaption>${shown}</figure>`;
  if (picture) return figure(imageOf(picture.image, "The finished picture"));
  const formShown = form === "page" && !isHidden(context, "edit");
  const usual = goal.tiles.every((tile, cell) => tile === (cell + 1) % goal.tiles.length);
  return formShown || usual || goal.tiles.length > MINI_BOARD_MAX_CELLS ? nothing : figure(miniBoard(goal));
}
