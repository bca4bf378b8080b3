/** The solver's rules that are plain data. The build writes them out, so they are known before the wasm has loaded. */
import { CATALOGUE } from "../../pkg/catalogue.js";
import type { Algorithm, Duplicates } from "../../pkg/tilestar.js";

interface Traits {
  /** Whether its steps are fixed by the conventions, so that they can be traced and counted. */
  textbook: boolean;
  deepens: boolean;
  /** Whether the chosen heuristic guides it. */
  informed: boolean;
  /** Whether alpha weighs that heuristic. */
  weighted: boolean;
  /** The rules that it can follow. */
  duplicates: readonly Duplicates[];
}

export const TRAITS: Record<Algorithm, Traits> = CATALOGUE.algorithms;

export const {
  defaultTextbookAlgorithm: DEFAULT_TEXTBOOK_ALGORITHM,
  defaultHeuristic: DEFAULT_HEURISTIC,
  options: OPTIONS,
  /** How the file names of this version's large tables begin. */
  tablesPrefix: TABLES_PREFIX,
} = CATALOGUE;

export const {
  side: MAX_SIDE,
  /** Up to here `auto` sets out to prove a path shortest, so ending it early is giving up. */
  provableCells: PROVABLE_CELLS,
  auditedCells: MAX_AUDITED_CELLS,
  textBytes: MAX_TEXT_BYTES,
  logBytes: MAX_LOG_BYTES,
} = CATALOGUE.limits;
