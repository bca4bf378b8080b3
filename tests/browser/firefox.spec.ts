import { launch } from "puppeteer-core";
import { findFirefox, QUIET_FIREFOX } from "../../scripts/browsers.ts";
import { DIST, test } from "./hosts.ts";
import { FIRST } from "./support.ts";

const executablePath = findFirefox();

test.skip(!executablePath, "Firefox was not found. Install it, or set FIREFOX to its path.");

test("Firefox solves, compares and audits, on the page, in the element and in the single file", async ({ hosts }) => {
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox: QUIET_FIREFOX });
  try {
    const page = await browser.newPage();
    const course = hosts.publish(`${hosts.script}<n-puzzle start="${FIRST}"></n-puzzle>`);
    const file = new URL("tilestar.html", DIST).href;
    for (const [url, outcome] of [
      [hosts.site, "9 moves"],
      [course, "9 moves"],
      [file, "9 moves"],
      [`${hosts.site}?view=compare`, "9 moves"],
      [`${file}?view=check&tool=heuristic&starter=blank-counted`, "4,650"],
    ]) {
      await test.step(url, async () => {
        await page.goto(url);
        // Without `visible`, Puppeteer looks again only when the light DOM changes, and can miss a late shadow root.
        await (await page.waitForSelector("body >>> .verdict button", { visible: true }))?.click();
        const status = await page.waitForSelector("body >>> .verdict [role=status]");
        await page.waitForFunction(
          (element, text) => element?.textContent?.includes(text),
          { polling: 100 },
          status,
          outcome,
        );
      });
    }
  } finally {
    await browser.close();
  }
});
