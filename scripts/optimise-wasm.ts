import binaryen from "binaryen";

/** Rust's reports of a bad index or a division by zero. Each of their many calls passes its own place in the source. */
const CHECK_REPORTS = /^core\b.*(panic_bounds_check|slice_index_fail|slice_error_fail|len_mismatch_fail|panic_const)/;
/** In instructions. Larger functions compress better apart than inside their one caller. */
const MOST_INLINED = 30;

/** Makes those checks trap with no message, so that the optimiser drops the arguments. Every check is still made. */
function silenceChecks(module: binaryen.Module): void {
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  for (const { name, params, results } of functions.filter(({ name }) => CHECK_REPORTS.test(name))) {
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
}

/** `wasm-opt -O3`, for a module that still has its functions' names. */
export function optimiseWasm(wasm: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(wasm);
  silenceChecks(module);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setOneCallerInlineMaxSize(MOST_INLINED);
  module.optimize();
  const optimised = module.emitBinary();
  module.dispose();
  return optimised;
}
