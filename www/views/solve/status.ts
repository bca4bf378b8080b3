/** What the Solve view's status says: the search's news if there is any, or else the state of play. */
import type { SolveResult } from "../../../pkg/tilestar.js";
import { describeMove, sameBoard } from "../../board/board.ts";
import { isHidden, isUsable } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { draftStatus } from "../../setup/draft.ts";
import { numberStatus } from "../../setup/typed-numbers.ts";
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
import { isAnytime } from "./improving.ts";
import type { SolveModel } from "./model.ts";

export const statusOf = (context: Context, model: SolveModel): Outcome =>
  draftStatus(context) ?? searchStatus(context, model) ?? playStatus(context, model);

function runningStatus(context: Context, result?: SolveResult): Outcome {
  if (isAnytime(context.puzzle.plan) && result?.status === "solved") return describeShortening(result);
  // A search's progress is told as its rate of nodes, which is one of the counts.
  return describeProgress(isHidden(context, "stats") && !result?.building ? undefined : result);
}

function searchStatus(context: Context, { search, result, failure }: SolveModel): Outcome | undefined {
  const { plan } = context.puzzle;
  if (search.running) return runningStatus(context, result);
  if (failure !== undefined) return { headline: "Something went wrong", detail: "Your board is kept." };
  if (search.state === "cancelled" && !(result && isAnytime(plan))) return describeCancelled(result);
  return result && describeResult(result);
}

function playStatus(context: Context, { game, editing, won, hintShown }: SolveModel): Outcome {
  const { mending, goal } = context.puzzle.plan;
  // Every second swap makes a board unsolvable, so the verdict waits for the last.
  if (editing)
    return { headline: "Editing", detail: "Pick two tiles to swap, here or in the goal. Press Edit to finish." };
  if (mending) return UNSOLVABLE;
  if (won) return { headline: "You did it!", detail: `Finished in ${plural(game.moves, "move")}.` };
  if (sameBoard(game.board, goal))
    return {
      headline: "Every tile is home",
      detail: isUsable(context, "shuffle") ? "Shuffle for a new puzzle." : "",
    };
  if (!hintShown) return numberStatus(context) ?? invitation(isUsable(context, "play"), isUsable(context, "solve"));
  return {
    headline: "Hint",
    detail: game.hint ? `${describeMove(game.board, game.hint)}.` : "None was found in time.",
  };
}
