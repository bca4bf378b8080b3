/** A board on its way in, cell by cell, with no DOM. */
import type { Board } from "../../../../pkg/tilestar.js";
import { sameBoard } from "../../../board/board.ts";

/** More tiles than this along a side would not fit a phone's keypad. */
export const MOST_SIDE = 8;

/** What a picture was read as, and which of its doubtful cells nobody has confirmed. */
export interface ReadNumbers {
  board: Board;
  doubtful: number[];
}

export class Entry {
  /** The cell that the next tile goes in. A complete board has none until one is picked. */
  cursor?: number;
  /** Digits that may yet become a longer number. */
  digits = "";
  /** The last number, if it is no tile or is in another cell. */
  refused?: number;

  constructor(
    readonly rows: number,
    readonly cols: number,
    public goal = goalWithGapAt(rows, cols, rows * cols - 1),
    private given: (number | null)[] = Array(rows * cols).fill(null),
    public read: ReadNumbers | null = null,
  ) {
    this.advance(0);
  }

  /** The inverse of `toString`. */
  static from(text: string): Entry {
    return new Entry(...(JSON.parse(text) as ConstructorParameters<typeof Entry>));
  }

  /** The entry once a start, a goal or both have been pasted, unless they are too large for the grid. */
  static pasted(entered: string | undefined, start?: Board, goal?: Board): Entry | undefined {
    const { rows = 0, cols = 0 } = start ?? goal ?? {};
    if (Math.max(rows, cols) > MOST_SIDE) return undefined;
    const before = entered ? Entry.from(entered) : undefined;
    const kept = before?.rows === rows && before.cols === cols ? before : undefined;
    return new Entry(rows, cols, goal ?? kept?.goal, start?.tiles ?? kept?.given);
  }

  toString(): string {
    return JSON.stringify([this.rows, this.cols, this.goal, this.given, this.read]);
  }

  /** The tiles so far. When one cell is left, it holds the one tile that is. */
  get cells(): (number | null)[] {
    const [last, ...others] = [...this.given.keys()].filter((tile) => !this.given.includes(tile));
    return others.length > 0 ? this.given : this.given.map((tile) => tile ?? last ?? null);
  }

  get board(): Board | undefined {
    const tiles = this.cells.filter((tile) => tile !== null);
    return tiles.length === this.given.length ? { rows: this.rows, cols: this.cols, tiles } : undefined;
  }

  /** The cell that has the focus. Only one is a stop for Tab; the arrow keys reach the others. */
  get focused(): number {
    return this.cursor ?? this.doubtful[0] ?? this.given.length - 1;
  }

  get doubtful(): number[] {
    return this.read?.doubtful ?? [];
  }

  /** Whether this is just what a picture was read as, with nothing in doubt. */
  get isVouchedFor(): boolean {
    const { read, board } = this;
    return read !== null && board !== undefined && read.doubtful.length === 0 && sameBoard(read.board, board);
  }

  get isEmpty(): boolean {
    return this.given.every((tile) => tile === null);
  }

  /** A tile that is in the grid can only be moved to a cell that is being corrected, so that a slip cannot take it. */
  accepts(tile: number): boolean {
    if (this.cursor === undefined || tile >= this.given.length) return false;
    return this.cells[this.cursor] !== null || !this.cells.includes(tile);
  }

  pick(cell: number): void {
    this.cursor = cell;
    this.digits = "";
    this.refused = undefined;
  }

  /** Puts a tile at the cursor. If it was elsewhere, the two change places. */
  place(tile: number): void {
    const { cursor, cells } = this;
    this.digits = "";
    if (cursor === undefined) return;
    this.refused = this.accepts(tile) ? undefined : tile;
    if (this.refused !== undefined) return;
    this.given = cells.map((other, cell) =>
      cell === cursor ? tile : other === tile ? (cells[cursor] ?? null) : other,
    );
    // If the tile came from the only other doubtful cell, that is settled too.
    const others = this.doubtful.filter((cell) => cell !== cursor);
    this.read &&= { ...this.read, doubtful: others.every((cell) => cells[cell] === tile) ? [] : others };
    this.advance(cursor);
  }

  /** A number goes in as soon as no further digit could make a tile of it. */
  type(digit: string): void {
    const tile = Number(this.digits + digit);
    if (this.cursor !== undefined && tile > 0 && tile * 10 < this.given.length)
      [this.digits, this.refused] = [String(tile), undefined];
    else this.place(tile);
  }

  /** A key of the keypad, which comes after any number that is still being typed. */
  press(tile: number): void {
    this.endNumber();
    this.place(tile);
  }

  endNumber(): void {
    if (this.digits) this.place(Number(this.digits));
  }

  /** Takes back a half-typed number, else the tile at the cursor, else the one before it. */
  erase(): void {
    const from = this.cursor ?? this.given.length - 1;
    const cell = this.digits ? from : this.given.findLastIndex((tile, place) => place <= from && tile !== null);
    if (cell < 0) return;
    if (!this.digits) this.given = this.given.with(cell, null);
    this.pick(cell);
  }

  private advance(from: number): void {
    const { cells } = this;
    this.cursor = [cells.indexOf(null, from), cells.indexOf(null)].find((cell) => cell >= 0);
  }
}

/** The tiles in reading order, with the gap in this cell. */
export function goalWithGapAt(rows: number, cols: number, gap: number): Board {
  const tiles = Array.from({ length: rows * cols }, (_, cell) => (cell === gap ? 0 : cell < gap ? cell + 1 : cell));
  return { rows, cols, tiles };
}
