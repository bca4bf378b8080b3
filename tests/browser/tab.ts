/**
 * A tab in the project's browser, for the tests that run in Firefox as well as Chromium. Puppeteer drives both, since
 * Playwright needs a Firefox of its own build, or one newer than the ESR.
 */
import { chromium, expect } from "@playwright/test";
import { type Browser, type ElementHandle, type Frame, type KeyInput, launch, type Page } from "puppeteer-core";
import type { SolveResult } from "../../pkg/tilestar.js";
import { findChromium, findFirefox, QUIET_CHROMIUM, QUIET_FIREFOX } from "../../scripts/browsers.ts";
import { test as base } from "./servers.ts";

export type PuzzleElement = HTMLElement & { solve(): Promise<SolveResult> };

const BOARD = '[aria-label^="Board:"]';

/** One puzzle, found by a selector in a frame. Selectors within it reach through shadow roots. */
export class Puzzle {
  constructor(
    readonly frame: Frame,
    private readonly root = "body",
  ) {}

  /** Waits for a part to be on show, and to have exactly this text if any is given. */
  async find(selector: string, text?: string): Promise<ElementHandle<HTMLElement>> {
    let found: ElementHandle | undefined;
    const look = async (): Promise<boolean> => {
      const parts = await this.frame.$$(`${this.root} >>> ${selector}`);
      const index = await this.frame.evaluate(
        (text, ...parts) =>
          parts.findIndex((part) => part.checkVisibility() && (!text || part.textContent?.trim() === text)),
        text,
        ...parts,
      );
      found = parts[index];
      return found !== undefined;
    };
    await expect.poll(look, { message: `${selector} ${text ?? ""}` }).toBe(true);
    return found as ElementHandle<HTMLElement>;
  }

  board(): Promise<ElementHandle<HTMLElement>> {
    return this.find(BOARD);
  }

  async element(): Promise<ElementHandle<PuzzleElement>> {
    await this.board();
    return (await this.frame.$(this.root)) as ElementHandle<PuzzleElement>;
  }

  /** The text of all the parts that match, as one. */
  text(selector: string): Promise<string> {
    return this.frame.$$eval(`${this.root} >>> ${selector}`, (parts) =>
      parts.map((part) => part.textContent).join(" "),
    );
  }

  async click(selector: string, text?: string): Promise<void> {
    await (await this.find(selector, text)).click();
  }

  async pressOnBoard(key: KeyInput): Promise<void> {
    await (await this.board()).press(key);
  }

  async solve(): Promise<SolveResult> {
    return (await this.element()).evaluate((element) => element.solve());
  }

  async expectText(selector: string, text: string | RegExp): Promise<void> {
    await expect.poll(() => this.text(selector)).toMatch(text);
  }

  async expectBoard(rows: string): Promise<void> {
    await this.find(`[aria-label^="Board: ${rows.replaceAll("/", ", ").replace(/\b0\b/, "blank")}."]`);
  }

  async expectToSolve(moves = 9): Promise<void> {
    await this.click("button", "Solve");
    await this.expectText("[role=status]", `${moves} moves`);
  }
}

/** Opens an address, and gives the puzzle that `root` selects there. */
export async function open(tab: Page, address: string, root = "n-puzzle"): Promise<Puzzle> {
  await tab.goto(address);
  return new Puzzle(tab.mainFrame(), root);
}

/** The puzzle in the page's only frame. */
export async function framed(tab: Page): Promise<Puzzle> {
  await expect.poll(() => tab.frames().at(1)?.url()).toContain("embed=1");
  return new Puzzle(tab.frames()[1] as Frame);
}

function start(browserName: string): Promise<Browser> {
  const defaultViewport = { width: 1280, height: 800 };
  if (browserName === "firefox") {
    return launch({
      browser: "firefox",
      executablePath: findFirefox(),
      extraPrefsFirefox: QUIET_FIREFOX,
      defaultViewport,
    });
  }
  // As under Playwright, there is no sandbox, which Chromium cannot have when it runs as root.
  const args = [...QUIET_CHROMIUM, "--no-sandbox"];
  return launch({ executablePath: findChromium() ?? chromium.executablePath(), args, defaultViewport });
}

/** Every test also fails on an uncaught error, or on a request to a third origin. */
export const test = base.extend<{ tab: Page }, { driven: Browser }>({
  driven: [
    async ({ browserName }, use) => {
      base.skip(
        browserName === "firefox" && !findFirefox(),
        "Firefox was not found. Install it, or set FIREFOX to its path.",
      );
      const browser = await start(browserName);
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ driven, hosts }, use) => {
    const context = await driven.createBrowserContext();
    const tab = await context.newPage();
    const faults: string[] = [];
    // Firefox reports what a policy blocks, even the host's own icon, as an error of the page.
    tab.on("pageerror", (error) => /Content-Security-Policy/.test(String(error)) || faults.push(String(error)));
    tab.on("request", (request) => hosts.isOutside(request.url()) && faults.push(`requested ${request.url()}`));
    await use(tab);
    await context.close();
    expect(faults).toEqual([]);
  },
});
