import { expect, type Locator } from "@playwright/test";
import { button, test } from "./hosts.ts";

const SLOW = { timeout: 30_000 };
const verdict = (scope): Locator => scope.getByRole("status").first();

test("a node count is explained, with its warning, and opens in Step through", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?view=check&tool=count&start=618402735&goal=blank-first`);
  await page.getByLabel("Your count").fill("696");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("696 can be explained", SLOW);
  await expect(page.locator(".explanation").first()).toContainText(
    /696 expanded.*FIFO.*Keep first.*can return a longer path/s,
  );
  await button(page, "Step through").first().click();
  await expect(page.getByRole("heading", { name: "A*, step 0 of 696" })).toBeVisible();
  await page.goBack();
  await page.getByLabel("Your count").fill("3");
  await button(page, "Explain my count").click();
  await expect(verdict(page)).toContainText("None of the 576 combinations gives 3", SLOW);
  await expect(page.getByText("The nearest")).toBeVisible();
});

test("a count is not ruled out by searches that met a limit, and hidden counts stay hidden", async ({
  page,
  hosts,
}) => {
  const link = `${hosts.site}?view=check&tool=count&start=724506831&goal=blank-first`;
  await page.goto(`${link}&algo=bfs&count=164918&maxMemoryMb=1`);
  await button(page, "Explain my count").click();
  await expect(verdict(page)).toContainText("Could not tell", SLOW);
  await page.goto(`${link}&count=1&hide=stats`);
  await button(page, "Explain my count").click();
  await expect(verdict(page)).toContainText("None of", SLOW);
  await expect(page.getByText(/\d expanded/)).toHaveCount(0);
});
