/** What the page and a sandbox say to each other. */
import type { Audit, Board, SolveResult } from "../../../../pkg/tilestar.js";
import type { SolveRequest } from "../../../solver/protocol.ts";

/** The one thing that such a worker does with the student's function. */
export interface SandboxJobs {
  audit: { input: { goal: Board }; output: Audit };
  solve: { input: { goal: Board; request: SolveRequest }; output: SolveResult };
}

export type SandboxJobKind = keyof SandboxJobs;
export type SandboxJob = { [Kind in SandboxJobKind]: { kind: Kind } & SandboxJobs[Kind]["input"] }[SandboxJobKind];

export interface ToSandbox {
  wasm: ArrayBuffer;
  job: SandboxJob;
}

export type FromSandbox =
  /** Sent before the student's code first runs, and then for as long as it keeps returning. */
  { type: "alive"; calls: number } | { type: "done"; value: unknown } | { type: "failed"; message: string };
