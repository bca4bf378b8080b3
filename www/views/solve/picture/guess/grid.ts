/** Finds the pieces of a puzzle in a photo that may have been taken at a slant. */
import type { Board } from "../../../../../pkg/tilestar.js";

/** RGBA, row by row, as in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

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

/** Each pixel of a straightened grid is the mean of this many samples, each way. */
const SAMPLES = 2;

/** The grid seen square on, with every cell `side` pixels each way, whatever its shape in the photo. */
export function straighten(photo: Pixels, { corners, rows, cols }: Grid, side: number): Pixels {
  const project = perspective(corners);
  const [width, height] = [cols * side, rows * side];
  const data = new Uint8ClampedArray(width * height * 4);
  const within = (fraction: number, size: number): number =>
    Math.max(0, Math.min(size - 1, Math.floor(fraction * size)));
  for (let pixel = 0; pixel < width * height; pixel++) {
    let [red, green, blue] = [0, 0, 0];
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const point = project(
        ((pixel % width) + ((sample % SAMPLES) + 0.5) / SAMPLES) / width,
        (Math.floor(pixel / width) + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES) / height,
      );
      const from = 4 * (within(point[1], photo.height) * photo.width + within(point[0], photo.width));
      red += photo.data[from] ?? 0;
      green += photo.data[from + 1] ?? 0;
      blue += photo.data[from + 2] ?? 0;
    }
    data[4 * pixel] = red / SAMPLES ** 2;
    data[4 * pixel + 1] = green / SAMPLES ** 2;
    data[4 * pixel + 2] = blue / SAMPLES ** 2;
    data[4 * pixel + 3] = 255;
  }
  return { width, height, data };
}
