/** How often "Use a picture" guesses the whole of a scrambled photo. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium, QUIET_CHROMIUM } from "../scripts/browsers.ts";
import { type Corners, type Pixels, WHOLE } from "../www/views/solve/picture/guess/grid.ts";
import { guessPicture } from "../www/views/solve/picture/guess/guess.ts";
import { type Damage, scramble, seeded } from "./scrambled-photo.ts";
import { printTable } from "./support.ts";

const SIDES = [3, 4, 5];
const PHOTO_SIDE = 600;

/** `slip` is how far each corner may be out, each way, as a share of a piece. */
const CONDITIONS: Record<string, Damage & { slip?: number }> = {
  "Clean cuts": { share: 0 },
  "3% lost at each edge": { share: 0.03 },
  "Grid lines over 2% at each edge, corners up to 2% out": { share: 0.02, painted: true, slip: 0.02 },
};

/** The centre square of each photo. Node decodes no images, so a browser does. */
async function readPhotos(folder: string): Promise<Pixels[]> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_CHROMIUM });
  const page = await browser.newPage();
  const photos: Pixels[] = [];
  for (const name of readdirSync(folder)
    .filter((each) => /\.(jpe?g|png|webp)$/i.test(each))
    .sort()) {
    const levels = await page.evaluate(
      async ({ file, side }) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]));
        const pen = new OffscreenCanvas(side, side).getContext("2d") as OffscreenCanvasRenderingContext2D;
        const crop = Math.min(image.width, image.height);
        pen.imageSmoothingQuality = "high";
        pen.drawImage(image, (image.width - crop) / 2, (image.height - crop) / 2, crop, crop, 0, 0, side, side);
        return pen.getImageData(0, 0, side, side).data.join();
      },
      { file: readFileSync(join(folder, name), "base64"), side: PHOTO_SIDE },
    );
    photos.push({ width: PHOTO_SIDE, height: PHOTO_SIDE, data: Uint8ClampedArray.from(levels.split(","), Number) });
  }
  await browser.close();
  return photos;
}

export async function benchPicture({
  photos: folder,
  count = "4",
}: {
  photos?: string;
  count?: string;
}): Promise<void> {
  if (folder === undefined) return console.log("\nThe picture benchmark needs --photos FOLDER.");
  const photos = await readPhotos(folder);
  const trials = photos.flatMap((photo) => Array<Pixels>(Number(count)).fill(photo));
  const rows: string[][] = [];
  for (const [name, { slip = 0, ...damage }] of Object.entries(CONDITIONS)) {
    const rights: number[] = [];
    let slowestMs = 0;
    for (const side of SIDES) {
      const shape = { rows: side, cols: side };
      let right = 0;
      for (const [seed, photo] of trials.entries()) {
        const { screenshot, gap, order } = scramble(photo, shape, damage, seed);
        const random = seeded(seed);
        const corners = WHOLE.map((corner) =>
          corner.map((place) => place + ((2 * random() - 1) * slip) / side),
        ) as Corners;
        // Processor time, which other work on the machine does not stretch.
        const began = process.cpuUsage();
        const guess = await guessPicture(screenshot, { ...shape, corners }, gap);
        const { user, system } = process.cpuUsage(began);
        slowestMs = Math.max(slowestMs, (user + system) / 1000);
        if (guess.order.join() === order.join()) right++;
      }
      rights.push(right);
    }
    const share = rights.reduce((sum, right) => sum + right) / (SIDES.length * trials.length);
    rows.push([
      name,
      ...rights.map((right) => `${right}/${trials.length}`),
      `${(100 * share).toFixed(0)}%`,
      `${slowestMs.toFixed(0)} ms`,
    ]);
  }
  const header = ["Pieces", ...SIDES.map((side) => `${side}×${side}`), "All", "Slowest"];
  printTable(`Wholly right guesses, on ${photos.length} photos`, header, rows);
}
