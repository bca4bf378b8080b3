import { expect, type Page } from "@playwright/test";
import { button, minimalPolicy, test, violations } from "../hosts.ts";

const START = [1, 8, 2, 0, 4, 3, 7, 6, 5];
const UNSOLVABLE = [8, 1, ...START.slice(2)];

type Faces = "pieces" | "numbers" | "none";

/** A phone's screenshot of a 3×3 with oblong tiles. Those in `smudged` show nothing. */
async function screenshotOf(page: Page, tiles: number[], faces: Faces = "pieces", smudged: number[] = []) {
  const address = await page.evaluate(
    ({ tiles, faces, smudged }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 390, height: 844 });
      const pen = canvas.getContext("2d");
      Object.assign(pen, { fillStyle: "#202428", font: "40px sans-serif", textAlign: "center" });
      pen.fillRect(0, 0, 390, 844);
      const level = (x, y, turn) =>
        128 + 60 * Math.sin(x / (23 + 9 * turn) + y / 41) + 60 * Math.sin(y / (17 + 7 * turn) - x / 67 + turn);
      tiles.forEach((tile, cell) => {
        if (!tile || faces === "none") return;
        const [left, top] = [15 + (cell % 3) * 120, 300 + Math.floor(cell / 3) * 90];
        const [fromX, fromY] = [((tile - 1) % 3) * 120, Math.floor((tile - 1) / 3) * 90];
        const piece = new ImageData(120, 90);
        for (let at = 0; at < piece.data.length; at++)
          piece.data[at] =
            at % 4 === 3 || faces === "numbers"
              ? 255
              : level(fromX + ((at >> 2) % 120), fromY + Math.floor(at / 480), at % 4);
        pen.putImageData(piece, left, top, 1, 1, 118, 88);
        if (faces === "numbers" && !smudged.includes(tile)) pen.fillText(String(tile), left + 60, top + 60);
      });
      return canvas.toDataURL();
    },
    { tiles, faces, smudged },
  );
  return { name: "puzzle.png", mimeType: "image/png", buffer: Buffer.from(address.split(",")[1] ?? "", "base64") };
}

const picker = (page: Page) => page.locator("tilestar-picture-view input[type=file]");
const pieces = (page: Page) => page.locator("tilestar-board canvas");
const show = async (...given: Parameters<typeof screenshotOf>) =>
  picker(given[0]).setInputFiles(await screenshotOf(...given));

for (const [faces, label] of [
  ["numbers", "Show me how"],
  ["pieces", "Yes, show me the moves"],
] as const) {
  test(`one button leads from a screenshot of ${faces} to the moves, under the minimal CSP`, async ({
    page,
    hosts,
  }) => {
    await page.goto(hosts.publish(`${hosts.script}<n-puzzle tool="picture"></n-puzzle>`, minimalPolicy(hosts)));
    await show(page, START, faces);
    await button(page, label).click();
    const board = page.getByLabel(/: 1 8 2, blank 4 3, 7 6 5/);
    await expect(board).toBeVisible();
    await expect(pieces(page)).toHaveCount(faces === "pieces" ? 8 : 0);
    const { width, height } = await board.boundingBox();
    expect(width / height).toBeCloseTo(faces === "pieces" ? 4 / 3 : 1, 1);
  });
}

test("doubtful numbers are marked, and are corrected with the keypad", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?tool=picture`);
  await show(page, [1, 8, 2, 0, 4, 3, 7, 6, 5], "numbers", [4]);
  await expect(page.getByRole("status")).toContainText("Check what is marked");
  await expect(page.getByLabel(/doubtful$/)).toHaveCount(2);
  await expect(page.getByLabel("The board in your picture")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.getByLabel(/^Row 2, column 2:/).click();
  await page.getByLabel("Tiles", { exact: true }).getByText("4").click();
  await page.reload();
  await button(page, "Show me how").click();
  await expect(page.getByLabel(/: 1 8 2, blank 4 3, 7 6 5/)).toBeVisible();
});

test("unsolvable numbers that were read surely are not blamed on the reading", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?tool=picture`);
  await show(page, UNSOLVABLE, "numbers");
  await expect(page.getByRole("status")).toContainText("Sliding cannot reach this goal");
  await button(page, "It ends as shown").click();
  await expect(page.getByRole("status")).toContainText("Lift out tiles");
});

test("an unsolvable picture is said to be so, and one that the user has changed is to be checked first", async ({
  page,
  hosts,
}) => {
  await page.goto(`${hosts.site}?tool=picture`);
  await show(page, UNSOLVABLE);
  await expect(page.getByRole("heading", { name: "Sliding cannot solve it" })).toBeVisible();
  await expect(page.locator("tilestar-board .marked")).toHaveCount(2);
  expect(await violations(page)).toEqual([]);
  for (const way of ["left", "right"]) await button(page, `Shift the picture ${way}`).click();
  for (const name of ["Yes, show me the moves", "It matches my puzzle", "I have swapped them"])
    await button(page, name).click();
  for (const name of ["I’m lost", "Use a new picture", "Change the guess"]) await button(page, name).click();
  await expect(button(page, "Yes, show me the moves")).toBeVisible();
});

