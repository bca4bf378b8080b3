/** Usage: npm run bench -- [suite…] [--boards FILE] [--hardest FILE] [--quick] [--data FOLDER] [--photos FOLDER] [--count N] [--id N] */
import { parseArgs } from "node:util";
import { benchCores } from "./cores.ts";
import { benchFifteen } from "./fifteen.ts";
import { benchForecast } from "./forecast.ts";
import { benchLarge } from "./large.ts";
import { benchPicture } from "./picture.ts";
import { benchPushes } from "./pushes.ts";
import { benchReading } from "./reading.ts";
import { benchTextbook } from "./textbook.ts";
import { benchThreads } from "./threads.ts";
import { benchTwentyFour } from "./twenty-four.ts";

const { values, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    boards: { type: "string" },
    hardest: { type: "string" },
    quick: { type: "boolean" },
    data: { type: "string" },
    photos: { type: "string" },
    count: { type: "string" },
    id: { type: "string" },
  },
});

const SUITES = {
  textbook: benchTextbook,
  reading: benchReading,
  fifteen: () => benchFifteen(values),
  "twenty-four": () => benchTwentyFour(values),
  large: () => benchLarge(values),
  pushes: () => benchPushes(values),
  cores: benchCores,
  threads: benchThreads,
  picture: () => benchPicture(values),
};

// It takes 20 minutes, so it runs only when it is named.
if (chosen.includes("forecast")) await benchForecast(values);

for (const [name, run] of Object.entries(SUITES)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
