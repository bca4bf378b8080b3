/** What the Solve view's status says: the search's news if there is any, or else the state of play. */
import type { SolveResult } from "../../../pkg/tilestar.js";
import { DIRECTION_WORDS, describeMove, OPPOSITE, sameBoard } from "../../board/board.ts";
import { isHidden, isUsable } from "../../setup/access.ts";
import type { Context } from "../../setup/context.ts";
import { typedBoardStatus } from "../../setup/typed-boards.ts";
import { numberStatus } from "../../setup/typed-numbers.ts";
import { count, plural } from "../../text/format.ts";
import {
  describeCancelled,
  describeProgress,
  describeResult,
  describeShortening,
  describeWin,
  invitation,
  type Outcome,
  UNSOLVABLE,
} from "../../text/outcome.ts";
import { isAnytime } from "./improving.ts";
import type { SolveModel } from "./model.ts";

export const statusOf = (context: Context, model: SolveModel): Outcome =>
  typedBoardStatus(context) ?? hintStatus(context, model) ?? searchStatus(context, model) ?? playStatus(context, model);

function hintStatus({ picture }: Context, { hintShown, hinted, shownBoard }: SolveModel): Outcome | undefined {
  if (!hintShown) return undefined;
  if (!hinted) return { headline: "Hint", detail: "None was found in time." };
  const byOutline = `Slide the outlined piece ${DIRECTION_WORDS[OPPOSITE[hinted]]}`;
  return { headline: "Hint", detail: `${picture?.numbered === false ? byOutline : describeMove(shownBoard, hinted)}.` };
}

function runningStatus(context: Context, result?: SolveResult): Outcome {
  if (isAnytime(context.puzzle.plan) && result?.status === "solved" && !result.building)
    return describeShortening(result);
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

function playStatus(context: Context, model: SolveModel): Outcome {
  const { game, editing, won, rival } = model;
  const { mending, goal, searchesInVain, cost } = context.puzzle.plan;
  // Every second swap makes a board unsolvable, so the verdict waits for the last.
  if (editing)
    return { headline: "Editing", detail: "Pick two tiles to swap, here or in the goal. Press Edit to finish." };
  if (mending)
    return searchesInVain
      ? { ...UNSOLVABLE, detail: "Parity rules it out, but Solve will search anyway." }
      : UNSOLVABLE;
  if (won) return describeWin(game.moves, isHidden(context, "solution") ? undefined : rival, cost);
  if (!sameBoard(game.board, goal)) {
    const offer = invitation(isUsable(context, "play"), isUsable(context, "solve"));
    const isUndoable = isUsable(context, "undo") && isUsable(context, "solve") && model.undoRestores;
    return (
      numberStatus(context) ?? (isUndoable ? { ...offer, detail: "Undo brings back what the solver found." } : offer)
    );
  }
  const helped = `Finished in ${plural(game.moves, "move")}; the solver played ${count(game.watched)}.`;
  const next = isUsable(context, "shuffle") ? "Shuffle for a new puzzle." : "";
  return { headline: "Every tile is home", detail: game.watched > 0 ? helped : next };
}
