/** `tilestar` in Node, whose `fetch` cannot read the `file:` address that wasm-pack's `init` defaults to. */
import initFrom from "../../pkg/tilestar.js";
import { readWasm } from "./node-wasm.ts";

export * from "../../pkg/tilestar.js";

const init: typeof initFrom = (source) => initFrom(source ?? { module_or_path: readWasm() });

export default init;
