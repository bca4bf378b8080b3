/** Playwright's page on the two origins of servers.ts, and ways to find a puzzle's parts in it. */
import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { test as base } from "./servers.ts";

export { DIST, type Hosts, minimalPolicy } from "./servers.ts";

/** Every test also fails on an uncaught error, or on a request to a third origin. */
export const test = base.extend({
  hosts: async ({ hosts, page, context }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => hosts.isOutside(request.url()) && faults.push(`requested ${request.url()}`));
    await use(hosts);
    expect(faults).toEqual([]);
  },
});

type Scope = Page | Locator | FrameLocator;

export const board = (scope: Scope): Locator => scope.getByRole("application", { name: /^Board/ }).first();
export const button = (scope: Scope, name: string): Locator => scope.getByRole("button", { name, exact: true });

export async function expectBoard(scope: Scope, rows: string): Promise<void> {
  const reading = rows.replaceAll("/", ", ").replace(/\b0\b/, "blank");
  await expect(scope.getByLabel(new RegExp(`^Board: ${reading}(\\.|$)`))).toBeVisible();
}

export async function expectToSolve(scope: Scope, moves = 9): Promise<void> {
  await button(scope, "Solve").click();
  await expect(scope.getByRole("status")).toContainText(`${moves} moves`);
}

export async function downloaded(page: Page, trigger: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await download.path(), "utf8");
}

export async function violations(page: Page): Promise<string[]> {
  const found = await new AxeBuilder({ page }).analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
