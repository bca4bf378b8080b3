/** A comparison over the boards of a file. */
import { boardText } from "../../board/board.ts";
import { type Comparison, isSolved, type Problem, type Trial } from "../../comparison/comparison.ts";
import { FIGURES, meanColumn, SEARCH_COLUMN, TRIAL_COLUMNS } from "../../comparison/figures.ts";
import { type BoardList, boardAt } from "../../solver/board-list.ts";
import { count, plural } from "../../text/format.ts";
import type { Outcome } from "../../text/outcome.ts";
import type { Column, Table, Value } from "../../ui/table/table.ts";

/** The page keeps every path, so that the tables can be saved. */
const MAX_BOARDS = 5000;

export function problemsIn(list: BoardList, goal: Problem["goal"]): Problem[] {
  const total = list.lines.length;
  if (total > MAX_BOARDS) {
    throw new Error(
      `a batch can hold ${count(MAX_BOARDS)} boards, and this has ${count(total)}; the command line takes more`,
    );
  }
  return [...list.lines].map((line, index) => ({ start: boardAt(list, index), goal, line }));
}

/** The means are worked out once, since the table asks for a value several times as it sorts and draws. */
export function batchSummary(comparison: Comparison): Table<Value[]> {
  const columns: Column<Trial[]>[] = [
    { name: "Search", value: ([first]) => first?.settings.name },
    {
      name: "Solved",
      meaning: "The boards on which the search found a path.",
      value: (trials) => trials.filter(isSolved).length,
    },
    ...Object.values(FIGURES).map((figure) => meanColumn<Trial[]>(figure, (trials) => trials)),
  ];
  return {
    title: "Batch means",
    columns: columns.map((column, index) => ({ ...column, value: (row) => row[index] })),
    rows: comparison.searches.map((settings) => columns.map((column) => column.value(comparison.trialsOf(settings)))),
  };
}

export function batchTable({ trials }: Comparison): Table<Trial> {
  const columns: Column<Trial>[] = [
    { name: "Line", value: ({ problem }) => problem.line, exportOnly: true },
    { name: "Board", value: ({ problem }) => boardText(problem.start), exportOnly: true },
    SEARCH_COLUMN,
    ...TRIAL_COLUMNS,
    { name: "Moves", value: ({ result }) => result?.moves, exportOnly: true },
  ];
  return { title: "Batch", columns, rows: trials };
}

export function describeBatch({ problems, trials }: Comparison, unread: number): Outcome {
  if (problems.length === 0) return { headline: "No boards could be read", detail: "Mend the text, and run it again." };
  const boardsWhere = (holds: (trial: Trial) => boolean): number =>
    new Set(trials.filter(holds).map(({ problem }) => problem)).size;
  const unsolvable = boardsWhere(({ result }) => result?.status === "unsolvable");
  const limited = boardsWhere(({ result }) => result?.status === "limit");
  const failed = trials.find(({ failure }) => failure);
  const remarks = [
    unread > 0 && `${count(unread)} could not be read.`,
    unsolvable > 0 &&
      `${count(unsolvable)} cannot reach this goal${unsolvable === problems.length ? "; were they made for another?" : "."}`,
    limited > 0 && `On ${count(limited)}, a search stopped at a limit.`,
    failed && `Line ${count(failed.problem.line ?? 0)} failed: ${failed.failure}.`,
  ].filter(Boolean);
  return {
    headline: `${count(boardsWhere(isSolved))} of ${plural(problems.length + unread, "board")} solved`,
    detail: remarks.join(" ") || "Every search found a path on every board.",
  };
}
