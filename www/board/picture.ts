import type { Board } from "../../pkg/tilestar.js";

/** A picture on the tiles. */
export interface Picture {
  /** The finished picture. */
  image: ImageBitmap;
  /** Which tile carries each of its pieces. */
  layout: Board;
  numbered: boolean;
}
