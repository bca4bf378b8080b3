/** Which folder may import which. docs/architecture.md gives each one's job. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, test } from "vitest";

/** The files under a folder whose names end in `extension`, with `/` in their paths on every system. */
const sources = (folder: string, extension: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`);

describe("the page", () => {
  /** A part may import those in later rows, but none in its own row. */
  const LAYERS = [
    ["entries"],
    ["app"],
    ["views/solve", "views/steps", "views/compare", "views/check"],
    ["comparison"],
    ["forms"],
    ["setup"],
    ["board"],
    ["solver", "ui"],
    ["text"],
  ];
  const layerOf = (part: string): number => LAYERS.findIndex((layer) => layer.includes(part));
  const partOf = (file: string): string => file.match(/^www\/(views\/[^/]+|[^/]+)\//)?.[1] ?? "entries";

  function mayImport(from: string, to: string): boolean {
    if (from === to) return true;
    // The npm package must not pull in the page.
    if (from === "package") return to === "solver";
    return layerOf(to) > layerOf(from);
  }

  const files = sources("www", ".ts");
  const imports = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/\b(?:from|import)\s*\(?\s*"(\.[^"?]*)/g)]
      .map(([, path = ""]) => ({ file, target: posix.join(posix.dirname(file), path) }))
      .filter(({ target }) => target.startsWith("www/")),
  );

  test("every folder has a place in the order", () => {
    expect(new Set(files.map(partOf))).toEqual(new Set([...LAYERS.flat(), "package"]));
  });

  test("imports run one way, and no view imports another", () => {
    expect(imports).toContainEqual({ file: "www/solver/spawn.ts", target: "www/solver/worker/main.ts" });
    expect(imports.filter(({ file, target }) => !mayImport(partOf(file), partOf(target)))).toEqual([]);
  });
});

describe("the crate", () => {
  /** What each folder may import. The searches know nothing of text, so nothing below `solve` imports `reading`. */
  const ENGINE = ["search", "heuristic", "puzzle"];
  const MAY_IMPORT = {
    wasm: ["teaching", "picture", "solve", "reading", "text", ...ENGINE],
    teaching: ["solve", "reading", "text", ...ENGINE],
    picture: ["puzzle"],
    solve: ["reading", "text", ...ENGINE],
    reading: ["puzzle", "text"],
    search: ["heuristic", "puzzle"],
    heuristic: ["puzzle"],
    puzzle: [],
    text: [],
  };
  /** The files beside lib.rs, which any folder may import. */
  const SHARED = ["error", "memory", "names"];

  const imports = Object.keys(MAY_IMPORT).flatMap((from) =>
    sources(`src/${from}`, ".rs").flatMap((file) => {
      const code = readFileSync(file, "utf8").replaceAll(/\/\/.*/g, "");
      return [...code.matchAll(/\bcrate::(\w+|\{)/g)].map(([, to = ""]) => ({ file, from, to }));
    }),
  );

  test("every folder has a place in the order", () => {
    const folders = readdirSync("src", { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(new Set(folders.map(({ name }) => name))).toEqual(new Set([...Object.keys(MAY_IMPORT), "bin"]));
  });

  test("imports run one way", () => {
    expect(imports).toContainEqual({ file: "src/solve/run.rs", from: "solve", to: "search" });
    // A name that lib.rs exports hides its folder, so it is for those that may import every other folder of the library.
    const mayImport = ({ from, to }) =>
      to in MAY_IMPORT
        ? to === from || MAY_IMPORT[from].includes(to)
        : SHARED.includes(to) || ["wasm", "teaching"].includes(from);
    expect(imports.filter((each) => !mayImport(each))).toEqual([]);
  });
});
