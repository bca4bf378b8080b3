import type { Context } from "../../setup/context.ts";
import type { Connection } from "../../solver/connection.ts";
import { wholeWasm } from "./wasm.ts";

/** The worker that runs the jobs of this script's tabs. */
export const marker = (context: Context): Connection => context.markerWith(wholeWasm);
