/** Boards as the page handles them: moving tiles for display, and printing. */
import type { Board } from "../../pkg/tilestar.js";

/** The way the blank moves. */
export type Direction = "U" | "D" | "L" | "R";

export const OPPOSITE: Record<Direction, Direction> = { U: "D", D: "U", L: "R", R: "L" };
export const DIRECTION_WORDS: Record<Direction, string> = { U: "up", D: "down", L: "left", R: "right" };

export const ARROWS: Record<string, Direction> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

export const directions = (moves: string): Direction[] => [...moves] as Direction[];
export const blankOf = (board: Board): number => board.tiles.indexOf(0);
export const shapeOf = ({ rows, cols }: Board): string => `${rows}×${cols}`;

export function stepOf(direction: Direction, cols: number): number {
  return { U: -cols, D: cols, L: -1, R: 1 }[direction];
}

export function sameBoard(first: Board, second: Board): boolean {
  return (
    first.cols === second.cols &&
    first.rows === second.rows &&
    first.tiles.every((tile, cell) => tile === second.tiles[cell])
  );
}

export function rowsOf({ rows, cols, tiles }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
}

/** `1 2 3/4 5 6/7 8 0` */
export function boardText(board: Board, separator = " "): string {
  return rowsOf(board)
    .map((row) => row.join(separator))
    .join("/");
}

export function swapCells(board: Board, first: number, second: number): Board {
  const { tiles } = board;
  return { ...board, tiles: tiles.with(first, tiles[second] ?? 0).with(second, tiles[first] ?? 0) };
}

export const swapTiles = (board: Board, [first = 0, second = 0]: number[]): Board =>
  swapCells(board, board.tiles.indexOf(first), board.tiles.indexOf(second));

/** The cell one step from `cell`, unless that is off the board. */
export function neighbour(
  { rows, cols }: Pick<Board, "rows" | "cols">,
  cell: number,
  direction: Direction,
): number | undefined {
  const onBoard = { U: cell >= cols, D: cell < (rows - 1) * cols, L: cell % cols > 0, R: cell % cols < cols - 1 };
  return onBoard[direction] ? cell + stepOf(direction, cols) : undefined;
}

/** The board after a legal move. */
export function slide(board: Board, direction: Direction): Board {
  const blank = blankOf(board);
  return swapCells(board, blank, blank + stepOf(direction, board.cols));
}

/** The moves that bring the blank to a cell in its row or column; none for any other cell. */
export function movesTo(board: Board, cell: number): Direction[] {
  const blank = blankOf(board);
  const down = Math.floor(cell / board.cols) - Math.floor(blank / board.cols);
  const right = (cell % board.cols) - (blank % board.cols);
  if (down !== 0 && right !== 0) return [];
  const direction = down === 0 ? (right > 0 ? "R" : "L") : down > 0 ? "D" : "U";
  return Array<Direction>(Math.abs(down + right)).fill(direction);
}

/** "Tile 5 left", for a move about to be made on `board`. */
export function describeMove(board: Board, direction: Direction): string {
  return `Tile ${board.tiles[blankOf(board) + stepOf(direction, board.cols)]} ${DIRECTION_WORDS[OPPOSITE[direction]]}`;
}
