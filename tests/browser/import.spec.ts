import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { FIRST, test } from "./support.ts";

const PAIR = "2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n";

/** Says whether the page took the paste for itself. */
const paste = (target: Locator, text: string): Promise<boolean> =>
  target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const options = { clipboardData, bubbles: true, composed: true, cancelable: true };
    return !element.dispatchEvent(new ClipboardEvent("paste", options));
  }, text);

const panel = (page: Page): Locator => page.getByRole("region", { name: "Imported boards" });

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
}

test("one board loads at once, and two are offered as start and goal", async ({ app, page }) => {
  await app.open({ goal: "1,2/3,0" });
  await paste(page.locator("body"), "283164705");
  await app.expectBoard("2 8 3/1 6 4/7 0 5");
  await expect(panel(page)).toContainText("the goal is now blank last");
  await expect(app.button("Use the snail goal")).toBeVisible();
  expect(await paste(app.start, "7 8 0")).toBe(false);
  expect(await paste(app.start, PAIR)).toBe(true);
  await app.button("Use as start and goal").click();
  await expect(page.getByRole("textbox", { name: "Goal", exact: true })).toHaveValue("1 2 3/8 0 4/7 6 5");
});

test("a long file is paged, and its bad line is reported", async ({ app, page }) => {
  await app.open();
  const choosing = page.waitForEvent("filechooser");
  await app.button("Open file").click();
  const buffer = Buffer.from(`\ufeff${"123456708\n".repeat(199_999)}123356708\n867254301\n`, "utf16le");
  await (await choosing).setFiles({ name: "many.txt", mimeType: "text/plain", buffer });
  await expect(panel(page)).toContainText("200,000 boards from many.txt, 1 left out");
  await page.getByLabel("Page", { exact: true }).fill("99999");
  await page.keyboard.press("Enter");
  await app.button(/^Line 200,001/).click();
  await app.expectBoard("8 6 7/2 5 4/3 0 1");
  await expectAccessible(page);
});

test("a dropped file of unclear shape stays, to be given a width", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["4 5 0 1 2 3"], "<b>six</b>"));
    return transfer;
  });
  await app.board.dispatchEvent("dragenter", { dataTransfer });
  await expect(page.getByText("Drop the file")).toBeVisible();
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect(panel(page)).toContainText("Could not read <b>six</b>");
  await expect(page.getByLabel("Text to read")).toHaveValue("4 5 0 1 2 3");
  await expectAccessible(page);
  await panel(page).getByLabel("Columns").fill("3");
  await app.button("Read again").click();
  await app.expectBoard("4 5 0/1 2 3");
});

test("a file over the limit is refused, and a locked puzzle takes nothing", async ({ app, page }) => {
  await app.open();
  const buffer = Buffer.alloc(16 * 1024 * 1024 + 1);
  await page.locator("input[type=file]").setInputFiles({ name: "huge.txt", mimeType: "text/plain", buffer });
  await expect(panel(page)).toContainText("16 MiB");
  await app.open({ lock: "edit" });
  expect(await paste(page.locator("body"), "283164705")).toBe(false);
  await expect(app.button("Open file")).toBeDisabled();
  await app.expectBoard(FIRST);
});
