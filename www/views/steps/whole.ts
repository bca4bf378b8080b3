/** The view with every lesson: the entry of `steps.js`. */
import { FURTHER_LESSONS } from "./further-lessons.ts";
import { furtherLessons } from "./lessons.ts";
import "./view.ts";

furtherLessons.provide(FURTHER_LESSONS);
