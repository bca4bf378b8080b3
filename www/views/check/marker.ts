import type { Context } from "../../setup/context.ts";
import type { Connection } from "../../solver/connection.ts";
import { wholeWasm } from "./wasm.ts";

/** The worker that runs Check's jobs. */
export const marker = (context: Context): Connection => context.markerWith(() => wholeWasm(context));
