/** Quiz mode, in which the student picks the node that is expanded next. */
import type { Plan } from "../../../pkg/tilestar.js";
import { boardText } from "../../board/board.ts";
import { reasonFor } from "./narration.ts";
import type { Timeline } from "./timeline.ts";

export class Quiz {
  on = false;
  score = { right: 0, asked: 0 };
  /** On the last pick, until the step changes. */
  verdict?: string;

  toggle(): void {
    this.on = !this.on;
    this.verdict = undefined;
  }

  restart(): void {
    this.score = { right: 0, asked: 0 };
  }

  asksAt(timeline: Timeline, step: number): boolean {
    return this.on && step < timeline.length;
  }

  /** Marks `id` as the pick for the expansion at `step`. */
  mark(plan: Plan, timeline: Timeline, step: number, id: number): void {
    const answer = timeline.currentAt(step);
    const isRight = id === answer;
    const reason = reasonFor(plan, timeline, step, isRight ? undefined : id);
    this.score = { right: this.score.right + Number(isRight), asked: this.score.asked + 1 };
    this.verdict = isRight
      ? `Right: ${reason}.`
      : `Not that one. ${boardText(timeline.board(answer))} goes first: ${reason}.`;
  }
}

/** The nodes to pick from, with up to `most` from the frontier. The oldest go first, so the order gives nothing away. */
export function quizOptions(timeline: Timeline, step: number, most: number): number[] {
  const waiting = timeline.frontierAt(step).slice(0, most);
  const produced = timeline.deepens ? timeline.bornAt(step) : [];
  return [...new Set([...waiting, ...produced])].sort((first, second) => first - second);
}
