import { expect, type Locator } from "@playwright/test";
import type { SolveResult } from "../../pkg/tilestar.js";
import { board, button, DIST, expectBoard, expectToSolve, minimalPolicy, test, violations } from "./hosts.ts";
import { FIRST, GOAL } from "./support.ts";

const NEARLY = "1 2 3/4 5 6/7 0 8";
const tag = (more = "", start = FIRST): string => `<n-puzzle start="${start}" ${more}></n-puzzle>`;
const solve = (puzzle: Locator): Promise<SolveResult> =>
  puzzle.evaluate((element: HTMLElement & { solve(): Promise<SolveResult> }) => element.solve());

test("the element works from another origin under the minimal CSP", async ({ page, hosts }) => {
  const csp = minimalPolicy(hosts);
  const refusals: string[] = [];
  page.on("console", (message) => /Content.Security/i.test(message.text()) && refusals.push(message.text()));
  await page.goto(hosts.publish(hosts.script + tag(), csp));
  await expect(board(page)).toHaveCSS("--cols", "3");
  await expectToSolve(page);
  await expectBoard(page, GOAL);
  expect(refusals.filter((text) => !text.includes("favicon"))).toEqual([]);
});

test("a CSP that forbids the worker or the wasm gets a message", async ({ page, hosts }) => {
  const scripts = `default-src 'none'; script-src ${new URL(hosts.site).origin}`;
  await page.goto(hosts.publish(hosts.script + tag(), scripts));
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
  await page.goto(hosts.publish(hosts.script + tag(), `${scripts} 'wasm-unsafe-eval'`));
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText(/worker/i);
});

test("ten elements start a worker only when needed, and free it on removal", async ({ page, hosts }) => {
  await page.goto(hosts.publish((hosts.script + tag().repeat(5)).repeat(2)));
  const puzzles = page.locator("n-puzzle");
  await expect(button(page, "Solve")).toHaveCount(10);
  expect(page.workers()).toHaveLength(0);
  await expectToSolve(puzzles.last());
  expect(page.workers()).toHaveLength(1);
  await expectBoard(puzzles.first(), FIRST);
  for (const result of await Promise.all((await puzzles.all()).map(solve))) expect(result.moves).toHaveLength(9);
  await page.locator("main").evaluate((main) => main.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the host's CSS stays out, but for the theme variables", async ({ page, hosts }) => {
  const looks = async (css: string): Promise<string[]> => {
    await page.goto(hosts.publish(`<style>${css}</style>${hosts.script}${tag()}`));
    return button(page, "Solve").evaluate((element) =>
      [element, element.nextElementSibling ?? element].map((part) => {
        const style = getComputedStyle(part);
        const { font, color, backgroundColor, letterSpacing, textTransform, textAlign, whiteSpace, direction } = style;
        return [font, color, backgroundColor, letterSpacing, textTransform, textAlign, whiteSpace, direction].join();
      }),
    );
  };
  const plain = await looks("");
  expect(
    await looks(`html { font-size: 40px } button, div, p { display: none !important }
      * { font: italic 30px/3 cursive; color: red; letter-spacing: 5px; text-transform: uppercase; text-align: right;
          white-space: pre; direction: rtl; --accent: red; --text: red }`),
  ).toEqual(plain);
  await looks("main { --tilestar-accent: rgb(1, 2, 3) }");
  await expect(button(page, "Solve")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);
});

test("arrow keys move only the focused puzzle, and events report it", async ({ page, hosts }) => {
  await page.goto(hosts.publish(hosts.script + tag("", NEARLY).repeat(2)));
  const [first, second] = [page.locator("n-puzzle").first(), page.locator("n-puzzle").last()];
  const events = await first.evaluateHandle((element) => {
    const seen: [string, unknown][] = [];
    for (const type of ["move", "complete", "solve"])
      element.addEventListener(type, (event) => seen.push([type, (event as CustomEvent).detail]));
    return seen;
  });
  await expectBoard(first, NEARLY);
  await page.keyboard.press("ArrowLeft");
  await expectBoard(first, NEARLY);
  await board(first).press("ArrowLeft");
  await expectBoard(first, GOAL);
  await expectBoard(second, NEARLY);
  await solve(first);
  expect(await events.jsonValue()).toMatchObject([
    ["move", { tile: 8, moves: 1, board: { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 0] } }],
    ["complete", { moves: 1 }],
    ["solve", { status: "solved" }],
  ]);
});

test("keys that the element uses do not set off the host's shortcuts", async ({ page, hosts }) => {
  const shortcuts = `<script>addEventListener("keydown", ({ key }) => { document.title += key; })</script>`;
  await page.goto(hosts.publish(hosts.script + shortcuts + tag()));
  await board(page).press("ArrowLeft");
  await page.getByText("Set-up").click();
  await page.getByRole("textbox", { name: "Goal", exact: true }).pressSequentially("snail");
  await expect(page).toHaveTitle("Course");
});

test("Share's check boxes make an exercise, by keyboard", async ({ page, hosts }) => {
  await page.goto(hosts.site);
  await button(page, "Share").press("Enter");
  const dialog = page.getByRole("dialog");
  await dialog.getByText("Make it an exercise").press("Enter");
  await dialog.getByRole("checkbox", { name: "Hide: Hint" }).press("Space");
  await dialog.getByRole("checkbox", { name: "Lock: Solve button" }).press("Space");
  await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(/hide=hint&lock=solve/);
  await expect(button(dialog, "Solve")).toBeDisabled();
  await expect(button(dialog, "Hint")).toHaveCount(0);
  expect(page.url()).toBe(hosts.site);
});

