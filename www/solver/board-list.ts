/** The boards read from one text. They are packed, since 200,000 objects would stall the page as they left the worker. */
import type { Board } from "../../pkg/tilestar.js";

const MAX_FAULTS_KEPT = 100;

interface Entry {
  line: number;
  board?: Board;
  error?: string;
}

export interface BoardList {
  lines: Uint32Array;
  widths: Uint8Array;
  /** Where each board's tiles end. */
  ends: Uint32Array;
  tiles: Uint16Array;
  /** The first few faults, each naming its line. */
  faults: string[];
  faultCount: number;
}

export function packEntries(entries: Entry[]): BoardList {
  const sound = entries.filter((entry): entry is Entry & { board: Board } => Boolean(entry.board));
  const ends = new Uint32Array(sound.length);
  const tiles = new Uint16Array(sound.reduce((total, { board }) => total + board.tiles.length, 0));
  for (const [index, { board }] of sound.entries()) {
    const start = ends[index - 1] ?? 0;
    tiles.set(board.tiles, start);
    ends[index] = start + board.tiles.length;
  }
  return {
    lines: Uint32Array.from(sound, ({ line }) => line),
    widths: Uint8Array.from(sound, ({ board }) => board.cols),
    ends,
    tiles,
    faults: entries
      .filter(({ board }) => !board)
      .slice(0, MAX_FAULTS_KEPT)
      .map(({ error = "" }) => error),
    faultCount: entries.length - sound.length,
  };
}

export function boardAt({ widths, ends, tiles }: BoardList, index: number): Board {
  const own = [...tiles.subarray(ends[index - 1] ?? 0, ends[index])];
  const cols = widths[index] ?? 1;
  return { rows: own.length / cols, cols, tiles: own };
}
