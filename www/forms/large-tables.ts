/** When the large tables are worth offering, and what they cost. */
import type { SolveResult } from "../../pkg/tilestar.js";

/** Nearly every random 4×4 is proven well within this. */
const DRAGS_AFTER_MS = 3000;

export const LARGE_TABLES_COST = "about half a minute and 700 MB of memory to build, once; 200 MB stored";

export const drags = (result?: SolveResult): boolean =>
  result !== undefined && !result.optimal && !result.building && result.stats.elapsedMs >= DRAGS_AFTER_MS;
