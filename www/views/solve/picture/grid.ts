/** The grid that is drawn over a photo, which may have been taken at a slant. */
import type { Board } from "../../../../pkg/tilestar.js";

export type Shape = Pick<Board, "rows" | "cols">;
/** In fractions of the width and the height. */
export type Point = [x: number, y: number];
/** Clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

export interface Grid extends Shape {
  corners: Corners;
}

export const WHOLE: Corners = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** Whether the outline turns clockwise at every corner. No view of a rectangle does otherwise. */
export function isConvex(corners: Corners): boolean {
  return corners.every(([x, y], index) => {
    const [[beforeX, beforeY], [afterX, afterY]] = [corners.at(index - 1), corners.at(index - 3)] as [Point, Point];
    return (x - beforeX) * (afterY - y) - (y - beforeY) * (afterX - x) > 1e-3;
  });
}

/** The projective map from the unit square to the corners. Unlike a bilinear one, it makes far cells smaller. */
export function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): (u: number, v: number) => Point {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return [
      (x0 + (x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v) / depth,
      (y0 + (y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v) / depth,
    ];
  };
}
