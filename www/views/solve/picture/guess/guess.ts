/** Guesses the finished picture from a photo of the scrambled one. */
import { assemble, type SeamCosts } from "./assemble.ts";
import type { Grid, Pixels } from "./grid.ts";
import { cutPieces, findTwins } from "./pieces.ts";
import { seamCosts } from "./seams.ts";

/** Grid lines, bevels and corners that are a little out all spoil a piece's rim, so several trims are tried. */
const INSETS = [0, 1, 2, 3, 5];
const BEAM_WIDTH = 800;

export interface Guess {
  /** For each cell of the finished picture, the photo's cell that holds its piece. */
  order: number[];
  /** The photo's cells of two pieces that look alike. */
  twins?: [number, number];
}

/**
 * The lower, the more a picture's seams stand out. Pieces that already touch in the photo earn nothing: if the corners
 * are a little out, both sides of their seam are cut from the same piece, and match perfectly.
 */
function doubt(order: number[], cols: number, { across, down }: SeamCosts): number {
  const seam = (costs: number[][], cell: number, step: number): number => {
    const [first = 0, second = 0] = [order[cell - step], order[cell]];
    return second - first === step ? 0 : (costs[first]?.[second] ?? 0);
  };
  return order.reduce(
    (sum, _, cell) => sum + (cell % cols > 0 ? seam(across, cell, 1) : 0) + (cell >= cols ? seam(down, cell, cols) : 0),
    0,
  );
}

export async function guessPicture(photo: Pixels, grid: Grid, gap: number): Promise<Guess> {
  const pieces = cutPieces(photo, grid);
  let best = { order: pieces.map((_, cell) => cell), doubt: Infinity };
  for (const inset of INSETS) {
    // Lets the page draw and take input.
    await new Promise((resolve) => setTimeout(resolve));
    const costs = { across: seamCosts(pieces, gap, inset, "across"), down: seamCosts(pieces, gap, inset, "down") };
    const order = assemble(grid, costs, BEAM_WIDTH);
    const attempt = { order, doubt: doubt(order, grid.cols, costs) };
    if (attempt.doubt < best.doubt) best = attempt;
  }
  return { order: best.order, twins: findTwins(pieces, gap) };
}
