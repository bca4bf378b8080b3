import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { splitWasm, type Tab } from "../../scripts/split-wasm.ts";

const whole = readFileSync("pkg/tilestar_bg.wasm");
const { moduleFor, rest } = splitWasm(whole);
const core = moduleFor([]);

/** The glue keeps its first module, so each gets a new copy of it. */
async function apiOf(...tabs: Tab[]): Promise<typeof import("../../pkg/tilestar.js")> {
  vi.resetModules();
  const api = await import("../../pkg/tilestar.js");
  const part = rest(tabs);
  api.initSync({ module: core.map((byte, at) => byte | part[at]) });
  return api;
}

test("the core solves, reads and traces by itself", async () => {
  const { checkAnswer, parseText, solve, trace } = await apiOf();
  expect(solve("867254301").length).toBe(31);
  expect(parseText("start = 413726058").entries[0].role).toBe("start");
  expect(trace(100, "182043765", null, "astar").trace.expansions).toHaveLength(9);
  expect(() => checkAnswer("413726058", null, "UURDDR")).toThrow(WebAssembly.RuntimeError);
});

test("a tab's part adds its own exports, and not another tab's", async () => {
  const moves = await apiOf("moves");
  expect(moves.checkAnswer("413726058", null, "UURDDR").correct).toBe(true);
  expect(() => moves.countRange("618402735", "blank-first", "astar")).toThrow(WebAssembly.RuntimeError);
  const count = await apiOf("count");
  expect(count.countRange("618402735", "blank-first", "astar")).toMatchObject({ least: 306, most: 711 });
  expect(() => count.checkAnswer("413726058", null, "UURDDR")).toThrow(WebAssembly.RuntimeError);
});

test("every part puts back the module's own bytes, and no others", () => {
  const part = rest(["moves", "count", "heuristic", "log", "class"]);
  expect(part.every((byte, at) => byte === 0 || (byte ^ core[at]) === whole[at])).toBe(true);
});

test("a part may also be added to a module that has other tabs' code already", () => {
  const part = rest(["class"]);
  const joined = moduleFor(["moves", "heuristic"]).map((byte, at) => byte | part[at]);
  expect(Buffer.compare(joined, moduleFor(["moves", "heuristic", "class"]))).toBe(0);
});
