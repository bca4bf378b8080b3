import { readFileSync } from "node:fs";
import { csvParse } from "d3-dsv";
import { expect, test } from "vitest";
import { initSync, plan, solve, trace } from "../../pkg/tilestar.js";
import { boardText } from "../../www/board/board.ts";
import { narrate } from "../../www/views/steps/narration.ts";
import { pseudocode, rolesAt } from "../../www/views/steps/pseudocode.ts";
import { Timeline } from "../../www/views/steps/timeline.ts";

initSync({ module: readFileSync("pkg/tilestar_bg.wasm") });

const homework = { heuristic: "misplaced", moveOrder: "UDLR", tieBreak: "fifo" };
const record = (...call) => new Timeline(trace(20_000, ...call).trace);

// The timeline works each step out from the nodes alone. The solver's own row for that step says what it should find.
test.each(["bfs", "dfs", "ids", "ucs", "greedy", "astar", "idastar"])("%s shows each step as it was run", (algo) => {
  const call = ["283164705", "snail", algo, 1, { ...homework, depthLimit: 7 }];
  const [timeline, settings, { stats, length }] = [record(...call), plan(...call), solve(...call)];
  const rows = csvParse(trace(20_000, ...call).csv);
  const roles = pseudocode(settings, timeline).map((line) => line.role);
  const inState = (state, step) => [...timeline.nodes.keys()].filter((id) => timeline.stateAt(id, step) === state);
  expect(rows).toHaveLength(stats.expanded);

  for (const [before, row] of rows.entries()) {
    const step = before + 1;
    const { choice, children } = narrate(settings, timeline, step);
    expect(choice).toContain(`${row.board} is expanded because`);
    expect(roles).toEqual(expect.arrayContaining([...rolesAt(timeline, step)]));
    if (!timeline.deepens) {
      expect(boardText(timeline.board(timeline.frontierAt(before)[0]))).toBe(row.board);
      expect(children).toHaveLength(Number(row.children));
    }
    // At the last step the solution is shown over the other states.
    if (step === rows.length) break;
    expect(inState("current", step).map((id) => boardText(timeline.board(id)))).toEqual([row.board]);
    expect(inState("expanded", step)).toHaveLength(before);
    expect(inState("path", step)).toEqual([]);
    expect(timeline.frontierAt(step)).toHaveLength(Number(row.frontier));
    if (!timeline.deepens) expect(new Set(inState("frontier", step))).toEqual(new Set(timeline.frontierAt(step)));
  }

  const { expanded, generated, enqueued } = stats;
  expect(timeline.countsAt(timeline.length)).toEqual({ expanded, generated, enqueued });
  expect(inState("path", timeline.length)).toHaveLength(length + 1);
});

test("a step names the rule that broke its tie, and what became of each child", () => {
  const call = ["283164705", "snail", "astar", 1, homework];
  const { choice, children } = narrate(plan(...call), record(...call), 3);
  expect(choice).toBe("2 0 3/1 8 4/7 6 5 is expanded because it ties at f = 5, and ties go to the oldest (FIFO).");
  expect(children).toEqual([
    "Blank down: dropped, reached before with g = 1.",
    "Blank left: joins the frontier with f = 5.",
    "Blank right: joins the frontier with f = 7.",
  ]);
});
