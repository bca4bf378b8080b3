import type { Board } from "../../pkg/tilestar.js";
import { TABLES_PREFIX } from "./catalogue.ts";

/** The cell that stands for each kind of place for the blank: in a corner, on an edge, or inside. */
const BLANKS = [0, 1, 5];

/** The name of the large tables for a 4×4 goal. The solver tells it only to a search that may build them. */
export function largeTablesName({ tiles }: Board): string {
  const blank = tiles.indexOf(0);
  const innerLines = [blank % 4, Math.floor(blank / 4)].filter((line) => line === 1 || line === 2);
  return `${TABLES_PREFIX}4x4-blank${BLANKS[innerLines.length]}`;
}
