/** Fetches the fonts and PyTorch into the user's cache, and trains the network that reads a tile's number. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pythonWith } from "../python.ts";
import { run } from "../shell.ts";
import { CACHE } from "../toolchain.ts";

const names = readFileSync("scripts/digits/fonts.txt", "utf8").replace(/#.*/g, "").trim().split(/\s+/);
const folder = join(CACHE, "fonts");
run("npm", "install", "--prefix", folder, "--ignore-scripts", ...names.map((name) => `@fontsource/${name}@5`));

const python = pythonWith("digits", "--requirement", "scripts/digits/requirements.txt");
run(
  python,
  "-B",
  "scripts/digits/train.py",
  join(folder, "node_modules/@fontsource"),
  "src/picture/numbers/weights.bin",
);
