import type { Board } from "../../pkg/tilestar.js";

/** A picture on the tiles. */
export interface Picture {
  /** The finished picture. */
  image: ImageBitmap;
  /** Which tile carries each of its pieces. */
  layout: Board;
  numbered: boolean;
}

/** A copy of an image, or of one cell of it. Unlike a background image, a canvas needs nothing from a host's CSP. */
export function canvasOf(image: ImageBitmap, { rows, cols } = { rows: 1, cols: 1 }, cell = 0): HTMLCanvasElement {
  const [width, height] = [image.width / cols, image.height / rows];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, -(cell % cols) * width, -Math.floor(cell / cols) * height);
  return canvas;
}
