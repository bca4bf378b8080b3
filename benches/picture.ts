/** How often `readPicture` gets a whole board right, and whether it says so when it does not. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { groups } from "d3-array";
import sharp from "sharp";
import type { PictureOptions } from "../pkg/tilestar.js";
import { isRight, type LabelledPicture, pixelsOf, realPictures } from "../scripts/pictures.ts";
import { isRefusal } from "../www/solver/protocol.ts";
import { type Damage, scramble } from "./scrambled-photo.ts";
import { freshSolver, printTable, type Solver, timeMs } from "./support.ts";

const SIDES = [3, 4, 5];
const PHOTO_SIDE = 600;
const DAMAGE: Record<string, Damage> = {
  "Clean cuts": { share: 0 },
  "3% lost at each edge": { share: 0.03 },
  "Gutters over 4% at each edge": { share: 0.04, painted: true },
};

/** The centre square of each photo, cut and scrambled in `count` ways for each size. */
async function scrambledPhotos(folder: string, count: number): Promise<LabelledPicture[]> {
  const names = readdirSync(folder).filter((name) => /\.(jpe?g|png|webp)$/i.test(name));
  const photos = await Promise.all(
    names.sort().map((name) => pixelsOf(sharp(join(folder, name)).resize(PHOTO_SIDE, PHOTO_SIDE))),
  );
  const trials = photos.flatMap((photo) =>
    SIDES.flatMap((side) => Array.from({ length: count }, () => ({ photo, side }))),
  );
  return Object.entries(DAMAGE).flatMap(([group, damage]) =>
    trials.map(({ photo, side }, seed) => ({
      group,
      name: `${group} ${seed}`,
      ...scramble(photo, side, damage, seed),
    })),
  );
}

function attempt(solver: Solver, picture: LabelledPicture, options: Partial<PictureOptions>) {
  const outcome = { isRight: false, isVouchedFor: false };
  const ms = timeMs(() => {
    try {
      const reading = solver.readPicture(picture.pixels, options);
      Object.assign(outcome, { isRight: isRight(reading, picture), isVouchedFor: reading.doubtful.length === 0 });
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  });
  return { ...outcome, ms };
}

export async function benchPicture({
  data,
  photos,
  count = "1",
}: {
  data?: string;
  photos?: string;
  count?: string;
}): Promise<void> {
  const pictures = [
    ...(data ? await realPictures(data) : []),
    ...(photos ? await scrambledPhotos(photos, Number(count)) : []),
  ];
  if (pictures.length === 0) return console.log("\nThe picture benchmark needs --data FOLDER or --photos FOLDER.");
  const solver = await freshSolver();
  const rows = groups(pictures, ({ group }) => group).map(([group, members]) => {
    const untouched = members.map((picture) => attempt(solver, picture, {}));
    const marked = members.map((picture) => attempt(solver, picture, picture.marking));
    const all = [...untouched, ...marked];
    const counts = [
      untouched.filter((each) => each.isRight),
      marked.filter((each) => each.isRight),
      all.filter((each) => !each.isRight && each.isVouchedFor),
      all.filter((each) => each.isRight && !each.isVouchedFor),
    ];
    const slowest = `${Math.max(...all.map(({ ms }) => ms)).toFixed(0)} ms`;
    return [group, ...[members, ...counts].map(({ length }) => String(length)), slowest];
  });
  const header = [
    "Pictures",
    "Count",
    "Right untouched",
    "Right when marked",
    "Wrong but vouched for",
    "Right but doubted",
    "Slowest",
  ];
  printTable("Whole boards read from pictures", header, rows);
}
