import { guard } from "lit/directives/guard.js";
import type { Board } from "../../pkg/tilestar.js";

/** A picture on the tiles. */
export interface Picture {
  /** The finished picture. */
  image: ImageBitmap;
  /** Which tile carries each of its pieces. */
  layout: Board;
  numbered: boolean;
}

/** A piece's width over its height. */
export const aspectOf = ({ image, layout }: Picture): number =>
  image.width / layout.cols / (image.height / layout.rows);

/** A copy of an image, or of one cell of it. Unlike a background image, a canvas needs nothing from a host's CSP. */
export function canvasOf(image: ImageBitmap, { rows, cols } = { rows: 1, cols: 1 }, cell = 0): HTMLCanvasElement {
  const [width, height] = [image.width / cols, image.height / rows];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, -(cell % cols) * width, -Math.floor(cell / cols) * height);
  return canvas;
}

/** An image for a template, drawn once. */
export const imageOf = (image: ImageBitmap, label: string): unknown =>
  guard([image], () => {
    const canvas = canvasOf(image);
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", label);
    return canvas;
  });
