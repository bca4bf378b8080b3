import type { Board } from "../../../pkg/tilestar.js";
import { type Direction, OPPOSITE, slide } from "../../board/board.ts";

/** The moves that a player has made, and the rest of a solution that their hints come from. */
export class Game {
  /** A run of tiles slid by one click is one turn, and is undone as one. */
  private readonly turns: Direction[][] = [];
  /** Hints follow one path while the player does, so that they cannot lead in a circle. */
  private advice: Direction[] = [];

  constructor(public board: Board) {}

  get moves(): number {
    return this.turns.reduce((sum, turn) => sum + turn.length, 0);
  }

  get hint(): Direction | undefined {
    return this.advice[0];
  }

  advise(path: Direction[]): void {
    this.advice = path;
  }

  play(turn: Direction[]): void {
    this.turns.push(turn);
    this.apply(turn);
  }

  /** Takes back the last turn, and returns the moves that did so. */
  undo(): Direction[] {
    const moves = (this.turns.pop() ?? []).map((direction) => OPPOSITE[direction]).reverse();
    this.apply(moves);
    return moves;
  }

  private apply(moves: Direction[]): void {
    this.board = moves.reduce(slide, this.board);
    this.advice = moves.every((move, index) => move === this.advice[index]) ? this.advice.slice(moves.length) : [];
  }
}
