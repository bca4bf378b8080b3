import type { Board, Notation } from "../../../../pkg/tilestar.js";
import { blankOf, type Direction, directions, neighbour, OPPOSITE } from "../../../board/board.ts";
import { Playback } from "../../../board/playback.ts";

const LENGTH = 6;

/** A few legal moves from `start`. They take no account of the goal, so that they give no exercise's answer away. */
export function exampleMoves(start: Board, notation: Notation = "blank"): string {
  const moves: Direction[] = [];
  let blank = blankOf(start);
  while (moves.length < LENGTH) {
    const isOpen = (way: Direction): boolean =>
      OPPOSITE[way] !== moves.at(-1) && neighbour(start, blank, way) !== undefined;
    // Every cell has two neighbours, so one way is always open.
    const way = directions("RULD").find(isOpen) ?? "R";
    blank = neighbour(start, blank, way) ?? blank;
    moves.push(way);
  }
  return new Playback(start, moves.join("")).spell(notation);
}
