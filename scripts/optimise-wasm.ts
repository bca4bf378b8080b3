import binaryen from "binaryen";

/** The functions of Rust's core that start a panic. Each of their many calls passes its own place in the source. */
const PANICS = /^core[[\]\w]*::(panicking::|[\w:]*(_fail|_failed|::panic_\w+)$)/;
/** In instructions. Larger functions compress better apart than inside their one caller. */
const MOST_INLINED = 30;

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

/** `wasm-opt -O3`, for a module that still has its functions' names. */
export function optimiseWasm(wasm: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(wasm);
  silencePanics(module);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setOneCallerInlineMaxSize(MOST_INLINED);
  module.optimize();
  const optimised = module.emitBinary();
  module.dispose();
  return optimised;
}
