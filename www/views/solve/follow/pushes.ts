/** A solution as a hand makes it: a run of moves in one line is one push. */
import type { Board } from "../../../../pkg/tilestar.js";
import { blankOf, DIRECTION_WORDS, type Direction, OPPOSITE, stepOf } from "../../../board/board.ts";
import type { Playback } from "../../../board/playback.ts";
import { plural } from "../../../text/format.ts";

export interface Push {
  /** From the gap outwards, so the last is the one under the thumb. */
  tiles: number[];
  /** The way that the tiles go, which is against the blank's. */
  way: Direction;
  /** The moves made once it is done. */
  end: number;
}

/** The push that comes after this many moves. It may be the rest of a run that was begun a tile at a time. */
export function pushAt(playback: Playback, step: number): Push | undefined {
  const { moves } = playback;
  const move = moves[step];
  if (!move) return undefined;
  let end = step;
  while (moves[end] === move) end++;
  const board: Board = playback.boardAt(step);
  const [blank, stride] = [blankOf(board), stepOf(move, board.cols)];
  const tiles = Array.from({ length: end - step }, (_, index) => board.tiles[blank + stride * (index + 1)] ?? 0);
  return { tiles, way: OPPOSITE[move], end };
}

export function pushesFrom(playback: Playback, step: number, most: number): Push[] {
  const push = most > 0 ? pushAt(playback, step) : undefined;
  return push ? [push, ...pushesFrom(playback, push.end, most - 1)] : [];
}

/** The number of moves made before each push. */
export const pushStarts = ({ moves }: Playback): number[] =>
  [...moves.keys()].filter((step) => moves[step] !== moves[step - 1]);

/** "9 left", or "9, 10 and 11 left". A long run goes by the tile to push, and pieces without numbers are only counted. */
export function describePush({ tiles, way }: Push, numbered: boolean): string {
  const direction = DIRECTION_WORDS[way];
  if (!numbered) return `${plural(tiles.length, "piece")} ${direction}`;
  if (tiles.length > 3) return `${tiles.at(-1)} ${direction} (${tiles.length} tiles)`;
  return `${new Intl.ListFormat("en-GB").format(tiles.map(String))} ${direction}`;
}
