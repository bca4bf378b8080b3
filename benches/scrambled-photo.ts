/** Makes the screenshot of a scrambled picture puzzle, for the benchmark and the tests. */
import type { Pixels, Shape } from "../www/views/solve/picture/guess/grid.ts";

export interface Scrambled {
  screenshot: Pixels;
  /** The cell that is empty. */
  gap: number;
  /** For each cell of the finished picture, the screenshot's cell that holds its piece. */
  order: number[];
}

/** What happens to the `share` of a piece at each of its edges: it is cut away, or painted over as a grid line. */
export interface Damage {
  share: number;
  painted?: boolean;
}

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Any piece may be the missing one, and any arrangement may come up, whether or not it can be solved. */
export function scramble(photo: Pixels, { rows, cols }: Shape, { share, painted }: Damage, seed: number): Scrambled {
  const random = seeded(seed);
  const order = Array.from({ length: rows * cols }, (_, cell) => ({ cell, key: random() }))
    .sort((first, second) => first.key - second.key)
    .map(({ cell }) => cell);
  const gap = Math.floor(random() * order.length);
  const [fullWidth, fullHeight] = [Math.floor(photo.width / cols), Math.floor(photo.height / rows)];
  const [lostX, lostY] = [Math.round(share * fullWidth), Math.round(share * fullHeight)];
  const [keptWidth, keptHeight] = [fullWidth - 2 * lostX, fullHeight - 2 * lostY];
  const [cellWidth, cellHeight] = painted ? [fullWidth, fullHeight] : [keptWidth, keptHeight];
  const [width, height] = [cols * cellWidth, rows * cellHeight];
  const data = new Uint8ClampedArray(width * height * 4).map((_, at) => (at % 4 === 3 ? 255 : 40));
  order.forEach((cell, home) => {
    if (cell === gap) return;
    const [fromX, fromY] = [(home % cols) * fullWidth + lostX, Math.floor(home / cols) * fullHeight + lostY];
    const toX = (cell % cols) * cellWidth + (painted ? lostX : 0);
    const toY = Math.floor(cell / cols) * cellHeight + (painted ? lostY : 0);
    for (let y = 0; y < keptHeight; y++) {
      const from = 4 * ((fromY + y) * photo.width + fromX);
      data.set(photo.data.subarray(from, from + 4 * keptWidth), 4 * ((toY + y) * width + toX));
    }
  });
  return { screenshot: { width, height, data }, gap, order };
}
