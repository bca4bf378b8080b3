/** Stands for d3-transition in the build. With no transitions, all that d3-zoom asks of it is to interrupt them. */
import { selection } from "d3-selection";

selection.prototype.interrupt = function (this: unknown): unknown {
  return this;
};

export function interrupt(): void {}
