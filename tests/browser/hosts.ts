/** Two loopback origins that send no CORS headers: one serves `dist/` under a sub-path, the other a course page. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

export const DIST = new URL("../../dist/", import.meta.url);
const SUB_PATH = "/some/sub-path/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export interface Hosts {
  /** Where `dist/` is, ending in a slash. */
  site: string;
  /** The tag that loads `embed.js` from there. */
  script: string;
  /** Puts a page on the other origin, and returns its address. */
  publish(body: string, csp?: string): string;
}

async function listen(listener: RequestListener): Promise<[Server, string]> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return [server, `http://127.0.0.1:${(server.address() as AddressInfo).port}`];
}

const serveDist: RequestListener = async (request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
  const name = pathname.slice(SUB_PATH.length) || "index.html";
  const served = pathname.startsWith(SUB_PATH) && /^[\w.-]+$/.test(name);
  const body = served ? await readFile(new URL(name, DIST)).catch(() => undefined) : undefined;
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body);
};

/** Every test also fails on an uncaught error, or on a request to a third origin. */
export const test = base.extend<{ hosts: Hosts }>({
  hosts: async ({ page, context }, use) => {
    let course: { body: string; csp?: string } = { body: "" };
    const [siteServer, siteOrigin] = await listen(serveDist);
    const [courseServer, courseOrigin] = await listen((_, response) => {
      if (course.csp) response.setHeader("content-security-policy", course.csp);
      response.setHeader("content-type", "text/html; charset=utf-8");
      response.end(`<!doctype html><html lang="en"><title>Course</title><main><h1>Course</h1>${course.body}</main>`);
    });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => {
      const { origin, protocol, href } = new URL(request.url());
      if (protocol.startsWith("http") && origin !== siteOrigin && origin !== courseOrigin)
        faults.push(`requested ${href}`);
    });
    const site = siteOrigin + SUB_PATH;
    await use({
      site,
      script: `<script src="${site}embed.js"></script>`,
      publish(body, csp) {
        course = { body, csp };
        return `${courseOrigin}/`;
      },
    });
    for (const server of [siteServer, courseServer]) server.close().closeAllConnections();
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

/** The least that the element needs of a host. */
export const minimalPolicy = ({ site }: Hosts): string =>
  `default-src 'none'; script-src ${new URL(site).origin} 'wasm-unsafe-eval'; worker-src blob:`;

export async function downloaded(page: Page, trigger: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await download.path(), "utf8");
}

export async function violations(page: Page): Promise<string[]> {
  const found = await new AxeBuilder({ page }).analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
