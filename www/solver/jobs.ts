/** The work that the worker can do. A job works in short slices and pauses between them. */
import { parseEntries, Search } from "../../pkg/tilestar.js";
import { type BoardList, packEntries } from "../model/board-list.ts";
import type { JobKind, Jobs, Solution, SolveRequest } from "./messages.ts";

const SLICE_MS = 10;

/** Lets messages in, reports progress when some is due, and says whether to go on. */
export type Pause<Kind extends JobKind> = (progress: () => Jobs[Kind]["progress"]) => Promise<boolean>;

async function solve({ start, goal, algo, alpha, options }: SolveRequest, pause: Pause<"solve">): Promise<Solution> {
  const search = new Search(start, goal, algo, alpha, options);
  try {
    while (!search.advance(SLICE_MS) && (await pause(() => search.result())));
    return { result: search.result(), stepCosts: search.stepCosts() };
  } finally {
    search.free();
  }
}

async function parse({ text, cols }: Jobs["parse"]["input"]): Promise<BoardList> {
  return packEntries(parseEntries(text, cols === undefined ? {} : { cols }));
}

export const jobs: {
  [Kind in JobKind]: (input: Jobs[Kind]["input"], pause: Pause<Kind>) => Promise<Jobs[Kind]["output"]>;
} = { solve, parse };
