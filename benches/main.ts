import { benchReading } from "./reading.ts";
import { benchTextbook } from "./textbook.ts";

const SUITES = { textbook: benchTextbook, reading: benchReading };

const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(SUITES)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
