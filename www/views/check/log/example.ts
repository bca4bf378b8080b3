import type { Setup } from "../../../setup/setup.ts";

/** It brings its own puzzle, so that it has a fault to show and gives no exercise away. */
export const EXAMPLE_SETUP: Setup = {
  start: "4,1,3/7,6,8/5,0,2",
  goal: undefined,
  algo: "astar",
  heuristic: "manhattan",
  alpha: undefined,
  weight: undefined,
  cost: undefined,
  countBlank: undefined,
};

/** From a program that is meant to be A*, but orders its heap by h alone. */
export const EXAMPLE_LOG = `[4, 1, 3, 7, 6, 8, 5, 0, 2] g=0 h=11
[4, 1, 3, 7, 6, 8, 0, 5, 2] g=1 h=10
[4, 1, 3, 0, 6, 8, 7, 5, 2] g=2 h=9
[0, 1, 3, 4, 6, 8, 7, 5, 2] g=3 h=8
[1, 0, 3, 4, 6, 8, 7, 5, 2] g=4 h=7
[1, 3, 0, 4, 6, 8, 7, 5, 2] g=5 h=8
[1, 6, 3, 4, 0, 8, 7, 5, 2] g=5 h=8
[1, 6, 3, 4, 5, 8, 7, 0, 2] g=6 h=7
[1, 6, 3, 4, 5, 8, 7, 2, 0] g=7 h=6
[1, 6, 3, 4, 5, 0, 7, 2, 8] g=8 h=5
[1, 6, 0, 4, 5, 3, 7, 2, 8] g=9 h=6
[1, 0, 6, 4, 5, 3, 7, 2, 8] g=10 h=5
`;
