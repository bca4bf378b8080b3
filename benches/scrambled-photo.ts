/** Makes the screenshot of a scrambled picture puzzle. */
import { shuffler } from "d3-array";
import type { LabelledPicture, Pixels } from "../scripts/pictures.ts";

/** What happens to the `share` of a piece at each of its edges: it is cut away, or painted over as a gutter. */
export interface Damage {
  share: number;
  painted?: boolean;
}

/** In pixels, round the board. */
const MARGIN = 60;

/** Numbers from 0 up to 1, the same for the same seed. */
function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The photo is square. Any piece may be the missing one, and any arrangement may come up, solvable or not. */
export function scramble(
  photo: Pixels,
  side: number,
  { share, painted }: Damage,
  seed: number,
): Omit<LabelledPicture, "group" | "name"> {
  const random = seeded(seed);
  const homes = shuffler(random)([...Array(side * side).keys()]);
  const missing = Math.floor(random() * homes.length);
  const full = Math.floor(photo.width / side);
  const lost = Math.round(share * full);
  const kept = full - 2 * lost;
  const [pitch, inset] = painted ? [full, MARGIN + lost] : [kept, MARGIN];
  const width = side * pitch + 2 * MARGIN;
  const data = new Uint8Array(4 * width * width).map((_, at) => (at % 4 === 3 ? 255 : 40));
  for (const [cell, home] of homes.entries()) {
    for (let y = 0; y < kept && home !== missing; y++) {
      const from = 4 * ((Math.floor(home / side) * full + lost + y) * photo.width + (home % side) * full + lost);
      const to = 4 * ((Math.floor(cell / side) * pitch + inset + y) * width + (cell % side) * pitch + inset);
      data.set(photo.data.subarray(from, from + 4 * kept), to);
    }
  }
  const far = width - MARGIN;
  return {
    pixels: { width, height: width, data },
    tiles: homes.map((home) => (home === missing ? 0 : home < missing ? home + 1 : home)),
    marking: {
      rows: side,
      cols: side,
      corners: [
        [MARGIN, MARGIN],
        [far, MARGIN],
        [far, far],
        [MARGIN, far],
      ],
    },
  };
}
