/** The puzzle's rules on the main thread: the quick wasm functions. Searches belong to the worker. */
import init, { goalBoard, parseText, plan, shuffle } from "../../pkg/tilestar.js";
import { wasmBytes } from "./wasm.ts";

const rules = { goalBoard, parseText, plan, shuffle };

export type Rules = typeof rules;

let loading: Promise<Rules> | undefined;

export function loadRules(): Promise<Rules> {
  loading ??= init({ module_or_path: wasmBytes() }).then(() => rules);
  return loading;
}
