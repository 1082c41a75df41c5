// `npm run screenshots` retakes the pictures in docs/images, from the built site.

import { ASKED, begin, passUntil } from "./circle";
import { button, keepPicture, open, step, test } from "./fixtures";

test("the first page", async ({ page }) => {
  await open(page, "");
  await step(page, 11_000);
  await page.getByRole("button", { name: "Mock Pip" }).click();
  await step(page, 2400);
  await keepPicture(page.locator(".welcome"), "playground");
});

test("Perfect Circle", async ({ page }) => {
  await begin(page);
  for (const remark of ["Encourage Fen", "Discourage Tam", "Encourage Fen", "Discourage Tam"]) {
    await passUntil(page, ASKED);
    await button(page, remark).click();
    await step(page, 3000);
    await button(page, "Agree").click();
    await step(page, 1000);
  }
  await passUntil(page, ASKED);
  await button(page, "Discourage Tam").click();
  await page.mouse.move(0, 0);
  await step(page, 2400);
  await keepPicture(page.locator(".circle"), "perfect-circle");
});

test("the bridge", async ({ page }) => {
  await open(page, "scenes");
  await step(page, 6600);
  await keepPicture(page.locator(".screens"), "scenes");
});

test("the faces", async ({ page }) => {
  await open(page, "gallery");
  await keepPicture(page.locator(".gallery"), "faces");
});

test("the editor", async ({ page }) => {
  await open(page, "editor");
  await page.getByRole("button", { name: "Make Marlo kind" }).click();
  await page.getByText(/The stories part/).waitFor();
  await keepPicture(page.locator(".editor"), "editor");
});
