/** What the quiz asks of a local search: which child a climb takes, or whether annealing takes the one that it tries. */
import type { Trial } from "../../../../pkg/tilestar.js";
import { boardText } from "../../../board/board.ts";
import { decimal, sentence } from "../../../text/format.ts";
import { type Choice, givesH, isWhole, moveName, type Question } from "../lesson.ts";
import { fateOf, odds } from "./narration.ts";
import type { LocalTimeline } from "./timeline.ts";

function isItTaken(timeline: LocalTimeline, id: number, trial: Trial): Question {
  const { move, h, parent = 0, born } = timeline.node(id);
  const [isTaken, why] = [timeline.takenAt(born) === id, sentence(`its ${fateOf(timeline, id)}`)];
  return {
    text: `${moveName(move)} is tried next, and takes h from ${timeline.node(parent).h} to ${h}. T is ${decimal(trial.temperature)}, and the random draw is ${odds(trial)[0]}. Is the move taken?`,
    choices: [
      { text: "Yes", right: isTaken, why },
      { text: "No", right: !isTaken, why },
    ],
    ordered: true,
  };
}

function whichChild(timeline: LocalTimeline, step: number): Question {
  const [{ board, h }, taken] = [timeline.node(timeline.currentAt(step)), timeline.takenAt(step)];
  const reason =
    taken === undefined
      ? `No child has an h under ${h}.`
      : `${moveName(timeline.node(taken).move)}: ${fateOf(timeline, taken)}.`;
  const choice = (id: number): Choice => {
    const child = timeline.node(id);
    return {
      text: moveName(child.move) + (givesH(timeline) ? `\nh ${child.h}` : ""),
      board: child.board,
      right: id === taken,
      why: id === taken ? reason : `Its ${fateOf(timeline, id)}. ${reason}`,
    };
  };
  return {
    text: `${boardText(board)} is expanded next, and has h = ${h}. Which move is taken?`,
    choices: [
      ...timeline.childrenAt(step).map(choice),
      { text: "None: a local minimum", right: taken === undefined, why: reason },
    ],
    // The moves are listed in the order that breaks a tie.
    ordered: true,
  };
}

export function questionAt(timeline: LocalTimeline, step: number): Question | undefined {
  const [first] = timeline.childrenAt(step + 1);
  if (first === undefined || !isWhole(timeline, step + 1)) return undefined;
  const { trial } = timeline.node(first);
  return trial ? isItTaken(timeline, first, trial) : whichChild(timeline, step + 1);
}
