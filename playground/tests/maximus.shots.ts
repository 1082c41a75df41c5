import { keepPicture, open, step, test } from "./fixtures";

test("Maximus", async ({ page }) => {
  await open(page, "maximus?seed=1");
  await page.getByRole("button", { name: "Walk up to the gate" }).click();
  await step(page, 14_000, 500);
  await page.getByRole("button", { name: "Smile" }).click();
  await step(page, 3000);
  await keepPicture(page.locator(".maximus"), "maximus");
});
