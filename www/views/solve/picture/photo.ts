/** Opens an image file, and cuts pictures from it. Bitmaps and canvases need nothing from a host's CSP. */
import type { Board } from "../../../../pkg/tilestar.js";
import type { Picture } from "../../../board/picture.ts";
import type { Shape } from "./grid.ts";

/** Enough for a puzzle that fills a third of a photo, and little enough for a phone to hold. */
const MAX_PHOTO_SIDE = 1800;
/** The longer side of the picture on the tiles. */
export const PICTURE_SIDE = 960;

export interface Photo {
  canvas: HTMLCanvasElement;
  pixels: ImageData;
}

/** Whole pixels, so that no piece bleeds into the next. */
const pieceSide = ({ rows, cols }: Shape): number => Math.floor(PICTURE_SIDE / Math.max(rows, cols));

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("The browser has no room for the picture.");
  pen.imageSmoothingQuality = "high";
  // What is transparent would otherwise be read as black.
  pen.fillStyle = "#ffffff";
  pen.fillRect(0, 0, width, height);
  return pen;
}

/** The browser turns the image upright, as its EXIF data asks. Rejects a file that it cannot decode. */
export async function openPhoto(file: File): Promise<Photo> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, MAX_PHOTO_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const pen = blankCanvas(width, height);
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  return { canvas: pen.canvas, pixels: pen.getImageData(0, 0, width, height) };
}

/** The largest part of the photo's centre that has the board's shape. */
export function centreCrop({ canvas }: Photo, shape: Shape): Promise<ImageBitmap> {
  const [width, height] = [shape.cols * pieceSide(shape), shape.rows * pieceSide(shape)];
  const scale = Math.max(width / canvas.width, height / canvas.height);
  const [fullWidth, fullHeight] = [canvas.width * scale, canvas.height * scale];
  const pen = blankCanvas(width, height);
  pen.drawImage(canvas, (width - fullWidth) / 2, (height - fullHeight) / 2, fullWidth, fullHeight);
  return createImageBitmap(pen.canvas);
}

/** The picture with each piece where `board` has its tile. */
export function rearrange({ image, layout }: Picture, { rows, cols, tiles }: Board): Promise<ImageBitmap> {
  const [width, height] = [image.width / cols, image.height / rows];
  const place = (cell: number) => [(cell % cols) * width, Math.floor(cell / cols) * height, width, height] as const;
  const pen = blankCanvas(image.width, image.height);
  for (const [cell, tile] of tiles.entries())
    pen.drawImage(image, ...place(layout.tiles.indexOf(tile)), ...place(cell));
  return createImageBitmap(pen.canvas);
}
