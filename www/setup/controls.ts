/** The parts of the page that an author can hide or lock, to make an exercise. */

export const CONTROLS = {
  play: "Sliding tiles",
  shuffle: "Size and Shuffle",
  undo: "Undo",
  hint: "Hint",
  edit: "Editing the boards",
  algorithm: "Algorithm",
  solve: "Solve button",
  tabs: "Tabs",
  player: "Player",
  stats: "Counts",
  solution: "Moves and steps",
};

export type Control = keyof typeof CONTROLS;

/** The names in a list such as `hide` or `algos`. */
export const namesIn = (list: string | undefined): string[] => list?.toLowerCase().match(/[^\s,]+/g) ?? [];
