/**
 * Parts the wasm into what every visitor loads and what only the Check view needs.
 *
 * Both parts are as long as the module. The first has the code of Check's functions filled with zeros, which is the
 * instruction `unreachable`, so it is a valid module by itself. The second is the difference, byte by byte. Runs of zeros
 * compress to nearly nothing, and an exclusive or of the two gives the module back.
 */
import binaryen from "binaryen";

/** The exports that only the Check view calls, and the one that only the build does. */
const LATER_EXPORTS =
  /^(checkAnswer|auditHeuristic|marking_\w+|countRange|checkLog|(__)?(audit|range|log|class)\w+|__catalogue)$/;
const CODE_SECTION = 10;
const HEADER_BYTES = 8;

/** For each function that has code, in order, whether anything but the later exports can reach it. */
function neededAtOnce(wasm: Uint8Array): boolean[] {
  const module = binaryen.readBinary(wasm);
  const [preamble = "", ...functions] = module.emitText().split(/^ \(func (?=\$)/m);
  module.dispose();
  const names = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = ""]) => name);
  const calls = new Map(
    functions.map((text) => [text.slice(0, text.search(/[\s)]/)), names(text, /(?:call|ref\.func) (\$[^\s)]+)/g)]),
  );
  // Whatever the preamble names is exported, or is in the table of functions that are called through a pointer.
  const isLater = (line: string): boolean => LATER_EXPORTS.test(/\(export "(.*?)"/.exec(line)?.[1] ?? "");
  const roots = preamble.split("\n").filter((line) => /^ \((export|elem|start) /.test(line) && !isLater(line));
  // Tables and memories are numbered as functions are, so the `$0` before `func` must not keep function 0.
  const listed = roots.map((line) => line.split(/\((?:func|start) | func /)[1]).join("\n");
  const needed = new Set(names(listed, /(\$[^\s)]+)/g));
  for (const name of needed) for (const callee of calls.get(name) ?? []) needed.add(callee);
  return [...calls.keys()].map((name) => needed.has(name));
}

/** Where each function's code starts and ends. */
function bodies(wasm: Uint8Array): [number, number][] {
  let at = HEADER_BYTES;
  const leb128 = (): number => {
    const byte = wasm[at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * leb128();
  };
  const sized = (): [number, number] => {
    const size = leb128();
    at += size;
    return [at - size, at];
  };
  while (wasm[at++] !== CODE_SECTION) sized();
  leb128();
  return Array.from({ length: leb128() }, sized);
}

export function splitWasm(wasm: Uint8Array): { core: Uint8Array; rest: Uint8Array } {
  const [core, needed] = [Uint8Array.from(wasm), neededAtOnce(wasm)];
  for (const [index, [start, end]] of bodies(wasm).entries()) {
    // The first zero declares no locals, and the last byte is the function's `end`.
    if (needed[index] === false) core.fill(0, start, end - 1);
  }
  return { core, rest: core.map((byte, at) => byte ^ (wasm[at] ?? 0)) };
}
