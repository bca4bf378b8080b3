/** The lessons beyond the graph and deepening ones. Nothing else imports their folders, so they can load on demand. */
import type { Algorithm, Trace } from "../../../pkg/tilestar.js";
import type { Search } from "../../setup/description.ts";
import { bidirectionalLesson } from "./bidirectional/lesson.ts";
import type { Lesson } from "./lesson.ts";
import { localLesson } from "./local/lesson.ts";
import { recursiveLesson } from "./recursive/lesson.ts";
import type { Hidden } from "./timeline.ts";

export const FURTHER_LESSONS: Partial<Record<Algorithm, (trace: Trace, search: Search, hidden?: Hidden) => Lesson>> = {
  rbfs: recursiveLesson,
  bidirectional: bidirectionalLesson,
  "hill-climbing": localLesson,
  annealing: localLesson,
};
