/** Every export, with every wrong value in every place. */
import { expect, test } from "vitest";
import * as tilestar from "../support.ts";
import { boardsAtDepth, goalBoard, importTables, Search, shuffle, solve, thrownBy, trace } from "../support.ts";

const [START, GOAL, TABLES] = ["123405786", "123456780", "tables-v1-4x4-blank0"];
const revoked = Proxy.revocable([], {});
revoked.revoke();
const fail = () => {
  throw new Error("a trap of the caller's");
};
const WRONG = {
  undefined: undefined,
  null: null,
  NaN: Number.NaN,
  negative: -1,
  fraction: 2.5,
  huge: 2 ** 53,
  boolean: true,
  text: "nonsense",
  bigint: 3n,
  symbol: Symbol("wrong"),
  object: {},
  "bare object": Object.create(null),
  array: ["a"],
  function: fail,
  "data view": new DataView(new ArrayBuffer(4)),
  "revoked proxy": revoked.proxy,
  "throwing array": new Proxy([], { get: fail, ownKeys: fail }),
  "throwing object": new Proxy({}, { get: fail, ownKeys: fail }),
};

const using = (made, use = () => {}) => {
  try {
    use(made);
  } finally {
    made.free();
  }
};
const SOLVE = [START, GOAL, "astar", 1, {}];
const PICTURE = { width: 32, height: 32, data: new Uint8Array(4096) };
const CORNERS = [
  [0, 0],
  [32, 0],
  [32, 32],
  [0, 32],
];
const CALLS = {
  solve: SOLVE,
  plan: SOLVE,
  trace: [50, ...SOLVE],
  goalBoard: ["snail", 3, 3],
  shuffle: [GOAL, "easy", 1],
  boardsAtDepth: ["1230", 2, 1, 1],
  exportTables: [TABLES],
  importTables: [TABLES, new Uint8Array(8)],
  checkAnswer: [START, GOAL, "RD", {}],
  auditHeuristic: ["manhattan", "1230", {}],
  auditValues: ["1230,0", "1230"],
  auditBoards: ["1230"],
  checkLog: [START, GOAL, START, "astar", 1, {}],
  countRange: [START, GOAL, "astar", {}],
  parseBoards: [START, {}],
  parseEntries: [START, {}],
  parseText: [START, {}],
  readPicture: [PICTURE, { rows: 2, cols: 2, corners: CORNERS }],
  Search: SOLVE,
  Marking: [START, GOAL, "RD", {}],
};
const exports = { ...tilestar };
const call = (name, values) => (/^[A-Z]/.test(name) ? using(new exports[name](...values)) : exports[name](...values));

test("the table of calls lacks no export that takes an argument", () => {
  const others = ["default", "initSync", "dropLargeTables", "cases", "thrownBy", "solver", "progress"];
  const exported = Object.keys(tilestar).filter((name) => !name.startsWith("__") && !others.includes(name));
  expect(exported.sort()).toEqual(Object.keys(CALLS).sort());
});

test.each(Object.entries(CALLS))("%s takes a value or refuses it with a code", (name, sound) => {
  call(name, sound);
  for (const place of sound.keys()) {
    for (const [kind, value] of Object.entries(WRONG)) {
      try {
        call(name, sound.with(place, value));
      } catch (error) {
        expect(error.code, `${kind} as argument ${place}: ${error}`).toMatch(/^(bad-|too-large)/);
      }
    }
  }
});

test.each([
  ["a number as a difficulty", () => shuffle(GOAL, 7), "bad-option"],
  ["a size with no name", () => goalBoard(3, 3), "bad-option"],
  ["half a row", () => goalBoard("snail", 2.5, 3), "bad-option"],
  ["a size that wraps round", () => goalBoard("snail", 2 ** 32 + 3, 3), "too-large"],
  ["NaN as a depth", () => boardsAtDepth(GOAL, Number.NaN, 1, 1), "bad-option"],
  ["NaN as a seed", () => shuffle(GOAL, "easy", Number.NaN), "bad-option"],
  ["a negative cap", () => trace(-1, START), "bad-option"],
  ["NaN as a slice", () => using(new Search(START), (search) => search.advance(Number.NaN)), "bad-option"],
  ["rows that do not fit", () => solve({ rows: 2, cols: 3, tiles: [...GOAL].map(Number) }), "bad-board"],
  ["no bytes", () => importTables(TABLES, undefined), "bad-option"],
  ["options that throw", () => solve(START, GOAL, null, null, WRONG["throwing object"]), "bad-option"],
])("%s is refused, however often", (_, wrong, code) => {
  for (let time = 0; time < 2000; time++) expect(thrownBy(wrong).code).toBe(code);
  expect(solve(START).length).toBe(2);
});

test("a search that was freed throws, and harms nothing", () => {
  const search = new Search(START);
  search.free();
  for (let time = 0; time < 5000; time++) {
    for (const method of ["advance", "result", "stepCosts", "wantedTables"]) thrownBy(() => search[method](1));
  }
  expect(solve(START).length).toBe(2);
});

test("what has always served as a number still does", () => {
  expect(trace(10 / 3, START, GOAL, "bfs")).toEqual(trace(3, START, GOAL, "bfs"));
  expect(goalBoard("snail", "2", "3")).toEqual(goalBoard("snail", 2, 3));
  for (const seed of [2 ** 32 + 7, 7.9, "7"]) expect(shuffle(GOAL, "hard", seed)).toEqual(shuffle(GOAL, "hard", 7));
  expect(shuffle(GOAL, "hard", -1)).toEqual(shuffle(GOAL, "hard", 2 ** 32 - 1));
  expect(shuffle(GOAL, "hard")).toEqual(shuffle(GOAL, "hard", 0));
});

test("an infinite cap records the whole search", () => {
  const record = trace(Number.POSITIVE_INFINITY, START, GOAL, "bfs").trace;
  expect(record.truncated).toBe(false);
  expect(record.expansions).toHaveLength(solve(START, GOAL, "bfs").stats.expanded);
});
