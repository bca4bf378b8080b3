/** The parts that an answer key is made of. */
import type { Span } from "../timeline.ts";

/** What fits inside the margins of both A4 and US Letter, under a caption. */
export const PAGE = { width: 680, height: 780 };

/** A piece of a picture. A printed page may break between two of them. */
export interface Sheet {
  width: number;
  height: number;
  markup: string;
}

/** One tree of a search. Only those of a deepening search have titles. */
export interface Iteration {
  title?: string;
  span: Span;
}

const escaped = (words: string): string => words.replaceAll(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Text with a size of its own is a heading. */
export const text = (x: number, y: number, words: string, size?: number): string =>
  `<text x="${x}" y="${y}"${size ? ` font-size="${size}" font-weight="600"` : ""}>${escaped(words)}</text>`;

export const widest = (parts: { width: number }[]): number => Math.max(...parts.map(({ width }) => width));
