/** Why a local search took each step, in sentences. */
import type { Trial } from "../../../../pkg/tilestar.js";
import { boardText } from "../../../board/board.ts";
import { decimal } from "../../../text/format.ts";
import { caveats, endingAt, moveName, type Narration } from "../lesson.ts";
import type { LocalTimeline } from "./timeline.ts";

/** The draw and the chance, with as many digits as it takes to tell them apart. */
export function odds({ draw, chance }: Trial): [draw: string, chance: string] {
  const digits = [3, 6].find((places) => draw.toFixed(places) !== chance.toFixed(places)) ?? 12;
  return [draw.toFixed(digits), chance.toFixed(digits)];
}

export function fateOf(timeline: LocalTimeline, id: number): string {
  const { h, trial, parent = 0, born } = timeline.node(id);
  const [before, taken] = [timeline.node(parent).h, timeline.takenAt(born)];
  if (trial) {
    if (h <= before) return `h = ${h} is no higher, so it is taken`;
    const [draw, chance] = odds(trial);
    const verdict = id === taken ? "under that, so it is taken" : "not under that, so it is passed over";
    return `h = ${h} is a rise of ${decimal(h - before)}, which has a chance of ${chance}. The draw, ${draw}, is ${verdict}`;
  }
  if (id === taken) return `h = ${h} is the lowest, and under ${before}, so it is taken`;
  if (h >= before) return `h = ${h} is no better than ${before}`;
  if (taken === undefined) return `h = ${h}`;
  const lowest = timeline.node(taken).h;
  return `h = ${h} is better, but ${h === lowest ? "a tie goes to the earlier move" : `not as low as ${lowest}`}`;
}

function opening(timeline: LocalTimeline): string {
  const rule =
    timeline.search.algo === "annealing"
      ? "It tries children at random, and takes a worse one by a chance that falls with the temperature, T."
      : "It moves to the best child for as long as that lowers h.";
  return `The search keeps one board, and begins at h = ${timeline.node(0).h}. ${rule}${caveats(timeline)}`;
}

function choiceAt(timeline: LocalTimeline, step: number): string {
  const { board, h } = timeline.node(timeline.currentAt(step));
  const [first = 0] = timeline.childrenAt(step);
  const { trial } = timeline.node(first);
  const isCold = timeline.search.algo === "annealing" && timeline.comparedAt(step).length > 0;
  return [
    `${boardText(board)} is expanded because ${step === 1 ? "the search begins with it" : "the last step moved to it"}.`,
    `It has h = ${h}${trial ? `, and T = ${decimal(trial.temperature)}` : ""}.`,
    ...(isCold
      ? [`The search ${trial ? "goes" : "has gone"} cold, and takes only the best child, if that lowers h.`]
      : []),
  ].join(" ");
}

export function narrate(timeline: LocalTimeline, step: number): Narration {
  const ending = endingAt(timeline, step, step === 0 ? "The start is the goal" : "The goal is reached");
  if (step === 0) return { choice: opening(timeline), children: [], ending };
  const children = timeline
    .childrenAt(step)
    .map((id) => `${moveName(timeline.node(id).move)}: ${fateOf(timeline, id)}.`);
  return { choice: choiceAt(timeline, step), children, ending };
}
