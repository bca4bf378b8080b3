/** Two cores against one, in Chromium on the built site. The page is told how many cores it has. */
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { findChromium, QUIET_CHROMIUM } from "../scripts/browsers.ts";
import { boardText } from "../www/board/board.ts";
import { freshSolver, printTable } from "./support.ts";

const BATCH_BOARDS = 1000;
const PATIENCE = { timeout: 900_000 };
const PROOF = { goal: "blank-first", timeLimitMs: "600000" };
/** Korf and Felner's board 30. */
const TWENTY_FOUR = {
  ...PROOF,
  start: "8 19 7 16 12 2 13 22 14 9 11 5 6 3 18 24 0 15 10 23 1 20 4 17 21",
  tables: "large",
};
/** Their first, whose proof outlasts the benchmark. */
const LONG_PROOF = "14 5 9 2 18 8 23 19 12 17 15 0 10 20 4 6 11 21 1 7 24 3 16 22 13";
const STOP_AFTER_MS = [0, 100, 200, 400, 800];

interface Work {
  name: string;
  setup: Record<string, string>;
  /** A batch's text, which is too long for a link. */
  boards?: string;
  /** What the status says at the end. */
  outcome: RegExp;
}

/** Runs in the page, so that the driver's own delays are not counted. The button says when the work has ended. */
function timeRun(button: HTMLElement): Promise<number> {
  return new Promise((resolve) => {
    const [began, label] = [performance.now(), button.textContent];
    const observer = new MutationObserver(() => button.textContent === label && resolve(performance.now() - began));
    observer.observe(button, { characterData: true, childList: true, subtree: true });
    button.click();
  });
}

/** Runs in the page: from the click to the search's last result. */
function timeStop(button: HTMLElement): Promise<number> {
  return new Promise((resolve) => {
    const began = performance.now();
    document.addEventListener("tilestar-solve", () => resolve(performance.now() - began));
    button.click();
  });
}

async function open(context: BrowserContext, cores: number, setup: Work["setup"]): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`);
  await page.goto(`?${new URLSearchParams(setup)}`);
  return page;
}

/** Each stop comes a while after a helper has started. */
async function slowestStopMs(context: BrowserContext): Promise<number> {
  const page = await open(context, 2, { ...TWENTY_FOUR, start: LONG_PROOF });
  const times: number[] = [];
  for (const [index, waitMs] of STOP_AFTER_MS.entries()) {
    await page.getByRole("button", { name: index ? "Keep improving" : "Solve", exact: true }).click();
    while (page.workers().length < 2) await page.waitForEvent("worker", PATIENCE);
    await page.waitForTimeout(waitMs);
    times.push(await page.getByRole("button", { name: "Stop", exact: true }).evaluate(timeStop));
  }
  await page.close();
  return Math.max(...times);
}

/** On a new page, so starting the workers and giving them their tables is counted. */
async function timeMs(context: BrowserContext, cores: number, { name, setup, boards, outcome }: Work): Promise<number> {
  const page = await open(context, cores, setup);
  if (boards) await page.getByRole("textbox", { name: "Boards" }).fill(boards);
  const button = page.getByRole("button", { name: boards ? "Run batch" : "Solve", exact: true });
  const ms = await button.evaluate(timeRun, undefined, PATIENCE);
  const status = await page.getByRole("status").first().innerText();
  if (!outcome.test(status)) throw new Error(`${name} ended with “${status}”.`);
  if (setup.tables) await page.getByText("Large tables take").waitFor(PATIENCE);
  await page.close();
  return ms;
}

export async function benchCores(): Promise<void> {
  const { goalBoard, shuffle } = await freshSolver();
  const boards = Array.from({ length: BATCH_BOARDS }, (_, seed) =>
    shuffle(goalBoard("blank-last", 3, 3), "uniform", seed),
  );
  const twentyFour = { name: "Proving a 5×5, large tables stored", setup: TWENTY_FOUR, outcome: /92 moves\s*Proven/ };
  const works: Work[] = [
    {
      name: "Proving a hard 4×4, from no tables",
      setup: { ...PROOF, start: "15 10 8 12/11 14 9 13/2 6 5 1/3 7 0 4" },
      outcome: /79 moves\s*Proven/,
    },
    twentyFour,
    {
      name: `A batch of ${BATCH_BOARDS} 3×3 boards in Compare, by BFS and A*`,
      setup: { view: "compare", tool: "batch", algos: "bfs,astar" },
      boards: boards.map((board) => boardText(board)).join("\n"),
      outcome: /Every search found a path/,
    },
  ];
  // A page that is opened as a file can store no tables.
  const server = await preview({ logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_CHROMIUM });
  try {
    const context = await browser.newContext({ baseURL: server.resolvedUrls?.local[0] });
    await timeMs(context, 1, { ...twentyFour, setup: { ...TWENTY_FOUR, timeLimitMs: "1000" }, outcome: /moves/ });
    const rows: string[][] = [];
    for (const work of works) {
      const [one, two] = [await timeMs(context, 1, work), await timeMs(context, 2, work)];
      rows.push([
        work.name,
        `${(one / 1000).toFixed(1)} s`,
        `${(two / 1000).toFixed(1)} s`,
        `${(one / two).toFixed(2)} times`,
      ]);
    }
    printTable("Two cores against one, in Chromium", ["Work", "One core", "Two cores", "Faster by"], rows);
    console.log(
      `\nThe slowest of ${STOP_AFTER_MS.length} stops of a split proof: ${Math.round(await slowestStopMs(context))} ms`,
    );
  } finally {
    await browser.close();
    await server.close();
  }
}
