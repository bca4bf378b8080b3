import type { SolveResult, Trace } from "../../../pkg/tilestar.js";
import { type Search, searchOf } from "../../setup/description.ts";
import type { Puzzle } from "../../setup/puzzle.ts";
import { TRAITS } from "../../solver/catalogue.ts";
import type { Connection } from "../../solver/connection.ts";
import type { Run } from "../../ui/task.ts";
import { deepeningLesson } from "./deepening/lesson.ts";
import { FURTHER_LESSONS } from "./further-lessons.ts";
import { graphLesson } from "./graph/lesson.ts";
import type { Lesson } from "./lesson.ts";
import type { Hidden } from "./timeline.ts";

export const MAX_RECORDED_NODES = 20_000;

export function lessonOf(trace: Trace, search: Search, hidden?: Hidden): Lesson {
  const lesson = FURTHER_LESSONS[search.algo] ?? (TRAITS[search.algo].deepens ? deepeningLesson : graphLesson);
  return lesson(trace, search, hidden);
}

/** The record of one search, and the result of finishing it unrecorded if it passes the cap. */
export class Recording {
  lesson?: Lesson;
  csv = "";
  remainder?: SolveResult;

  async record(
    solver: Pick<Connection, "run">,
    { request, plan }: Puzzle,
    hidden: Hidden,
    { signal, redraw }: Run,
  ): Promise<void> {
    const { trace, csv } = await solver.run("trace", { request, maxNodes: MAX_RECORDED_NODES });
    this.lesson = lessonOf(trace, searchOf(plan, request.options), hidden);
    this.csv = csv;
    if (!trace.truncated || signal.aborted) return;
    redraw();
    this.remainder = (await solver.run("solve", request, { signal })).result;
  }
}
