import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkAnswer, initSync, parseText, solve, trace } from "../../pkg/tilestar.js";
import { splitWasm } from "../../scripts/split-wasm.ts";

test("the core solves, reads and traces by itself, and with the rest it is the whole module", () => {
  const whole = readFileSync("pkg/tilestar_bg.wasm");
  const { core, rest } = splitWasm(whole);
  expect(whole.equals(core.map((byte, at) => byte ^ rest[at]))).toBe(true);

  initSync({ module: core });
  expect(solve("867254301").length).toBe(31);
  expect(parseText("start = 413726058").entries[0].role).toBe("start");
  expect(trace(100, "182043765", null, "astar").trace.expansions).toHaveLength(9);
  expect(() => checkAnswer("413726058", null, "UURDDR")).toThrow(WebAssembly.RuntimeError);
}, 60_000);
