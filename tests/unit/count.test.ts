import { expect, test } from "vitest";
import { solveWith } from "../../www/comparison/comparison.ts";
import { resolvePuzzle } from "../../www/setup/puzzle.ts";
import { readCount } from "../../www/text/format.ts";
import { ConventionSearch } from "../../www/views/check/count/convention-search.ts";
import * as rules from "./support.ts";

const { auditHeuristic, checkAnswer, goalBoard, progress, solve, solver } = rules;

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
