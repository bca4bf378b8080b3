/** Reads the public benchmark sets: tab-separated, with a header, the tiles in the second column. */
import { readFileSync } from "node:fs";

export interface DataBoard {
  id: string;
  tiles: number[];
  /** The published length. */
  length: number;
}

export function readDataSet(path: string): DataBoard[] {
  const lines = readFileSync(path, "utf8").trim().split(/\r?\n/).slice(1);
  return lines.map((line) => {
    const [id = "", tiles = "", length] = line.split("\t");
    return { id, tiles: tiles.split(" ").map(Number), length: Number(length) };
  });
}
