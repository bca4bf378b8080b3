/** What a visitor waits for: from pressing Solve on a newly opened page to a proven path. */
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import type { SolveResult } from "../pkg/tilestar.js";
import { findChromium, QUIET_CHROMIUM } from "../scripts/browsers.ts";

/** Runs in the page, so that the driver's own delays are not counted. */
function timeSolve(button: HTMLElement): Promise<{ ms: number; optimal: boolean }> {
  return new Promise((resolve) => {
    const began = performance.now();
    document.addEventListener("tilestar-solve", (event) => {
      resolve({ ms: performance.now() - began, optimal: (event as CustomEvent<SolveResult>).detail.optimal });
    });
    button.click();
  });
}

/** Each 4×4 board, whose goal is blank-last, gets a page of its own in which no tables have been built. */
export async function medianFirstSolveMs(boards: number[][]): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_CHROMIUM });
  try {
    const times: number[] = [];
    for (const tiles of boards) {
      const page = await browser.newPage();
      await page.goto(`${pathToFileURL("dist/index.html")}?start=${tiles.join(",")}`);
      const { ms, optimal } = await page.getByRole("button", { name: "Solve", exact: true }).evaluate(timeSolve);
      if (!optimal) throw new Error(`The page proved no path for ${tiles.join(" ")}.`);
      times.push(ms);
      await page.close();
    }
    return times.sort((first, second) => first - second)[times.length >> 1] ?? Number.NaN;
  } finally {
    await browser.close();
  }
}
