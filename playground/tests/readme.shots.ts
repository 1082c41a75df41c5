// `npm run screenshots` retakes the pictures in docs/images, from the built site.

import { keepPicture, open, step, test } from "./fixtures";

test("the first page", async ({ page }) => {
  await open(page, "");
  await step(page, 11_000);
  await page.getByRole("button", { name: "Mock Pip" }).click();
  await step(page, 2400);
  await keepPicture(page.locator(".welcome"), "playground");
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
