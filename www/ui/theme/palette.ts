/** Colours for drawings that are both shown and saved. */

/** Fixed, since a saved file has no page to take them from. */
export const PAPER = {
  text: "#1e2428",
  muted: "#5c6061",
  line: "#d9d8d5",
  surface: "#ffffff",
  tray: "#e2ddd2",
  tile: "#ffffff",
  tileText: "#1e2428",
  accent: "#0b7268",
  accentWash: "#e2eeed",
  second: "#5b3fb5",
  warning: "#9a3412",
};

export type Palette = typeof PAPER;

export const SCREEN: Palette = {
  text: "var(--text)",
  muted: "var(--muted)",
  line: "var(--line)",
  surface: "var(--surface)",
  tray: "var(--tray)",
  tile: "var(--tile)",
  tileText: "var(--tile-text)",
  accent: "var(--accent)",
  accentWash: "var(--accent-wash)",
  second: "var(--second)",
  warning: "var(--warning)",
};
