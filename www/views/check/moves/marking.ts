/** A verdict on a student's moves, in words and as moments on the board. */
import type { Board, Notation, Verdict } from "../../../../pkg/tilestar.js";
import { blankOf, DIRECTION_WORDS, type Direction, describeMove } from "../../../board/board.ts";
import { Playback } from "../../../board/playback.ts";
import { count, plural } from "../../../text/format.ts";
import type { Outcome } from "../../../text/outcome.ts";

const NOTATION_MEANINGS: Record<Notation, string> = {
  blank: "the ways that the blank goes",
  tile: "the ways that the tiles go",
  numbers: "the numbers of the tiles that move",
};

/** Something to see on the board. */
export interface Moment {
  /** For a button that shows it. */
  label: string;
  text: string;
  caption: string;
  position: number;
  marked?: number;
}

function againstShortest({ shortest, lowerBound }: Verdict): string {
  if (shortest !== null) return `The shortest path has ${plural(shortest, "move")}.`;
  return `The shortest path could not be proven in time; none is shorter than ${count(lowerBound)}.`;
}

export function describeVerdict(verdict: Verdict, isSolvable: boolean): Outcome {
  const { reachesGoal, length, firstIllegalMove, shortest } = verdict;
  const written = `${plural(length, "move")}, read as ${NOTATION_MEANINGS[verdict.notation]}.`;
  if (firstIllegalMove !== null) return { headline: `Move ${count(firstIllegalMove)} is illegal`, detail: written };
  if (!reachesGoal) {
    const detail = isSolvable
      ? `${written} ${shortest === null ? "" : againstShortest(verdict)}`
      : `${written} No moves can.`;
    return { headline: "These moves do not reach the goal", detail };
  }
  if (length === shortest) return { headline: "Correct, and the shortest possible", detail: written };
  return {
    headline:
      shortest === null
        ? "Correct: it reaches the goal"
        : `It reaches the goal, ${plural(length - shortest, "move")} over the shortest`,
    detail: `${written} ${againstShortest(verdict)}`,
  };
}

/** Why the illegal move cannot be made, and the tile or the blank to point at. */
function obstacle({ notation, illegalMove }: Verdict, { tiles }: Board): { why: string; marked: number } {
  const way = DIRECTION_WORDS[illegalMove as Direction];
  if (notation === "blank") return { why: `the blank cannot go ${way}`, marked: 0 };
  if (notation === "tile") return { why: `no tile can slide ${way}`, marked: 0 };
  const tile = Number(illegalMove);
  if (tile === 0 || tile >= tiles.length) return { why: `the tiles are numbered 1 to ${tiles.length - 1}`, marked: 0 };
  return { why: `tile ${tile} is not next to the blank`, marked: tile };
}

/** With the one that matters most first. */
export function momentsOf(verdict: Verdict, start: Board, goal: Board): Moment[] {
  const { firstIllegalMove, firstWastedMove, reachesGoal, shortest } = verdict;
  const playback = new Playback(start, verdict.moves);
  const end = playback.length;
  const moments: Moment[] = [];
  if (firstIllegalMove !== null) {
    const { why, marked } = obstacle(verdict, start);
    const move = `move ${count(firstIllegalMove)}`;
    const text = `At ${move}, ${why}.`;
    moments.push({ label: `Show ${move}`, text, caption: `Before ${move}: ${why}`, position: end, marked });
  } else if (!reachesGoal) {
    const astray = playback.boardAt(end).tiles.filter((tile, cell) => tile !== 0 && tile !== goal.tiles[cell]).length;
    const text = `Every move is legal, but the path ends with ${plural(astray, "tile")} out of place.`;
    moments.push({ label: "Show the end", text, caption: "Where your moves end", position: end });
  }
  const wasted = firstWastedMove === null ? undefined : playback.moves[firstWastedMove - 1];
  if (firstWastedMove !== null && wasted && shortest !== null) {
    const position = firstWastedMove - 1;
    const before = playback.boardAt(position);
    const slide = describeMove(before, wasted).toLowerCase();
    const left = shortest - position;
    moments.push({
      label: `Show move ${count(firstWastedMove)}`,
      text: `Move ${count(firstWastedMove)} (${slide}) is the first to waste ground: the goal was ${plural(left, "move")} away before it, and ${count(left + 1)} after.`,
      caption: `Before move ${count(firstWastedMove)}: ${slide}`,
      position,
      marked: playback.boardAt(firstWastedMove).tiles[blankOf(before)],
    });
  }
  return moments;
}
