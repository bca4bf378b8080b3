/** The work that the worker can do. A job works in short slices and pauses between them. */
import {
  __readAndStraighten,
  type Board,
  boardsAtDepth,
  exportTables,
  Marking,
  parseText,
  type Verdict,
} from "../../../pkg/tilestar.js";
import { type BoardList, type ParsedSource, packBoards, type Source } from "../board-list.ts";
import { isRefusal, type JobKind, type Jobs } from "../protocol.ts";
import { helpMark, listBoards, markClass } from "./class-jobs.ts";
import { assign, helpProve } from "./helping.ts";
import { log } from "./log.ts";
import { range } from "./range.ts";
import { record } from "./record.ts";
import type { RunningJob } from "./running-job.ts";
import { cache, hold, solve } from "./solve.ts";

/** A source with no board at all is one fault, so that the others are still read. */
function read({ file, text, cols, blank, failure }: Source): ParsedSource {
  const unread = (error: string): ParsedSource => ({
    file,
    entries: [{ line: 0, error }],
    ignored: [],
    ignoredCount: 0,
  });
  try {
    return failure === undefined ? { file, ...parseText(text, { cols, blank }) } : unread(failure);
  } catch (error) {
    if (isRefusal(error)) return unread(error.message);
    throw error;
  }
}

async function parse(sources: Source[]): Promise<BoardList> {
  return packBoards(sources.map(read));
}

async function mark({ request, moves }: Jobs["mark"]["input"], job: RunningJob<"mark">): Promise<Verdict> {
  const marking = new Marking(request.start, request.goal, moves, request.options);
  try {
    while (!marking.advance(job.sliceMs())) if (!(await job.pause(() => marking.verdict()))) break;
    return marking.verdict();
  } finally {
    marking.free();
  }
}

async function draw({ goal, depth, count, seed }: Jobs["draw"]["input"]): Promise<Board[]> {
  return boardsAtDepth(goal, depth, count, seed);
}

export const jobs: {
  [Kind in JobKind]: (input: Jobs[Kind]["input"], job: RunningJob<Kind>) => Promise<Jobs[Kind]["output"]>;
} = {
  solve,
  hold,
  assign,
  helpProve,
  exportTables: async (name) => exportTables(name),
  trace: async (input) => record(input),
  parse,
  mark,
  log,
  range,
  markClass,
  helpMark,
  listBoards,
  draw,
  readPicture: async ({ pixels, side, options }) => __readAndStraighten(pixels, side, options),
  measureTables: () => cache.storedBytes(),
  deleteTables(_, job) {
    job.retire();
    return cache.clear();
  },
};
