import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { solveWith } from "../../www/comparison/comparison.ts";
import { resolvePuzzle } from "../../www/setup/puzzle.ts";
import { readCount } from "../../www/text/format.ts";
import { ConventionSearch } from "../../www/views/check/count/convention-search.ts";
import { STARTER_CODE } from "../../www/views/check/heuristic/starters.ts";
import { describeVerdict, momentsOf } from "../../www/views/check/moves/marking.ts";
import { DEFINITION, definitionScript, functionIn } from "../../www/views/check/sandbox/student-code.ts";
import * as rules from "./support.ts";

const { auditHeuristic, checkAnswer, goalBoard, progress, solve, solver } = rules;
const GOAL = goalBoard("blank-last", 3, 3);

async function searchConventions(setup, claim, counter?) {
  const search = new ConventionSearch(rules, resolvePuzzle(rules, { view: "check", ...setup }), claim, counter);
  await search.run(solveWith(solver), progress());
  return search;
}

test("Columbia's 696 is explained by fifo ties and keep-first", async () => {
  const search = await searchConventions({ start: "618402735", goal: "blank-first" }, 696, "expanded");
  expect(search.combinations).toHaveLength(576);
  expect(search.explanations()).toMatchObject([
    { count: 696, presets: ["columbia"], choices: { tieBreak: ["fifo"], duplicates: ["keep-first"] } },
  ]);
});

test("Princeton's 10 enqueued is explained, and every listed combination gives what it says", async () => {
  const explanations = (await searchConventions({ start: "013425786" }, 10)).explanations();
  expect(explanations.filter(({ presets }) => presets.includes("princeton")).map(({ rule }) => rule.counter)).toContain(
    "enqueued",
  );
  for (const { choices, rule } of explanations) {
    const combinations = Object.entries(choices).reduce(
      (all, [key, values]) => all.flatMap((others) => values.map((value) => ({ ...others, [key]: value }))),
      [{}],
    );
    for (const each of combinations) expect(rule.of(solve("013425786", null, "astar", 1, each).stats, each)).toBe(10);
  }
});

test("Korf's count for his board 79 is generated plus the start, in his move order", async () => {
  const setup = { start: "0 1 9 7/11 13 5 3/14 12 4 2/8 6 10 15", goal: "blank-first", algo: "idastar" };
  const [best] = (await searchConventions(setup, 540_860, "generated")).explanations();
  expect(best).toMatchObject({ count: 540_860, presets: ["korf"], rule: { twist: "counting the start" } });
}, 60_000);

test("a count that nothing gives gets the nearest", async () => {
  const [nearest] = (await searchConventions({ start: "182043765" }, 2, "expanded")).explanations();
  // A path of 9 moves expands 9 nodes at least.
  expect(nearest).toMatchObject({ count: 8, rule: { twist: "not counting the start" } });
});

test("counts are read with their thousands grouped, but a fraction is not a count", () => {
  expect(["54,094", " 54 094 ", "54.094", "54094"].map(readCount)).toEqual(Array(4).fill(54_094));
  expect(["", "6.5", "-3", "1e3", "many"].map(readCount)).toEqual(Array(5).fill(undefined));
});

test.each([
  ["UURDDR", "Correct, and the shortest possible", []],
  ["UUUR", "Move 3 is illegal", [{ position: 2, marked: 0, text: "At move 3, the blank cannot go up." }]],
  ["7 D, 4 L", "Move 2 is illegal", [{ marked: 4, text: "At move 2, tile 4 can only slide down." }]],
  ["7 U, 4 L", "Move 2 is illegal", [{ text: "At move 2, the blank must go up to move tile 4." }]],
  ["unsolvable", "This board can be solved", []],
  ["7 4 8", "Move 3 is illegal", [{ position: 2, marked: 8 }]],
  [
    "UUR",
    "These moves do not reach the goal",
    [{ position: 3, text: expect.stringContaining("3 tiles out of place") }],
  ],
  ["UURRLDDR", "It reaches the goal, with 2 extra moves", [{ position: 3, marked: 3 }]],
])("the moves %s are described and placed", (moves, headline, moments) => {
  const verdict = checkAnswer("413726058", null, moves);
  expect(describeVerdict(verdict, true).headline).toBe(headline);
  expect(momentsOf(verdict, rules.plan("413726058").start, GOAL)).toMatchObject(moments);
});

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
