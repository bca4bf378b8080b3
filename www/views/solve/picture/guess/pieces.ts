/** The pieces as small squares of colour, for comparing. */
import { type Grid, type Pixels, straighten } from "./grid.ts";

export const SIDE = 64;

/** Brightness and two colour differences, which vary far more independently than red, green and blue do. */
export type Colour = [number, number, number];
export type Piece = (x: number, y: number) => Colour;

/** One for each cell, in reading order. */
export function cutPieces(photo: Pixels, grid: Grid): Piece[] {
  const { data, width } = straighten(photo, grid, SIDE);
  return Array.from({ length: grid.rows * grid.cols }, (_, cell) => (x, y) => {
    const at = 4 * ((Math.floor(cell / grid.cols) * SIDE + y) * width + (cell % grid.cols) * SIDE + x);
    const [red, green, blue] = [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
    return [(red + green + blue) / 3, (red - blue) / 2, (2 * green - red - blue) / 4];
  });
}

/** Pieces are compared in blocks: small enough to show a printed mark, and large enough to hide noise. */
const BLOCK = 4;
/** The most that any block may differ, in levels of 255, between pieces that look alike. */
const ALIKE = 12;

/** Leaves out the rim, where a grid line or a neighbour may show. */
function blocksOf(piece: Piece): Colour[] {
  const blocks: Colour[] = [];
  for (let top = BLOCK; top < SIDE - BLOCK; top += BLOCK) {
    for (let left = BLOCK; left < SIDE - BLOCK; left += BLOCK) {
      const colours = Array.from({ length: BLOCK ** 2 }, (_, at) =>
        piece(left + (at % BLOCK), top + Math.floor(at / BLOCK)),
      );
      blocks.push(
        [0, 1, 2].map(
          (channel) => colours.reduce((sum, colour) => sum + (colour[channel] ?? 0), 0) / BLOCK ** 2,
        ) as Colour,
      );
    }
  }
  return blocks;
}

/** The cells of the two pieces that are hardest to tell apart, if they look alike. */
export function findTwins(pieces: Piece[], gap: number): [number, number] | undefined {
  const blocks = pieces.map(blocksOf);
  let twins: [number, number] | undefined;
  let least = ALIKE;
  blocks.forEach((ours, first) => {
    blocks.slice(0, first).forEach((theirs, second) => {
      const differences = ours.map(([a, b, c], at) => {
        const [x, y, z] = theirs[at] as Colour;
        return Math.hypot(a - x, b - y, c - z);
      });
      const difference = Math.max(...differences);
      if (difference < least && first !== gap && second !== gap) [least, twins] = [difference, [second, first]];
    });
  });
  return twins;
}
