import binaryen from "binaryen";
import { constants } from "./wasm-layout.ts";

/** The functions of Rust's core that start a panic. Each of their many calls passes its own place in the source. */
const PANICS = /^core[[\]\w]*::(panicking::|[\w:]*(_fail|_failed|::panic_\w+)$)/;
/** In instructions. Larger functions compress better apart than inside their one caller. */
const MOST_INLINED = 30;
const LOCATION_BYTES = 16;
const SOURCE_PATH = /^[ -~]*src[/\\][ -~]+\.rs\0$/;

/** Makes a panic trap with no message, so that the optimiser drops its arguments. Every check is still made. */
function silencePanics(module: binaryen.Module): void {
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  for (const { name, params, results } of functions.filter(({ name }) => PANICS.test(name))) {
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
}

/**
 * Blanks the places in the source that those panics were given, since the optimiser cannot drop data. Each is four words:
 * the address and length of a path that ends in `.rs` and a zero, a line and a column. All are made to name one letter.
 */
function withoutLocations(wasm: Uint8Array): Uint8Array {
  const [bytes, { address, span }] = [Buffer.from(wasm), constants(wasm)];
  const [before, after] = [Buffer.from(wasm.subarray(...span)), bytes.subarray(...span)];
  let blank: Uint8Array | undefined;
  for (let at = 0; at + LOCATION_BYTES <= before.length; at += 4) {
    const [start, length] = [before.readUInt32LE(at) - address, before.readUInt32LE(at + 4)];
    if (start < 0 || length > 1000 || !SOURCE_PATH.test(before.toString("latin1", start, start + length + 1))) continue;
    // The linker may have merged a short constant with the path's end.
    after.fill("_", start, start + length - ".rs".length);
    blank ??= new Uint8Array(Uint32Array.of(address + start, 1, 1, 1).buffer);
    after.set(blank, at);
  }
  return bytes;
}

/** `wasm-opt -O3`, for a module that still has its functions' names. */
export function optimiseWasm(wasm: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(withoutLocations(wasm));
  silencePanics(module);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setOneCallerInlineMaxSize(MOST_INLINED);
  module.optimize();
  // Functions of one module, and copies of one generic, compress better side by side.
  module.runPasses(["reorder-functions-by-name"]);
  const optimised = module.emitBinary();
  module.dispose();
  return optimised;
}
