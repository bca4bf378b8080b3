/** What the page and a disposable worker say to each other. */
import type { Audit, Board, SolveResult } from "../../../../pkg/tilestar.js";
import type { SolveRequest } from "../../../solver/protocol.ts";

/** The one thing that such a worker does with the student's function. */
export interface Tasks {
  audit: { input: { goal: Board }; output: Audit };
  solve: { input: { goal: Board; request: SolveRequest }; output: SolveResult };
}

export type TaskKind = keyof Tasks;
export type Task = { [Kind in TaskKind]: { kind: Kind } & Tasks[Kind]["input"] }[TaskKind];

export interface ToDisposable {
  wasm: ArrayBuffer;
  task: Task;
}

export type FromDisposable =
  /** Sent before the student's code first runs, and then for as long as it keeps returning. */
  { type: "alive"; calls: number } | { type: "done"; value: unknown } | { type: "failed"; message: string };
