/** What the Solve view's status says: the search's news if there is any, or else the state of play. */
import type { Plan } from "../../../pkg/tilestar.js";
import { describeMove, sameBoard } from "../../board/board.ts";
import { isUsable } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { plural } from "../../text/format.ts";
import {
  describeCancelled,
  describeProgress,
  describeResult,
  describeShortening,
  invitation,
  type Outcome,
  UNSOLVABLE,
} from "../../text/outcome.ts";
import type { Game } from "./game.ts";
import { isAnytime } from "./improving.ts";
import type { SearchController } from "./search-controller.ts";

export function searchStatus(
  plan: Plan,
  { running, stopped, result }: SearchController,
  failed: boolean,
): Outcome | undefined {
  if (running) return isAnytime(plan) ? describeShortening(result) : describeProgress(result);
  if (failed) return { headline: "Something went wrong", detail: "Your board is kept." };
  if (stopped && !(result && isAnytime(plan))) return describeCancelled(result);
  return result && describeResult(result);
}

interface Play {
  game: Game;
  editing: boolean;
  won: boolean;
  hintShown: boolean;
}

export function playStatus(context: Context, { game, editing, won, hintShown }: Play): Outcome {
  const { mending, goal } = context.puzzle.plan;
  if (mending) return UNSOLVABLE;
  if (editing) return { headline: "Editing", detail: "Pick two tiles to swap them, here or in the goal." };
  if (won) return { headline: "You did it!", detail: `Finished in ${plural(game.moves, "move")}.` };
  if (sameBoard(game.board, goal))
    return {
      headline: "Every tile is home",
      detail: isUsable(context, "shuffle") ? "Shuffle for a new puzzle." : "",
    };
  if (!hintShown) return invitation(isUsable(context, "play"), isUsable(context, "solve"));
  return {
    headline: "Hint",
    detail: game.hint ? `${describeMove(game.board, game.hint)}.` : "None was found in time.",
  };
}
