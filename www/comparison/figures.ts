/** The columns that describe a search, alone or as a mean. */
import type { Stats } from "../../pkg/tilestar.js";
import { count, duration } from "../text/format.ts";
import { MEANINGS } from "../text/glossary.ts";
import type { Column } from "../ui/table/table.ts";
import { excessOf, isExhausted, meanOf, outcomeOf, type Trial } from "./comparison.ts";
import type { Disclosure } from "./disclosure.ts";

export type Figure = Omit<Column<Trial>, "value"> & { value(trial: Trial): number | undefined };

/** A board that parity alone has settled has no counts rather than counts of 0. */
const counted =
  (name: Exclude<keyof Stats, "iterations">): Figure["value"] =>
  (trial) =>
    trial.result?.status === "unsolvable" && !isExhausted(trial) ? undefined : trial.result?.stats[name];

const signed = (excess: number): string =>
  excess === 0 ? "0" : `+${Number.isInteger(excess) || excess >= 100 ? count(excess) : excess.toFixed(1)}`;

export const FIGURES = {
  length: {
    name: "Length",
    meaning: "The moves in the path that the search found.",
    value: ({ result }) => result?.length ?? undefined,
  },
  excess: {
    name: "Extra moves",
    short: "Extra",
    csvName: "Excess",
    meaning: "How many moves longer the path is than the shortest, where that has been proven.",
    value: excessOf,
    format: signed,
  },
  cost: {
    name: "Cost",
    meaning: "What the moves in that path cost, added up.",
    value: ({ result }) => result?.cost ?? undefined,
  },
  excessCost: {
    name: "Extra cost",
    short: "Extra",
    meaning: "How much more the path costs than the cheapest, where that has been proven.",
    value: excessOf,
    format: signed,
  },
  expanded: { name: "Expanded", meaning: MEANINGS.expanded, value: counted("expanded"), bar: true },
  generated: {
    name: "Generated",
    meaning: MEANINGS.generated,
    value: counted("generated"),
    bar: true,
  },
  frontier: {
    name: "Peak frontier",
    short: "Peak",
    meaning: "The most nodes that waited their turn at once. A deepening search keeps only its present path.",
    value: counted("maxFrontier"),
    bar: true,
  },
  depth: { name: "Depth", meaning: MEANINGS.depth, value: counted("maxDepth") },
  branching: {
    name: "Branching factor",
    short: "Branching",
    meaning:
      "The effective branching factor: a tree as deep as the path, with this many children to a node, would hold the nodes generated. 1 is perfect.",
    value: ({ branching }) => branching,
    format: (factor) => factor.toFixed(2),
  },
  time: {
    name: "Time",
    unit: "ms",
    meaning: MEANINGS.time,
    value: counted("elapsedMs"),
    format: duration,
    bar: true,
  },
} satisfies Record<string, Figure>;

export const SEARCH_COLUMN: Column<Trial> = { name: "Search", value: ({ settings }) => settings.name };

/** The figures that may be told. The depth and the branching factor are counts from which a length can be worked out. */
export function disclosedFigures({ counts, lengths }: Disclosure, hasCosts = false): Figure[] {
  const { length, excess, cost, excessCost, expanded, generated, frontier, depth, branching, time } = FIGURES;
  return [
    lengths ? [length, ...(hasCosts ? [cost, excessCost] : [excess])] : [],
    counts ? [expanded, generated, frontier, ...(lengths ? [depth, branching] : []), time] : [],
  ].flat();
}

export const OUTCOME_COLUMN: Column<Trial> = { name: "Outcome", value: outcomeOf, exportOnly: true };

/** A figure's mean over the trials that a row stands for. */
export function meanColumn<Row>(figure: Figure, trialsOf: (row: Row) => Trial[]): Column<Row> {
  const format = figure.format ?? ((value: number): string => (value < 100 ? value.toFixed(1) : count(value)));
  return { ...figure, format, value: (row) => meanOf(trialsOf(row), figure.value) };
}
