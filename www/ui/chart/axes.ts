/** Where values fall along a chart's axes. d3-scale would bring its colour and format libraries with it. */
import { nice, ticks } from "d3-array";

type Span = [from: number, to: number];

export interface Axis {
  at(value: number): number;
  /** The round values to label. */
  ticks: number[];
}

/** With about `count` ticks. A domain of one value sits in the middle. */
export function linearAxis([low, high]: Span, [from, to]: Span, count: number): Axis {
  return {
    at: (value) => from + (to - from) * (high === low ? 0.5 : (value - low) / (high - low)),
    ticks: ticks(low, high, count),
  };
}

/** From 0 to a round value at or above `high`. */
export const roundedAxis = (high: number, pixels: Span, count: number): Axis =>
  linearAxis(nice(0, high, count), pixels, count);

/** Between the powers of ten that enclose the domain, with a tick at each while they are few. */
export function logAxis([low, high]: Span, pixels: Span): Axis {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const powers = linearAxis([first, last], pixels, Math.min(last - first, 10));
  return { at: (value) => powers.at(Math.log10(value)), ticks: powers.ticks.map((power) => 10 ** power) };
}
