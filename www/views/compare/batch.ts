/** A comparison over the boards of a paste or of some files. */
import { group } from "d3-array";
import { boardText } from "../../board/board.ts";
import {
  type Comparison,
  isLimited,
  isSolved,
  isStuck,
  outcomeOf,
  type Problem,
  refusalOf,
  type Trial,
} from "../../comparison/comparison.ts";
import { EVERYTHING } from "../../comparison/disclosure.ts";
import { disclosedFigures, SEARCH_COLUMN } from "../../comparison/figures.ts";
import { placeOf } from "../../forms/places.ts";
import { type BoardList, type Entry, entryAt, faultCount, goalAt, MAX_FAULTS_KEPT } from "../../solver/board-list.ts";
import { count, plural } from "../../text/format.ts";
import type { Outcome } from "../../text/outcome.ts";
import { inPageWords } from "../../text/refusals.ts";
import type { Column, Table, Value } from "../../ui/table/table.ts";

/** The page keeps every path, so that the tables can be saved. */
const MAX_BOARDS = 5000;

/** One board of a batch: a problem to solve, or the reason why there is none. */
export interface Item {
  entry: Entry;
  /** The goal that the text labels for it. */
  goal?: Entry;
  problem?: Problem;
  fault?: string;
}

export interface Batch {
  list: BoardList;
  items: Item[];
  problems: Problem[];
}

/** One search on a board, or a board that had none. */
export interface KeyRow extends Item {
  trial?: Trial;
}

function checkSize(total: number, most: number, noun: string): void {
  if (total <= most) return;
  throw new Error(`a batch can hold ${count(most)} ${noun}, and this has ${count(total)}; the command line takes more`);
}

/** Each order solves every board again, and every path is kept. */
export function checkRuns({ problems }: Batch, orders: string[]): void {
  const most = Math.floor(MAX_BOARDS / orders.length);
  checkSize(problems.length, most, `boards under ${plural(orders.length, "move order")}`);
}

/** A board that is labelled as a goal is not solved: it stands in for `chosen`, for the starts that it belongs to. */
export function batchOf(list: BoardList, chosen: Problem["goal"]): Batch {
  const goals = new Set(list.goals);
  checkSize(list.sound.filter((index) => !goals.has(index)).length, MAX_BOARDS, "boards");
  checkSize(faultCount(list), MAX_FAULTS_KEPT, "faulty boards");
  const items = [...list.lines.keys()].flatMap((index): Item[] => {
    const [entry, goal] = [entryAt(list, index), goalAt(list, index)];
    if (!entry.board) return [{ entry, fault: inPageWords(entry.error ?? "") }];
    if (goals.has(index)) return [];
    if (entry.role === "goal") return [{ entry, fault: "it is labelled as a goal, and has no start" }];
    if (goal && !goal.board) return [{ entry, goal, fault: `its goal (${placeOf(list, goal, "line")}) is faulty` }];
    return [{ entry, goal, problem: { start: entry.board, goal: goal?.board ?? chosen } }];
  });
  return { list, items, problems: items.flatMap(({ problem }) => problem ?? []) };
}

const goalText = (goal?: Problem["goal"]): Value => (typeof goal === "object" ? boardText(goal) : goal);

export function batchTable({ items }: Batch, { trials, cost }: Comparison, disclosure = EVERYTHING): Table<KeyRow> {
  const ofTrial = (column: Column<Trial>): Column<KeyRow> => ({
    ...column,
    value: ({ trial }) => trial && column.value(trial),
  });
  const saved = (name: string, value: Column<KeyRow>["value"]): Column<KeyRow> => ({ name, value, exportOnly: true });
  const columns = [
    saved("Line", ({ entry }) => entry.line || undefined),
    saved("Board", ({ entry }) => entry.board && boardText(entry.board)),
    { ...ofTrial(SEARCH_COLUMN), absent: "Left out" },
    ...disclosedFigures(disclosure, cost !== undefined).map(ofTrial),
    saved("Outcome", ({ trial }) => (trial ? outcomeOf(trial) : "Left out")),
    saved("Moves", ({ trial }) => trial?.result?.moves),
    saved("Name", ({ entry }) => entry.name),
    saved("File", ({ entry }) => entry.file),
    saved("Goal", ({ problem }) => goalText(problem?.goal)),
    saved("Fault", ({ fault, trial }) => fault ?? (trial && refusalOf(trial))),
    ...(disclosure.lengths ? [saved("Solution depth", ({ problem }) => problem?.shortest)] : []),
    ...(trials.some(({ moveOrder }) => moveOrder) ? [saved("Move order", ({ trial }) => trial?.moveOrder)] : []),
  ];
  const byProblem = group(trials, ({ problem }) => problem);
  const rowsOf = (item: Item): KeyRow[] =>
    item.problem ? (byProblem.get(item.problem) ?? []).map((trial) => ({ ...item, trial })) : [item];
  return { title: "Batch", columns, rows: items.flatMap(rowsOf) };
}

/** Says so when the text's own goals are used in place of the chosen one. */
export function describeGoals({ list, items, problems }: Batch): string | undefined {
  const served = items.filter(({ problem, goal }) => problem && goal);
  if (served.length === 0) return undefined;
  const places = new Set(served.map(({ goal }) => goal && placeOf(list, goal, "line")));
  const whose = served.length === problems.length ? "every board" : plural(served.length, "board");
  const goals =
    places.size === 1 ? `The goal labelled in the text (${[...places][0]}) is` : "The goals labelled in the text are";
  return `${goals} used for ${whose}, in place of the one chosen above.`;
}

export function describeBatch({ list, items }: Batch, { problems, trials }: Comparison): Outcome {
  if (problems.length === 0) return { headline: "No board to solve", detail: "Mend the text, and run it again." };
  const unread = items.length - problems.length;
  const boardsWhere = (holds: (trial: Trial) => boolean): number =>
    new Set(trials.filter(holds).map(({ problem }) => problem)).size;
  const unsolvable = problems.filter((problem) => problem.unsolvable).length;
  const [limited, stuck] = [boardsWhere(isLimited), boardsWhere(isStuck)];
  // A board on which no search could run matters more than a heuristic that does not suit one.
  const searched = new Set(trials.filter(({ failure }) => !failure).map(({ problem }) => problem));
  const failures = trials.filter(({ failure }) => failure);
  const failed = failures.find(({ problem }) => !searched.has(problem)) ?? failures[0];
  const culprit = failed && items.find(({ problem }) => problem === failed.problem);
  const remarks = [
    unread > 0 && `${count(unread)} ${unread === 1 ? "was" : "were"} left out.`,
    unsolvable > 0 &&
      `${count(unsolvable)} cannot reach the goal${unsolvable === problems.length ? "; were they made for another?" : "."}`,
    limited > 0 && `On ${count(limited)}, a search stopped at a limit.`,
    stuck > 0 && `On ${count(stuck)}, a search got stuck on a local minimum.`,
    culprit &&
      `${placeOf(list, culprit.entry)} failed${searched.has(failed.problem) ? ` for ${failed.settings.name}` : ""}: ${refusalOf(failed)}.`,
  ].filter(Boolean);
  return {
    headline: `${count(boardsWhere(isSolved))} of ${plural(items.length, "board")} solved`,
    detail: remarks.join(" ") || "Every search found a path on every board.",
  };
}
