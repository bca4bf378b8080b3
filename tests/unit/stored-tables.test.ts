import { afterEach, expect, test, vi } from "vitest";
import { jobs } from "../../www/solver/worker/jobs.ts";
import { TableCache } from "../../www/solver/worker/table-cache.ts";
import { Search } from "./support.ts";

const HARDEST = "15 10 8 12/11 14 9 13/2 6 5 1/3 7 4 0";

afterEach(() => vi.restoreAllMocks());

test.each([
  ["blank-last", 0],
  ["blank-first", 0],
  ["1 2 3 4/5 6 7 8/0 9 10 11/12 13 14 15", 1],
  ["1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15", 1],
  ["snail", 5],
])("the large tables for %s have their released name", (goal, blank) => {
  expect(new Search(HARDEST, goal).__largeTables()).toBe(`tables-v1-4x4-blank${blank}`);
});

test.each([true, false])(
  "a slow search tries the store once, and begins again only if it loads (%s)",
  async (loads) => {
    const load = vi.spyOn(TableCache.prototype, "load").mockResolvedValue(loads);
    const free = vi.spyOn(Search.prototype, "free");
    let pausesSince = 0;
    const pause = async () => load.mock.calls.length === 0 || ++pausesSince < 3;
    const request = { start: HARDEST, goal: "blank-first", mayLoad: true };
    const { result } = await jobs.solve(request, { sliceMs: () => 10, pause, retire() {} });
    expect(load.mock.calls).toEqual([["tables-v1-4x4-blank0"]]);
    expect(free).toHaveBeenCalledTimes(loads ? 2 : 1);
    expect(result.building?.tables).not.toBe("large");
  },
);
