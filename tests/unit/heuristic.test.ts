import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { STARTER_CODE } from "../../www/views/check/heuristic/starters.ts";
import { DEFINITION, definitionScript, functionIn } from "../../www/views/check/sandbox/student-code.ts";
import * as rules from "./support.ts";

const { auditHeuristic, checkAnswer, goalBoard, progress, solve, solver } = rules;
const GOAL = goalBoard("blank-last", 3, 3);

function load(code) {
  const estimate = functionIn(runInNewContext(`${definitionScript(code)};${DEFINITION}`, { Math }), GOAL.tiles, 3);
  return (tiles) => estimate(tiles, GOAL.tiles, 3);
}

test.each([
  "function heuristic(tiles) { return tiles[0]; }",
  "function mine(tiles) { const first = () => tiles[0]; return first(); } // const other = 1",
  "// first tile\n(tiles) => tiles[0]",
  "tiles => tiles[0];",
  "function (tiles) { return tiles[0] }",
  "const goal = [1]; const helper = () => 0; const h = (tiles) => tiles[0] + helper();",
  "export default function (tiles) { return tiles[0]; }",
  "return tiles[0];",
])("the function is found in: %s", (code) => {
  expect(load(code)([7, 1, 2, 3, 4, 5, 6, 8, 0])).toBe(7);
});

test("no function, or several, is explained", () => {
  expect(() => load("const three = 3;")).toThrow("there is no function");
  expect(() => load("function first() {}\nfunction second() {}")).toThrow("first, second");
});

test("the sound starting points equal the built-in heuristics", () => {
  for (const name of ["misplaced", "manhattan"]) {
    const counts = (heuristic) => solve("867254301", null, "greedy", 1, { heuristic }).stats.generated;
    expect(counts(load(STARTER_CODE[name]))).toBe(counts(name));
  }
});

test("the classic mistakes overestimate where they are known to", () => {
  expect(auditHeuristic(load(STARTER_CODE["blank-counted"]), "blank-last").overestimates).toBe(4650);
  expect(load(STARTER_CODE["pairwise-conflict"])([8, 7, 0, 6, 5, 4, 3, 2, 1])).toBe(28);
}, 60_000);
