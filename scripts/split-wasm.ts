/**
 * Parts the wasm into what every visitor loads and what only some of Check's tabs need.
 *
 * Both parts are as long as the module. The first has the code of Check's functions filled with zeros, which is the
 * instruction `unreachable`, so it is a valid module by itself. The second has the code that the tabs need, and zeros
 * elsewhere. Runs of zeros compress to nearly nothing, and a bitwise or puts the two together.
 */
import binaryen from "binaryen";
import type { CHECK_TOOLS } from "../www/text/labels.ts";
import { bodies } from "./wasm-layout.ts";

export type Tab = keyof typeof CHECK_TOOLS;

/** How the names begin of the exports that a tab calls and no other view does. Calling any other of these traps. */
const TAB_EXPORTS: Record<Tab, string[]> = {
  moves: ["checkAnswer", "marking_"],
  count: ["countRange", "range"],
  heuristic: ["audit"],
  log: ["checkLog", "log"],
  class: ["class", "checkAnswer", "marking_", "countRange", "range"],
};
/** Only the build calls the catalogue. */
const LATER_EXPORTS = [...Object.values(TAB_EXPORTS).flat(), "catalogue"];

/** For each function that has code, in order, whether it can be reached without the exports that are left out. */
function reachability(wasm: Uint8Array): (leftOut: string[]) => boolean[] {
  const module = binaryen.readBinary(wasm);
  const [preamble = "", ...functions] = module.emitText().split(/^ \(func (?=\$)/m);
  module.dispose();
  const names = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = ""]) => name);
  const calls = new Map(
    functions.map((text) => [text.slice(0, text.search(/[\s)]/)), names(text, /(?:call|ref\.func) (\$[^\s)]+)/g)]),
  );
  // Whatever the preamble names is exported, or is in the table of functions that are called through a pointer.
  const entries = preamble.split("\n").filter((line) => /^ \((export|elem|start) /.test(line));
  return (leftOut) => {
    const roots = entries.filter((line) => !leftOut.some((name) => new RegExp(`export "(__)?${name}`).test(line)));
    // Tables and memories are numbered as functions are, so the `$0` before `func` must not keep function 0.
    const listed = roots.map((line) => line.split(/\((?:func|start) | func /)[1]).join("\n");
    const needed = new Set(names(listed, /(\$[^\s)]+)/g));
    for (const name of needed) for (const callee of calls.get(name) ?? []) needed.add(callee);
    return [...calls.keys()].map((name) => needed.has(name));
  };
}

export function splitWasm(wasm: Uint8Array): Record<"moduleFor" | "rest", (tabs: Tab[]) => Uint8Array> {
  const reach = reachability(wasm);
  const moduleFor = (tabs: Tab[]): Uint8Array => {
    const needed = reach(LATER_EXPORTS.filter((name) => !tabs.some((tab) => TAB_EXPORTS[tab].includes(name))));
    const module = Uint8Array.from(wasm);
    for (const [index, [start, end]] of bodies(wasm).entries()) {
      // The first zero declares no locals, and the last byte is the function's `end`.
      if (needed[index] === false) module.fill(0, start, end - 1);
    }
    return module;
  };
  const core = moduleFor([]);
  return { moduleFor, rest: (tabs) => moduleFor(tabs).map((byte, at) => byte ^ (core[at] ?? 0)) };
}
