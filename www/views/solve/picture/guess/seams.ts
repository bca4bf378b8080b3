/**
 * How well one piece's edge continues into another's.
 *
 * It follows Mahalanobis gradient compatibility: each edge predicts the colours just beyond it, and a difference
 * counts in proportion to how little the piece was changing there. Three things let it bear a lost strip between the
 * pieces. The variance is local, so a busy stretch does not excuse a mismatch in the sky. A slanting line is followed
 * to where it would cross the seam. And errors are summed as logarithms, so a few large ones cannot outvote the rest.
 */
import { type Colour, type Piece, SIDE } from "./pieces.ts";

/** A stretch of an edge reaches this many pixels to each side. */
const STRETCH = 4;
/** The variance of a flat stretch, in squared levels: about that of a camera's noise. */
const NOISE: Colour = [3, 1, 1];
/** The whole edge's share in the variance of each stretch. */
const WHOLE_SHARE = 0.1;
/** How many pixels beyond the edge a slanting line is followed. */
const REACH = 1.5;
/** Keeps the slant near zero where there is no line to follow. */
const SLANT_DAMPING = 20;
/** Keeps the ratio of two near-perfect matches near one. */
const LEAST_MISMATCH = 0.05;

/** Three channels for each pixel along the edge. */
interface Edge {
  predicted: Float32Array;
  /** One over the variance. */
  weights: Float32Array;
}

function edgeOf(outer: Float32Array, inner: Float32Array): Edge {
  const length = outer.length / 3;
  const read = (row: Float32Array, pixel: number, channel: number): number =>
    row[3 * Math.max(0, Math.min(length - 1, pixel)) + channel] ?? 0;
  const outward = outer.map((level, at) => level - (inner[at] ?? 0));
  const middle = outer.map((level, at) => (level + (inner[at] ?? 0)) / 2);
  const beyond = outer.map((level, at) => level + (outward[at] ?? 0) / 2);
  const variance = (from: number, to: number, channel: number): number => {
    let sum = 0;
    for (let pixel = from; pixel <= to; pixel++) sum += read(outward, pixel, channel) ** 2;
    return sum / (to - from + 1);
  };
  const overall = NOISE.map((noise, channel) => noise + WHOLE_SHARE * variance(0, length - 1, channel));
  const edge = { predicted: new Float32Array(outer.length), weights: new Float32Array(outer.length) };
  for (let pixel = 0; pixel < length; pixel++) {
    const [from, to] = [Math.max(0, pixel - STRETCH), Math.min(length - 1, pixel + STRETCH)];
    // As in optical flow, the slant is the sideways shift that best explains the change outward, by least squares.
    let [agreement, strength] = [0, SLANT_DAMPING];
    for (let near = from; near <= to; near++) {
      for (let channel = 0; channel < 3; channel++) {
        const sideways = (read(middle, near + 1, channel) - read(middle, near - 1, channel)) / 2;
        agreement += sideways * read(outward, near, channel);
        strength += sideways ** 2;
      }
    }
    const source = pixel + (REACH * agreement) / strength;
    const whole = Math.floor(source);
    for (let channel = 0; channel < 3; channel++) {
      const [before, after] = [read(beyond, whole, channel), read(beyond, whole + 1, channel)];
      edge.predicted[3 * pixel + channel] = before + (after - before) * (source - whole);
      edge.weights[3 * pixel + channel] =
        1 / ((overall[channel] ?? 0) + (1 - WHOLE_SHARE) * variance(from, to, channel));
    }
  }
  return edge;
}

function mismatch(first: Edge, second: Edge): number {
  const { length } = first.predicted;
  let sum = 0;
  for (let pixel = 0; pixel < length; pixel += 3) {
    let [byFirst, bySecond] = [1, 1];
    for (let at = pixel; at < pixel + 3; at++) {
      const squared = ((first.predicted[at] ?? 0) - (second.predicted[at] ?? 0)) ** 2;
      byFirst += squared * (first.weights[at] ?? 0);
      bySecond += squared * (second.weights[at] ?? 0);
    }
    sum += Math.log(byFirst * bySecond);
  }
  return LEAST_MISMATCH + sum / (length / 3);
}

/**
 * The cost of each piece following each other, once `inset` pixels are trimmed from every edge. A match is measured
 * against its two edges' best other matches: it is below zero if it stands out, and near zero if, as with blank sky,
 * many would do. The gap fits anything, and so costs zero.
 */
export function seamCosts(pieces: Piece[], gap: number, inset: number, way: "across" | "down"): number[][] {
  const line = (piece: Piece, place: number): Float32Array => {
    const levels = new Float32Array(3 * (SIDE - 2 * inset));
    for (let along = inset; along < SIDE - inset; along++) {
      levels.set(way === "across" ? piece(place, along) : piece(along, place), 3 * (along - inset));
    }
    return levels;
  };
  const ends = pieces.map((piece) => edgeOf(line(piece, SIDE - 1 - inset), line(piece, SIDE - 2 - inset)));
  const starts = pieces.map((piece) => edgeOf(line(piece, inset), line(piece, inset + 1)));
  const mismatches = ends.map((end, first) =>
    starts.map((start, second) =>
      first === second || first === gap || second === gap ? Infinity : mismatch(end, start),
    ),
  );
  const columns = pieces.map((_, second) => mismatches.map((row) => row[second] ?? Infinity));
  const bestBut = (rivals: number[] = [], own: number): number => Math.min(...rivals.with(own, Infinity));
  return mismatches.map((row, first) =>
    row.map((own, second) =>
      own === Infinity ? 0 : Math.log(own / bestBut(row, second)) + Math.log(own / bestBut(columns[second], first)),
    ),
  );
}
