import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { auditHeuristic, checkAnswer, initSync } from "../../pkg/tilestar.js";

initSync({ module: readFileSync("pkg/tilestar_bg.wasm") });

test("checkAnswer gives nulls for what does not apply, and a code for bad moves", () => {
  const verdict = { reachesGoal: true, length: 6, notation: "tile", firstIllegalMove: null, shortest: 6 };
  expect(checkAnswer("413726058", null, "D2LU2L")).toMatchObject(verdict);
  for (const moves of ["sideways", 7]) {
    expect(() => checkAnswer("413726058", null, moves)).toThrow(expect.objectContaining({ code: "bad-moves" }));
  }
});

test("auditHeuristic takes a name or a function", () => {
  expect(auditHeuristic("linear-conflict", "1 2 3/4 5 0")).toMatchObject({
    boards: 360,
    admissible: true,
    counterexample: null,
  });
  expect(auditHeuristic(() => 1, "1 2/3 0")).toMatchObject({ boards: 12, overestimates: 1, mean: 1 });
  expect(() => auditHeuristic("manhattan", "1 2 3 4 5/6 7 8 9 0")).toThrow(
    expect.objectContaining({ code: "too-large" }),
  );
});
