import { ROUTES } from "../src/routes";
import { expect, expectAccessible, open, step, test } from "./fixtures";

for (const path of ["", ...ROUTES.map((route) => route.path)]) {
  test(`#/${path} loads from a sub-path, is accessible and fits a phone`, async ({ page }) => {
    await open(page, path);
    await step(page, 3000);
    await expect(page.locator(".problem, .notices .panel")).toHaveCount(0);
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}

test("an unknown address is shown as text, with a way home", async ({ page }) => {
  await page.goto("./?stepped#/<b>nowhere</b>");
  await expect(page.getByRole("alert")).toContainText("nowhere");
  await expect(page.locator("main b")).toHaveCount(0);
  await page.getByRole("link", { name: "Go to the first page" }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByRole("main")).toBeFocused();
});
