/** What the panels say of a search. Each kind of search has a folder that makes its `Lesson`; the panels only draw it. */
import type { Board } from "../../../pkg/tilestar.js";
import { DIRECTION_WORDS, type Direction } from "../../board/board.ts";
import type { Search } from "../../setup/description.ts";
import { plural } from "../../text/format.ts";
import { formula } from "../../text/guarantee.ts";
import { LIMITS } from "../../text/labels.ts";
import type { Timeline } from "./timeline.ts";

export interface Lesson {
  timeline: Timeline;
  pseudocode: Line[];
  /** The roles of the lines that act during a step. */
  rolesAt(step: number): Set<string | undefined>;
  narrate(step: number): Narration;
  tableAt(step: number): NodeTable;
  /** What a student can work out at a step about the one that follows. */
  questionAt(step: number): Question | undefined;
}

export interface Line<Role extends string = string> {
  text: string;
  role?: Role;
}

export interface Narration {
  /** Why this node came next. */
  choice: string;
  /** What became of each child. */
  children: string[];
  /** How an iteration, or the search, ends. */
  ending?: string;
}

/** The nodes that the search keeps. */
export interface NodeTable {
  title: string;
  ids: number[];
  /** How they are ordered. */
  note: string;
  /** Whether that order would answer the quiz. */
  telling: boolean;
  counts: Record<string, number>;
  first: Column;
  last: Column;
}

export interface Column {
  name: string;
  cell(id: number, index: number): string;
}

export interface Question {
  text: string;
  choices: Choice[];
  /** Whether the choices are the same whatever the answer, and so need no shuffling. */
  ordered?: boolean;
}

export interface Choice {
  text: string;
  board?: Board;
  right: boolean;
  /** The reason for the right answer, as it bears on this choice. */
  why: string;
}

/** The most nodes or numbers that a question offers. */
const MOST_CHOICES = 4;

/** The answer with the nearest of its rivals. */
export const shortlist = <Item>(items: Item[], answer: Item | undefined): Item[] =>
  [...new Set(answer === undefined ? items : [answer, ...items])].slice(0, MOST_CHOICES);

/** "Blank left" */
export const moveName = (move: string | undefined): string => `Blank ${DIRECTION_WORDS[move as Direction]}`;

/** A line of pseudocode that only some conventions have. */
export const when = <Role extends string>(condition: unknown, text: string, role?: Role): Line<Role>[] =>
  condition ? [{ text, role }] : [];

export const formulaLine = (search: Search): Line<never>[] => when(search.heuristic, formula(search) ?? "");

export const forEachChild = ({ conventions }: Search, order: string): string =>
  `  for each child${conventions.duplicates === "skip-parent" ? " but the parent" : ""}, ${order}:`;

/** How the search ends, at the last step that may be shown. `found` says how the goal is met. */
export function endingAt({ trace, length, lastStep }: Timeline, step: number, found: string): string | undefined {
  if (step < lastStep) return undefined;
  if (step < length) return "The steps from here on are hidden, since they give the solution away.";
  const { goal, nodes, stoppedBy } = trace;
  if (goal !== undefined) return `${found}: the path has ${plural(nodes[goal]?.g ?? 0, "move")}.`;
  if (stoppedBy === "depth") return "Nothing is left to try within the depth limit, so the search fails.";
  return stoppedBy ? `The search stops here, at its ${LIMITS[stoppedBy]}.` : "The record ends here.";
}

/** Whether a step may be shown, and was not cut short by the cap or a limit. */
export const isWhole = ({ trace, length, lastStep }: Timeline, step: number): boolean =>
  step <= lastStep && (step < length || trace.goal !== undefined || trace.stoppedBy === "depth");
