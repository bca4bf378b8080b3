/** Places the pieces so that their seams cost little in all, by a beam search over the cells in reading order. */
import type { Shape } from "./grid.ts";

/** `costs[first][second]` is for `second` lying to the right of `first`, or below it. */
export type SeamCosts = Record<"across" | "down", number[][]>;

interface Beginning {
  order: number[];
  cost: number;
}

/** Gives the piece for each cell. `width` is how many partial pictures are kept from one cell to the next. */
export function assemble({ rows, cols }: Shape, { across, down }: SeamCosts, width: number): number[] {
  const count = rows * cols;
  let beam: Beginning[] = [{ order: [], cost: 0 }];
  for (let cell = 0; cell < count; cell++) {
    // Costs come first, in a flat array, so that only the few extensions that survive are ever built.
    const costs = new Float64Array(beam.length * count);
    beam.forEach(({ order, cost }, index) => {
      const fromLeft = cell % cols > 0 ? across[order[cell - 1] ?? 0] : undefined;
      const fromAbove = cell >= cols ? down[order[cell - cols] ?? 0] : undefined;
      for (let piece = 0; piece < count; piece++) {
        costs[index * count + piece] = cost + (fromLeft?.[piece] ?? 0) + (fromAbove?.[piece] ?? 0);
      }
      for (const piece of order) costs[index * count + piece] = Infinity;
    });
    const limit = costs.toSorted()[width] ?? Infinity;
    const next: Beginning[] = [];
    const keep = (wanted: (cost: number) => boolean): void =>
      costs.forEach((cost, at) => {
        if (next.length < width && wanted(cost))
          next.push({ order: [...(beam[Math.floor(at / count)]?.order ?? []), at % count], cost });
      });
    keep((cost) => cost < limit);
    // In a picture of one colour, everything ties.
    if (limit < Infinity) keep((cost) => cost === limit);
    beam = next;
  }
  return beam.reduce((best, each) => (each.cost < best.cost ? each : best)).order;
}
