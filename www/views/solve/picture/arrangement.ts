/**
 * A guess at the finished picture, as boards. Until the guess is settled, each tile keeps the number that it was read
 * with, and so its piece, through every swap.
 */
import type { Board, PictureReading } from "../../../../pkg/tilestar.js";
import { blankOf, type Direction, swapTiles } from "../../../board/board.ts";
import * as rules from "../../../solver/rules.ts";

export interface Arrangement {
  photographed: Board;
  finished: Board;
  /** The tiles that the reader was unsure of, and that nobody has moved since. */
  doubtful: number[];
  /** Two tiles that look alike. */
  twins?: number[];
  /** Whether the reader vouches for the picture as it stands, or the user has. */
  isSure: boolean;
  /** What `checked` found, if anything. */
  finding?: "swapped" | "unreachable";
}

const tilesAt = ({ tiles }: Board, cells: number[]): number[] => cells.map((cell) => tiles[cell] ?? 0);

export function arrangementOf({ board, goal, doubtful, twins }: PictureReading): Arrangement {
  return {
    photographed: board,
    finished: goal ?? board,
    doubtful: tilesAt(board, doubtful),
    twins: twins ? tilesAt(board, twins) : undefined,
    isSure: doubtful.length === 0,
  };
}

/** There is no verdict yet, since every second swap on the way to the right picture is out of reach. */
export function rearranged(arrangement: Arrangement, finished: Board): Arrangement {
  const hasStayed = (tile: number): boolean => finished.tiles[arrangement.finished.tiles.indexOf(tile)] === tile;
  return {
    ...arrangement,
    finished,
    doubtful: arrangement.doubtful.filter(hasStayed),
    isSure: false,
    finding: undefined,
  };
}

/** Every row or column moves one place, and the last comes round to be the first. */
export function shifted(board: Board, way: Direction): Board {
  const { rows, cols, tiles } = board;
  const [up, left] = { U: [1, 0], D: [rows - 1, 0], L: [0, 1], R: [0, cols - 1] }[way] as [number, number];
  const source = (cell: number): number => ((Math.floor(cell / cols) + up) % rows) * cols + ((cell + left) % cols);
  return { ...board, tiles: tilesAt(board, [...tiles.keys()].map(source)) };
}

/** Two tiles to lift out and swap, if sliding cannot reach the picture. */
export const repairOf = ({ photographed, finished }: Arrangement): number[] | undefined =>
  rules.plan(photographed, finished).mending?.swap;

/** Any one swap of two tiles turns an unreachable picture into a reachable one, and a swap of look-alikes hardly shows. */
export function checked(arrangement: Arrangement): Arrangement {
  const { finished, twins } = arrangement;
  if (!repairOf(arrangement)) return { ...arrangement, finding: undefined };
  if (!twins) return { ...arrangement, finding: "unreachable" };
  return { ...arrangement, finished: swapTiles(finished, twins), finding: "swapped" };
}

/** Once the user has lifted out and swapped the two pieces that `repairOf` names, if any. */
export function repaired(arrangement: Arrangement): Arrangement {
  return {
    ...arrangement,
    photographed: swapTiles(arrangement.photographed, repairOf(arrangement) ?? []),
    finding: undefined,
  };
}

/** The puzzle to solve, with its tiles numbered in the finished picture's reading order. */
export function renumbered({ photographed, finished }: Arrangement): { start: Board; goal: Board } {
  const names = finished.tiles.toSpliced(blankOf(finished), 1);
  const renumber = (board: Board): Board => ({ ...board, tiles: board.tiles.map((tile) => names.indexOf(tile) + 1) });
  return { start: renumber(photographed), goal: renumber(finished) };
}
