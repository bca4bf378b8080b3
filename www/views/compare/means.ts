/** A batch's means: for each search, and within it by solution depth or by move order. */
import { extent, groups } from "d3-array";
import { type Comparison, isLimited, isSolved, isStuck, meanOf, type Trial } from "../../comparison/comparison.ts";
import { type Disclosure, EVERYTHING } from "../../comparison/disclosure.ts";
import { disclosedFigures, FIGURES, type Figure, meanColumn } from "../../comparison/figures.ts";
import { count } from "../../text/format.ts";
import type { Chart, Series } from "../../ui/chart/drawing.ts";
import type { Column, Table, Value } from "../../ui/table/table.ts";

export type Grouping = "depth" | "order";

/** Lines that differ by more than this factor get a log scale, which would flatten smaller differences. */
const LINEAR_SPREAD = 30;
/** With fewer depths along it, an axis would be marked in halves. */
const LEAST_DEPTH_SPAN = 10;

/** One search's runs at one depth, or under one order. */
interface Group {
  search: string;
  /** None for boards whose depth is not proven, or a search that has no move order. */
  key: Value;
  trials: Trial[];
}

const KEYS = {
  depth: {
    name: "Solution depth",
    short: "Depth",
    meaning: "The fewest moves that solve the board.",
    absent: "Not proven",
    of: ({ problem }: Trial): Value => problem.shortest,
  },
  order: {
    name: "Move order",
    short: "Order",
    meaning: "The order in which the search tries the blank’s moves.",
    absent: "Not used",
    of: ({ moveOrder }: Trial): Value => moveOrder,
  },
};

export const ordersOf = ({ trials }: Comparison): string[] => [
  ...new Set(trials.flatMap(({ moveOrder }) => moveOrder ?? [])),
];

/** An unsolvable board has no depth, and no order solves it, so it is in no group. */
function groupsOf(comparison: Comparison, grouping: Grouping): Group[] {
  const rank = ({ key }: Group): number => (typeof key === "number" ? key : Number.MAX_SAFE_INTEGER);
  return comparison.searches.flatMap((settings) => {
    const solvable = comparison.trialsOf(settings).filter(({ problem }) => !problem.unsolvable);
    return groups(solvable, KEYS[grouping].of)
      .map(([key, trials]) => ({ search: settings.name, key, trials }))
      .sort((first, second) => rank(first) - rank(second));
  });
}

/** Why some runs have no part in a mean. */
function leftOut(trials: Trial[]): string {
  const [limited, stuck] = [trials.filter(isLimited).length, trials.filter(isStuck).length];
  const failed = trials.filter(({ failure }) => failure).length;
  const unfinished = trials.length - trials.filter(isSolved).length - limited - stuck - failed;
  const reasons = { "at a limit": limited, "on a local minimum": stuck, failed, "not finished": unfinished };
  return Object.entries(reasons)
    .flatMap(([reason, runs]) => (runs > 0 ? `${count(runs)} ${reason}` : []))
    .join(", ");
}

/** The means are worked out once, since a table asks for a value several times as it sorts and draws. */
function workedOut<Row>(title: string, columns: Column<Row>[], rows: Row[]): Table<Value[]> {
  return {
    title,
    columns: columns.map((column, index) => ({ ...column, value: (row) => row[index] })),
    rows: rows.map((row) => columns.map((column) => column.value(row))),
  };
}

/** Where a row spans several orders, a board is run several times. */
function tallies(isPooled: boolean): Record<"runs" | "solved", Column<Group>[]> {
  const meaning = `The ${isPooled ? "runs in" : "boards on"} which the search found a path.`;
  const runs: Column<Group> = {
    name: "Runs",
    meaning: "One for each board and move order.",
    value: ({ trials }) => trials.length,
  };
  return {
    runs: isPooled ? [runs] : [],
    solved: [{ name: "Solved", meaning, value: ({ trials }) => trials.filter(isSolved).length }],
  };
}

