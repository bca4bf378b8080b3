/** Stands for d3-transition and d3-interpolate in the build. With no transitions, d3-zoom only asks to interrupt them. */
import { selection } from "d3-selection";

selection.prototype.interrupt = function (this: unknown): unknown {
  return this;
};

export function interrupt(): void {}

/** d3-zoom holds this, and calls it only during a transition. */
export const interpolateZoom = undefined;
