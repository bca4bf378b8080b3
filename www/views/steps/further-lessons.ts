/** The lessons beyond the graph and deepening ones. Nothing else imports their folders, so embed.js leaves them out. */
import { bidirectionalLesson } from "./bidirectional/lesson.ts";
import type { Lessons } from "./lessons.ts";
import { localLesson } from "./local/lesson.ts";
import { recursiveLesson } from "./recursive/lesson.ts";

export const FURTHER_LESSONS: Lessons = {
  recursive: recursiveLesson,
  bidirectional: bidirectionalLesson,
  climbing: localLesson,
  annealing: localLesson,
};
