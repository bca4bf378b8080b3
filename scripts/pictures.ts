/** Opens pictures in Node, and the set of real ones: `pictures.tsv`, with its files in `pictures/`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tsvParse } from "d3-dsv";
import sharp from "sharp";
import type { PictureOptions, PictureReading } from "../pkg/tilestar.js";

/** RGBA, row by row, as in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface LabelledPicture {
  /** The kind of picture, which is how its file's name begins. */
  group: string;
  name: string;
  pixels: Pixels;
  tiles: number[];
  /** What a person could say of it with the rings. */
  marking: Required<Pick<PictureOptions, "rows" | "cols" | "corners">>;
}

export async function pixelsOf(image: ReturnType<typeof sharp>): Promise<Pixels> {
  const { data, info } = await image.toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const isRight = ({ board }: PictureReading, { tiles, marking }: LabelledPicture): boolean =>
  board.cols === marking.cols && board.tiles.join() === tiles.join();

export function realPictures(folder: string): Promise<LabelledPicture[]> {
  const rows = tsvParse(readFileSync(join(folder, "pictures.tsv"), "utf8"));
  return Promise.all(
    rows.map(async ({ file = "", rows, cols, tiles = "", corners = "" }) => ({
      group: file.replace(/-\d.*/, ""),
      name: file,
      pixels: await pixelsOf(sharp(join(folder, "pictures", file))),
      tiles: tiles.split(/[ /]/).map(Number),
      marking: {
        rows: Number(rows),
        cols: Number(cols),
        corners: corners.split(" ").map((corner) => corner.split(",").map(Number)) as PictureReading["corners"],
      },
    })),
  );
}
