import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync, plan, solve, trace } from "../../pkg/tilestar.js";
import { narrate } from "../../www/views/steps/narration.ts";
import { pseudocode, rolesAt } from "../../www/views/steps/pseudocode.ts";
import { Timeline } from "../../www/views/steps/timeline.ts";

initSync({ module: readFileSync("pkg/tilestar_bg.wasm") });

const homework = { heuristic: "misplaced", moveOrder: "UDLR", tieBreak: "fifo" };
const record = (...call) => new Timeline(trace(20_000, ...call).trace);

test.each(["bfs", "dfs", "ids", "ucs", "greedy", "astar", "idastar"])("%s replays the same either way", (algo) => {
  const call = ["283164705", "snail", algo, 1, { ...homework, depthLimit: 7 }];
  const [timeline, settings, { stats }] = [record(...call), plan(...call), solve(...call)];
  const picture = (step) => ({
    states: timeline.nodes.map((_, id) => timeline.stateAt(id, step)),
    frontier: timeline.frontierAt(step),
    words: narrate(settings, timeline, step),
  });
  const steps = Array.from({ length: timeline.length + 1 }, (_, step) => step);
  const forwards = steps.map(picture);
  expect(steps.toReversed().map(picture).toReversed()).toEqual(forwards);

  const { expanded, generated, enqueued } = stats;
  expect(timeline.countsAt(timeline.length)).toEqual({ expanded, generated, enqueued });
  const roles = pseudocode(settings, timeline).map((line) => line.role);
  for (const step of steps) {
    expect(roles).toEqual(expect.arrayContaining([...rolesAt(timeline, step)]));
    if (!timeline.deepens && step < timeline.length)
      expect(forwards[step].frontier[0]).toBe(timeline.expandedAt(step + 1));
  }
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