test("someone who is lost is asked for a new picture, and can still change the guess", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?tool=picture`);
  await show(page, START);
  for (const name of ["Yes, show me the moves", "I’m lost", "Use a new picture"]) await button(page, name).click();
  await expect(button(page, "Choose another picture")).toBeVisible();
  await button(page, "Change the guess").click();
  await expect(page.getByLabel(/^The guess/)).toBeVisible();
});

test("Back and a second reading lose neither the guess nor the chosen goal", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?tool=picture`);
  await show(page, START);
  for (const name of ["Shift the picture left", "Move the corners", "Read it"]) await button(page, name).click();
  await expect(page.getByLabel(/^The guess: 2 3 1, 5 6 4/)).toBeVisible();
  await button(page, "Back").click();
  await button(page, "Change the guess").dblclick();
  await expect(page.getByLabel(/^The guess: 2 3 1, 5 6 4/)).toBeVisible();
  await button(page, "Back").click();
  await show(page, START, "numbers");
  for (const name of ["In a spiral", "Move the corners", "Back", "Move the corners", "Read it"])
    await button(page, name).click();
  await expect(button(page, "In a spiral")).toHaveAttribute("aria-pressed", "true");
});

test("numbers that are opened during another puzzle do not take its goal", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?start=1,2,3/8,4,0/7,6,5&goal=snail&follow=1`);
  await page
    .locator("tilestar-board-import input[type=file]")
    .setInputFiles(await screenshotOf(page, START, "numbers"));
  await expect(page.getByRole("status")).toContainText("This can be solved");
});

test("on a phone the rings begin on the board, in a picture as wide as the screen", async ({ page, hosts }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${hosts.site}?tool=picture`);
  await show(page, START, "numbers");
  await button(page, "Move the corners").click();
  const frame = await page.getByLabel("Your picture", { exact: true }).boundingBox();
  expect(frame.width).toBeGreaterThan(310);
  const ring = await page.getByLabel("Top left corner").boundingBox();
  expect((ring.y + ring.height / 2 - frame.y) / frame.height).toBeCloseTo(300 / 844, 1);
  await expect(button(page, "Read it")).toBeInViewport();
  expect(await violations(page)).toEqual([]);
  await page.getByLabel("Top left corner").press("ArrowLeft");
  await button(page, "Read it").click();
  await expect(button(page, "Show me how")).toBeFocused();
});

test("a tap on a ring reaches the cell beneath, and a drag is magnified", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?tool=picture`);
  await show(page, START, "none");
  await button(page, "Mark the puzzle").click();
  await page.getByLabel("Bottom right corner").click({ position: { x: 12, y: 12 } });
  await expect(page.getByLabel("The gap: row 3, column 3")).toBeVisible();
  await page.getByLabel("Top left corner").hover();
  await page.mouse.down();
  await page.getByLabel("Your picture").hover({ position: { x: 40, y: 40 }, force: true });
  await expect(page.locator(".loupe")).toBeVisible();
  await page.mouse.up();
  await expect(page.locator(".loupe")).toHaveCount(0);
  await expect(page.getByLabel("The gap: row 3, column 3")).toBeVisible();
});

test("a file that is cut short is said to be damaged", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?tool=picture`);
  const file = await screenshotOf(page, START);
  await picker(page).setInputFiles({ ...file, buffer: file.buffer.subarray(0, 20) });
  await expect(page.getByRole("alert")).toContainText("or it is damaged");
});

test("a photo becomes the tiles of its own puzzle, until it is removed", async ({ page, hosts }) => {
  await page.goto(hosts.site);
  await page.locator("tilestar-board-import input[type=file]").setInputFiles(await screenshotOf(page, START));
  await button(page, "Make a puzzle to play").click();
  await picker(page).setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Hello") });
  await expect(page.getByRole("alert")).toContainText("“notes.txt” is not a picture");
  await button(page, "Shuffle and play").click();
  await page.reload();
  await expect(pieces(page)).toHaveCount(8);
  await expect(page.getByRole("img", { name: "The finished picture" })).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByRole("status").first()).toContainText(/Slide the outlined piece \D+$/);
  await page.goto(`${hosts.site}?goal=snail`);
  await expect(button(page, "Solve")).toBeVisible();
  await expect(pieces(page)).toHaveCount(0);
  await page.goto(`${hosts.site}?tool=picture`);
  await button(page, "Remove the picture").click();
  await page.reload();
  await expect(button(page, "Choose a picture")).toBeVisible();
});

test("a pasted 50-megapixel photo is turned upright and scaled down, from any view", async ({ page, hosts }) => {
  await page.goto(`${hosts.site}?view=check`);
  await page
    .getByRole("textbox")
    .first()
    .evaluate(async (box) => {
      const canvas = new OffscreenCanvas(10_000, 5000);
      canvas.getContext("2d");
      const jpeg = await canvas.convertToBlob({ type: "image/jpeg" });
      // An EXIF segment whose one entry asks for a quarter turn.
      const hex = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
      const exif = Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([jpeg.slice(0, 2), exif, jpeg.slice(2)], "photo.jpg", { type: "image/jpeg" }));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
    });
  const photo = page.getByLabel("Your picture").locator("canvas");
  await expect(photo).toHaveAttribute("width", "900");
  await expect(photo).toHaveAttribute("height", "1800");
});
