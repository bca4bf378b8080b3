/** The board, and the buttons for playing it by hand. */
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../../pkg/tilestar.js";
import { blankOf, type Direction, sameBoard, slide } from "../../board/board.ts";
import { guarded, isUsable } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { isRefused } from "../../setup/typed-boards.ts";
import type { SolveModel } from "./model.ts";
import "../../board/board-element.ts";

export function playBoard(context: Context, model: SolveModel): TemplateResult {
  const { answer, seek, hinted, shownBoard: board } = model;
  const { goal } = context.puzzle.plan;
  const marked = hinted && slide(board, hinted).tiles[blankOf(board)];
  const mode = model.editing ? "swap" : isUsable(context, "play") ? "play" : "show";
  return html`<tilestar-board mode=${mode} ?inert=${isRefused(context)}
    .board=${board} .goal=${goal} .picture=${context.picture} .marked=${[marked]} .slideMs=${seek.slideMs}
    .cheering=${sameBoard(board, goal) && (model.won || (answer !== undefined && seek.position > 0))}
    @slide=${({ detail }: CustomEvent<Direction[]>) => model.play(detail)}
    @swap=${({ detail }: CustomEvent<Board>) => model.edit(detail)}></tilestar-board>`;
}

export function playButtons(
  context: Context,
  model: SolveModel,
  onKey: (event: KeyboardEvent) => void,
): TemplateResult {
  const { game, editing } = model;
  const { goal, mending } = context.puzzle.plan;
  const canHint = !sameBoard(model.shownBoard, goal) && !editing && !mending;
  // Undo and Hint stay focusable when idle, so that a keyboard user keeps their place.
  const undo = html`<button aria-disabled=${game.moves === 0} @click=${() => model.undo()}>Undo</button>`;
  const hint = html`<button aria-disabled=${!canHint} @click=${() => canHint && model.hint()}>Hint</button>`;
  return html`<div class="row tools" ?inert=${isRefused(context)} @keydown=${onKey}>
    ${isUsable(context, "play") ? [html`<span class="counter note">Played: ${game.moves}</span>`, guarded(context, "undo", undo)] : nothing}
    ${guarded(context, "hint", hint)}
    ${guarded(context, "edit", html`<button aria-pressed=${editing} @click=${() => model.toggleEditing()}>Edit</button>`)}
  </div>`;
}
