/** Checks the built wasm against the public data sets, in a folder that is not part of the project. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync, readPicture, solve } from "../../pkg/tilestar.js";
import { readDataSet } from "../data-sets.ts";
import { isRight, realPictures } from "../pictures.ts";

const folder = process.argv[2] ?? "";
initSync({ module: readFileSync("pkg/tilestar_bg.wasm") });

let passed = 0;
let failed = 0;

function check(name: string, holds: boolean): void {
  if (holds) passed++;
  else console.error(`FAILED (${++failed}): ${name}`);
}

for (const { id, tiles, length } of readDataSet(join(folder, "data/korf100.tsv"))) {
  const result = solve(tiles, "blank-first");
  check(`Korf ${id} is proven at its published length`, result.optimal && result.length === length);
}

// These take the large tables, which the unit tests are too quick to build.
for (const { id, tiles, length } of readDataSet(join(folder, "data/hardest15.tsv"))) {
  const result = solve(tiles, "blank-first", "auto", 1, { tables: "large" });
  check(`80-move board ${id} is proven`, result.optimal && result.length === length);
}

// The first boards are proven with the standard tables. One of the rest asks for the large ones, which prove all after it.
for (const { id, tiles, length } of readDataSet(join(folder, "data/pushes15.tsv"))) {
  const result = solve(tiles, "blank-first", "auto", 1, { cost: "pushes", tables: "large" });
  check(`Korf ${id} is proven at its fewest pushes`, result.optimal && result.pushes === length);
}

// Two of the easiest 5×5 boards are proven, and the rest must lie within their bounds. The benchmark proves two more.
for (const { id, tiles, length } of readDataSet(join(folder, "data/korf_felner24.tsv"))) {
  const timeLimitMs = ["38", "40"].includes(id) ? Infinity : 200;
  const result = solve(tiles, "blank-first", "auto", 1, { tables: "large", timeLimitMs });
  const holds = result.lowerBound <= length && length <= (result.length ?? 0);
  check(`Korf and Felner's ${id} is within its bounds`, holds && (result.optimal || timeLimitMs < Infinity));
}

for (const picture of await realPictures(join(folder, "data"))) {
  for (const [way, options] of Object.entries({ untouched: {}, marked: picture.marking })) {
    const reading = readPicture(picture.pixels, options);
    const isExcused = reading.kind === "pieces" && reading.doubtful.length > 0;
    check(
      `${picture.name}, ${way}, is read rightly or else is a doubted guess`,
      isRight(reading, picture) || isExcused,
    );
  }
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
