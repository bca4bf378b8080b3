/** What the client and the worker say to each other. */
import type {
  Algorithm,
  Board,
  BoardInput,
  HeuristicName,
  LogVerdict,
  NamedGoal,
  Options,
  PictureOptions,
  PictureReading,
  SolveResult,
  TilestarError,
  Trace,
  TraceNode,
  Verdict,
} from "../../pkg/tilestar.js";
import type { BoardList, Source } from "./board-list.ts";
import type { ClassRequest, Gradebook, ListRequest } from "./class-protocol.ts";

/** The options of `solve`, less the heuristic functions that cannot be sent to a worker. */
export type WorkerOptions = Partial<Omit<Options, "heuristic">> & { heuristic?: HeuristicName };

/** The arguments of `solve`. */
export interface SolveRequest {
  start: BoardInput;
  goal?: NamedGoal | BoardInput | null;
  algo?: Algorithm | null;
  alpha?: number | null;
  options?: WorkerOptions | null;
  /** Whether the result alone is wanted, without the costs along its path. */
  omitsSteps?: boolean;
}

/** While a job has this `key`, another `solve` with it resumes that search, for the `timeLimitMs` that it gives. */
export interface KeyedRequest extends SolveRequest {
  key: number;
  /** Whether a slow search takes the large tables from the store. It never builds them for that. */
  mayLoad?: boolean;
}

/** A part of a proof, or one of a class's boards. Only the wasm looks inside a subproblem or a report. */
export interface Assigned {
  subproblem: object;
  /** The name of the large tables, if it needs them. */
  tables?: string;
}

export interface Solution {
  result: SolveResult;
  /** h and f, in pairs, for each board on the path. */
  stepCosts?: Float64Array;
  /** g for each. */
  pathCosts?: Float64Array;
}

/** A trace, with the figures that Step through needs and that the search itself never worked out. */
export interface SearchRecord extends Trace {
  /** Under costs, that of the path found. A search that ignores costs has it in no g. */
  pathCost?: number;
  /** By node: every child of those on a deepening search's last path, even if the search ended before trying it. */
  lastChildren: Map<number, Pick<TraceNode, "move" | "g" | "h">[]>;
}

/** A picture's reading, with the RGBA pixels of its board seen square on. */
export interface Straightened {
  reading: PictureReading;
  width: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** Each kind of job, with what it takes, what it reports on the way and what it gives. */
export interface Jobs {
  solve: { input: SolveRequest & Partial<KeyedRequest>; progress: SolveResult; output: Solution };
  /** Keeps the search that has this key, until it is stopped. */
  hold: { input: number; progress: never; output: undefined };
  /** Takes a helper's `report`, and waits for a subproblem to assign. It gives none once the work has gone. */
  assign: { input: { key: number; report?: object }; progress: undefined; output: Assigned | undefined };
  /** Searches a proof's subproblems for as long as they need these `tables`. It first reports once it has them. */
  helpProve: { input: { request: KeyedRequest; tables?: string }; progress: undefined; output: undefined };
  exportTables: { input: string; progress: never; output: Uint8Array | undefined };
  trace: {
    input: { request: SolveRequest; maxNodes: number };
    progress: never;
    output: { trace: SearchRecord; csv: string };
  };
  parse: { input: Source[]; progress: never; output: BoardList };
  mark: { input: { request: SolveRequest; moves: string }; progress: Verdict; output: Verdict };
  range: { input: SolveRequest; progress: undefined; output: { least: number; most: number } | undefined };
  /** Progress is from 0 to 1. Once stopped, it gives nothing. */
  log: { input: { request: SolveRequest; text: string }; progress: number; output: LogVerdict | undefined };
  /** Its progress is the fraction of the boards that is solved. */
  markClass: { input: ClassRequest; progress: number; output: Gradebook };
  /** Solves the boards that the marking with this key assigns. */
  helpMark: { input: KeyedRequest; progress: undefined; output: undefined };
  /** It gives lines of `name: board`, and cannot be stopped on the way. */
  listBoards: { input: ListRequest; progress: never; output: string };
  draw: { input: { goal: Board; depth: number; count: number; seed: number }; progress: never; output: Board[] };
  /** `side` is the most pixels each way. It cannot be stopped on the way. */
  readPicture: {
    input: { pixels: ImageData; side: number; options: Partial<PictureOptions> };
    progress: never;
    output: Straightened;
  };
  /** Both give the bytes of large tables that are then in the store. */
  measureTables: { input: undefined; progress: never; output: number };
  deleteTables: { input: undefined; progress: never; output: number };
}

export type JobKind = keyof Jobs;

/** The fields of a `TilestarError`, which would lose its own on the way out of a worker. */
export type ErrorFields = Pick<TilestarError, "message" | "code" | "argument" | "found">;

/** Whether the solver threw this for bad input. */
export const isRefusal = (error: unknown): error is TilestarError =>
  error instanceof Error && "code" in error && typeof error.code === "string";

export type ToWorker =
  | { type: "load"; wasm: WebAssembly.Module | ArrayBuffer }
  | { type: "start"; id: number; kind: JobKind; input: Jobs[JobKind]["input"] }
  | { type: "stop"; id: number }
  /** The output of a job that was called, or nothing if it failed. */
  | { type: "answer"; id: number; value: unknown };

export type FromWorker =
  | { type: "progress"; id: number; value: unknown }
  | { type: "done"; id: number; value: unknown }
  /** Asks for another job to be run, on the pool's first worker. */
  | { type: "call"; id: number; kind: JobKind; input: Jobs[JobKind]["input"] }
  /** Bad input. The worker is still sound. */
  | { type: "refused"; id: number; refusal: ErrorFields }
  /** It holds much memory that nothing uses. */
  | { type: "retire" }
  /** A panic or a refused allocation. The wasm's state cannot be trusted afterwards. */
  | { type: "crashed"; message: string };

/** Tables are handed on, and not copied. */
export const movable = (message: ToWorker | FromWorker): ArrayBuffer[] =>
  "value" in message && message.value instanceof Uint8Array ? [message.value.buffer as ArrayBuffer] : [];