test("changed attributes take effect, and a bad one is named in place", async ({ page, hosts }) => {
  await page.goto(hosts.publish(hosts.script + tag('algo="quantum"')));
  const puzzle = page.locator("n-puzzle");
  await expect(puzzle.getByRole("alert")).toContainText("quantum");
  const result = await puzzle.evaluate((element: HTMLElement & { solve(): Promise<SolveResult> }, start) => {
    element.setAttribute("algo", "bfs");
    element.setAttribute("start", start);
    return element.solve();
  }, NEARLY);
  expect(result.moves).toHaveLength(1);
  await expect(puzzle.getByRole("alert")).toHaveCount(0);
  await puzzle.evaluate((element) => element.setAttribute("hide", "sovle"));
  await expect(puzzle.getByRole("alert")).toContainText("sovle");
});

test("controls can be hidden or locked", async ({ page, hosts }) => {
  await page.goto(hosts.publish(hosts.script + tag('hide="solve, hint" lock="play edit"', NEARLY)));
  await expect(button(page, "Edit")).toBeDisabled();
  await expect(button(page, "Solve")).toHaveCount(0);
  await expect(button(page, "Hint")).toHaveCount(0);
  await page.getByLabel(/^Board/).click();
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, NEARLY);
});

test("an exercise pictures an unusual goal", async ({ page, hosts }) => {
  await page.goto(hosts.publish(hosts.script + tag('goal="snail" hide="edit"', "283164705")));
  await expect(page.getByRole("figure", { name: "Goal" }).getByRole("img")).toBeVisible();
});

for (const [width, height] of [
  [360, 360],
  [760, 360],
]) {
  test(`a sandboxed ${width}×${height} frame solves without scrolling`, async ({ page, hosts }) => {
    const frameTag = `<iframe sandbox="allow-scripts" width="${width}" height="${height}" src="${hosts.site}?embed=1&start=${FIRST}"></iframe>`;
    await page.goto(hosts.publish(frameTag));
    const frame = page.frameLocator("iframe");
    await expectToSolve(frame);
    for (const part of [board(frame), button(frame, "Solve"), frame.getByRole("status")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const overflow = await frame
      .locator("html")
      .evaluate((root) => [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]);
    expect(overflow).toEqual([0, 0]);
  });
}

test("a damaged link under a sub-path says what is wrong, and still works", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?start=1,2,3/4,5&algo=bfs`);
  await expect(page.getByRole("alert")).toContainText("start");
  await expectToSolve(page);
});

test("the single file works offline, with no other file", async ({ page, context }) => {
  const requests: string[] = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(new URL("tilestar.html", DIST).href);
  await expectToSolve(page);
  expect(requests).toHaveLength(1);
});

test("Share's link and snippets each open the puzzle", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?start=867254301`);
  await button(page, "Share").press("Enter");
  const text = (name: string): Promise<string> => page.getByRole("textbox", { name, exact: true }).inputValue();
  const [link, script, frame] = [await text("Link"), await text("Script tag"), await text("Frame")];
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
  await page.goto(link);
  await expectBoard(page, "8 6 7/2 5 4/3 0 1");
  await page.goto(hosts.publish(script + frame));
  await expectToSolve(page, 31);
  await expectToSolve(page.frameLocator("iframe"), 31);
});

test("markup in a bad value stays text in its message", async ({ page, hosts }) => {
  const names = ["start", "goal", "algo", "heuristic", "moveOrder", "theme", "hide", "lock"];
  await page.goto(`${hosts.site}?${new URLSearchParams(names.map((name) => [name, "<b id=injected>"]))}`);
  await expect(page.getByRole("alert")).toContainText(names.map(() => "<b id=injected>"));
  await expect(page.locator("#injected")).toHaveCount(0);
});

// Any text is a sound value of `moves`, so it reaches Share, where a bad value would be dropped.
test("markup in a link comes through Share's link and snippets as the same text", async ({ page, hosts }) => {
  const markup = `"'></textarea></n-puzzle><b id="injected">&amp;\n&lt;`;
  await page.goto(`${hosts.site}?${new URLSearchParams({ view: "check", moves: markup })}`);
  await button(page, "Share").click();
  const text = (name: string): Promise<string> => page.getByRole("textbox", { name, exact: true }).inputValue();
  const [link, script, frame] = [await text("Link"), await text("Script tag"), await text("Frame")];
  await expect(page.locator("#injected")).toHaveCount(0);
  await page.goto(link);
  await expect(page.getByLabel("Your moves")).toHaveValue(markup);
  await page.goto(hosts.publish(script + frame));
  await expect(page.locator("#injected")).toHaveCount(0);
  await expect(page.getByLabel("Your moves")).toHaveValue(markup);
  await expect(page.frameLocator("iframe").getByLabel("Your moves")).toHaveValue(markup);
});

test("the course page passes axe, and marks its exercise", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}course.html`);
  const exercise = page.locator("#exercise");
  await expect(board(exercise)).toBeVisible();
  // axe cannot reach into a sandboxed frame.
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await violations(page)).toEqual([]);
  for (const key of ["Right", "Down", "Down", "Left", "Up", "Left", "Up"]) await board(exercise).press(`Arrow${key}`);
  await expect(page.locator("#mark")).toContainText("Full marks");
});
