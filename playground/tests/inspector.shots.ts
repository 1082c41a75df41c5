import { keepPicture, open, test } from "./fixtures";

test("the inspector", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1400 });
  await open(page, "inspector");
  await keepPicture(page.locator(".desk"), "inspector");
});