const SEARCH: Column<Group> = { name: "Search", value: ({ search }) => search };
const meanOver = (figure: Figure): Column<Group> => meanColumn<Group>(figure, ({ trials }) => trials);

export function batchSummary(comparison: Comparison, disclosure = EVERYTHING): Table<Value[]> {
  const { runs, solved } = tallies(ordersOf(comparison).length > 1);
  const means = disclosedFigures(disclosure, comparison.cost !== undefined).map(meanOver);
  const rows = comparison.searches.map((each) => ({
    search: each.name,
    key: undefined,
    trials: comparison.trialsOf(each),
  }));
  return workedOut("Batch means", [SEARCH, ...runs, ...solved, ...means], rows);
}

/** Its last column says which runs each row's means leave out. */
export function groupedMeans(comparison: Comparison, grouping: Grouping, disclosure = EVERYTHING): Table<Value[]> {
  const key = KEYS[grouping];
  const { runs, solved } = tallies(grouping === "depth" && ordersOf(comparison).length > 1);
  const crowding: Figure[] = [FIGURES.excess, FIGURES.excessCost, FIGURES.branching];
  const columns: Column<Group>[] = [
    SEARCH,
    { ...key, value: (group) => group.key },
    {
      name: "Boards",
      meaning: "The solvable boards in this row.",
      value: ({ trials }) => new Set(trials.map(({ problem }) => problem)).size,
    },
    ...runs,
    ...solved,
    ...disclosedFigures(disclosure, comparison.cost !== undefined).map((figure) => ({
      ...meanOver(figure),
      ...(figure === FIGURES.depth ? { name: "Depth reached", short: "Reached" } : {}),
      exportOnly: crowding.includes(figure),
    })),
    { name: "Left out", value: ({ trials }) => leftOut(trials), exportOnly: true },
  ];
  return workedOut(`Means by ${key.name.toLowerCase()}`, columns, groupsOf(comparison, grouping));
}

/** The figures that a chart can show. The first is the one that it opens with. */
export function chartedFigures({ cost }: Comparison, disclosure: Disclosure): Figure[] {
  const { expanded, generated, frontier, time, length, depth } = FIGURES;
  const disclosed = disclosedFigures(disclosure, cost !== undefined);
  return [expanded, generated, frontier, depth, time, length, FIGURES.cost].filter((each) => disclosed.includes(each));
}

/** A mean that leaves out the runs that met a limit is too low, so only groups that were wholly solved are drawn. */
export function meansChart(comparison: Comparison, grouping: Grouping, figure: Figure, caption: string[]): Chart {
  const categories = grouping === "order" ? ordersOf(comparison) : undefined;
  const whole = groupsOf(comparison, grouping).filter(({ key, trials }) => key !== undefined && trials.every(isSolved));
  const point = ({ key, trials }: Group): Series["points"][number] => [
    categories?.indexOf(String(key)) ?? Number(key),
    meanOf(trials, figure.value) ?? 0,
  ];
  const series = comparison.searches
    .map(({ name }, look) => ({ name, look, points: whole.filter(({ search }) => search === name).map(point) }))
    .filter(({ points }) => points.length > 0);
  const points = series.flatMap((each) => each.points);
  const [first = 0, last = 0] = extent(points, ([x]) => x);
  const [lowest = 0, highest = 0] = extent(points, ([, y]) => y);
  const from = Math.max(0, Math.min(first, last - LEAST_DEPTH_SPAN));
  const name = figure === FIGURES.depth ? "Depth reached" : figure.name;
  return {
    title: `${name} by ${grouping}`,
    caption,
    xName: KEYS[grouping].name,
    xRange: categories ? [-0.5, categories.length - 0.5] : [from, Math.max(last, from + LEAST_DEPTH_SPAN)],
    categories,
    yName: `Mean ${name.toLowerCase()}${figure.unit ? ` in ${figure.unit}` : ""}`,
    // A log scale starts at 1, and most times are less.
    logarithmic: figure !== FIGURES.time && highest > LINEAR_SPREAD * Math.max(lowest, 1),
    series,
  };
}
