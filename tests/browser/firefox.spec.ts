import { launch } from "puppeteer-core";
import { findFirefox, QUIET_FIREFOX } from "../../scripts/browsers.ts";
import { DIST, test } from "./hosts.ts";
import { FIRST } from "./support.ts";

const executablePath = findFirefox();

test.skip(!executablePath, "Firefox was not found. Install it, or set FIREFOX to its path.");

test("Firefox solves on the page, in the element and in the single file", async ({ hosts }) => {
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox: QUIET_FIREFOX });
  try {
    const page = await browser.newPage();
    const course = hosts.publish(`${hosts.script}<n-puzzle start="${FIRST}"></n-puzzle>`);
    for (const url of [hosts.site, course, new URL("tilestar.html", DIST).href]) {
      await test.step(url, async () => {
        await page.goto(url);
        await (await page.waitForSelector("body >>> .verdict button"))?.click();
        const status = await page.waitForSelector("body >>> .verdict [role=status]");
        await page.waitForFunction((element) => element?.textContent?.includes("9 moves"), { polling: 100 }, status);
      });
    }
  } finally {
    await browser.close();
  }
});
