/** Chooses the lesson for a search. */
import type { Algorithm, Trace } from "../../../pkg/tilestar.js";
import type { Search } from "../../setup/description.ts";
import { TRAITS } from "../../solver/catalogue.ts";
import { Provided } from "../../ui/on-demand.ts";
import { deepeningLesson } from "./deepening/lesson.ts";
import { graphLesson } from "./graph/lesson.ts";
import type { Lesson } from "./lesson.ts";
import type { Hidden } from "./timeline.ts";

export type LessonMaker = (trace: Trace, search: Search, hidden?: Hidden) => Lesson;
export type Lessons = Partial<Record<(typeof TRAITS)[Algorithm]["method"], LessonMaker>>;

const LESSONS: Lessons = {
  "best-first": graphLesson,
  queue: graphLesson,
  stack: graphLesson,
  deepening: deepeningLesson,
  "branch-and-bound": deepeningLesson,
};

/** Only embed.js has to load these; see `whole.ts`. */
export const furtherLessons = new Provided<Lessons>("steps.js");

/** Nothing, if the search has no lesson or its script cannot be loaded. */
export async function lessonFor(algo: Algorithm): Promise<LessonMaker | undefined> {
  const { method, textbook } = TRAITS[algo];
  return textbook ? (LESSONS[method] ?? (await furtherLessons.load())?.[method]) : undefined;
}
