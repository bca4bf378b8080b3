/** The solver's rules that are plain data. The build writes them out, so that modules can read them as they load. */
import { CATALOGUE } from "../../pkg/catalogue.js";
import type { Algorithm, Duplicates, HeuristicName } from "../../pkg/tilestar.js";

interface Traits {
  /** The kind of steps that it takes. */
  method: (typeof CATALOGUE.algorithms)[Algorithm]["method"];
  /** Whether it goes by moves alone, whatever they cost. */
  ignoresCosts: boolean;
  /** Whether it keeps one board alone, and so may stop on a local minimum. */
  local: boolean;
  /** Whether it keeps little more than its present path. */
  memoryless: boolean;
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

/** A heuristic that is `perTile` can count the blank. */
export const HEURISTIC_TRAITS: Record<HeuristicName, { admissible: boolean; perTile: boolean }> = CATALOGUE.heuristics;

/** Names as courses spell them, each with ours. */
export const ALIASES: Record<string, Algorithm | HeuristicName> = CATALOGUE.aliases;

export const {
  defaultTextbookAlgorithm: DEFAULT_TEXTBOOK_ALGORITHM,
  defaultHeuristic: DEFAULT_HEURISTIC,
  options: OPTIONS,
  /** How the file names of this version's large tables begin. */
  tablesPrefix: TABLES_PREFIX,
} = CATALOGUE;

export const {
  side: MAX_SIDE,
  pictureSide: MAX_PICTURE_SIDE,
  /** Up to here `auto` sets out to prove a path shortest, so ending it early is giving up. */
  provableCells: PROVABLE_CELLS,
  auditedCells: MAX_AUDITED_CELLS,
  textBytes: MAX_TEXT_BYTES,
  logBytes: MAX_LOG_BYTES,
  classFiles: MAX_CLASS_FILES,
  classFileBytes: MAX_CLASS_FILE_BYTES,
  classBytes: MAX_CLASS_BYTES,
} = CATALOGUE.limits;
