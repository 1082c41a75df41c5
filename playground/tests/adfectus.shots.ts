import type { Page } from "@playwright/test";
import { begin, passUntil, showPicture } from "./adfectus";
import { keepPicture, step, test } from "./fixtures";

async function keep(page: Page, name: string) {
  await showPicture(page, true);
  await step(page, 1);
  await keepPicture(page.locator(".duel-stage"), name);
  await showPicture(page, false);
}

test("Adfectus: a wind-up and a feint", async ({ page }) => {
  await begin(page, "mode=two&seed=1");
  for (const key of ["KeyD", "ArrowLeft"]) await page.keyboard.down(key);
  await step(page, 860, 20);
  for (const key of ["KeyD", "ArrowLeft"]) await page.keyboard.up(key);
  // A claque makes no wish until it has seen something.
  for (const key of ["KeyQ", "KeyU"]) await page.keyboard.press(key);
  await step(page, 6000);
  await page.keyboard.press("KeyG");
  await step(page, 560, 20);
  await keep(page, "adfectus-wind-up");
  for (const key of ["KeyT", "KeyL"]) await page.keyboard.press(key);
  await step(page, 220, 20);
  await keep(page, "adfectus-feint");
});

test("Adfectus: the finish", async ({ page }) => {
  await begin(page, "mode=watch&seed=4");
  await passUntil(page, "wins!", ".duel-banner", 50);
  await step(page, 700, 20);
  await keep(page, "adfectus-finish");
});
