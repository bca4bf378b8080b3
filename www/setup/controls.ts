/** The parts of the page that an author can hide or lock, to make an exercise. */
import type { View } from "../text/labels.ts";

export const CONTROLS = {
  play: "Sliding tiles",
  shuffle: "Size and Shuffle",
  undo: "Undo",
  hint: "Hint",
  edit: "Editing the boards",
  algorithm: "Algorithm",
  solve: "Solve or Run button",
  tabs: "Tabs",
  player: "Player",
  stats: "Counts",
  solution: "Solution and downloads",
  views: "Other views",
  share: "Share",
};

export type Control = keyof typeof CONTROLS;

const ABSENT: Record<View, Control[]> = {
  solve: ["tabs"],
  steps: ["play", "shuffle", "undo", "hint", "solve", "tabs"],
  compare: ["play", "undo", "hint"],
  check: ["play", "undo", "hint"],
};

/** The two lists that name controls. */
export type Restriction = "hide" | "lock";

/** Whether naming a control in a list changes this view. The counts are only read, so there is nothing in them to lock. */
export const hasEffect = (view: View, restriction: Restriction, control: Control): boolean =>
  !ABSENT[view].includes(control) && !(restriction === "lock" && control === "stats");

/** The names in a list such as `hide` or `algos`. */
export const namesIn = (list: string | undefined): string[] => list?.toLowerCase().match(/[^\s,]+/g) ?? [];
