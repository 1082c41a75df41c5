import type { Page } from "@playwright/test";
import { expect, native, open, step, test } from "./fixtures";

const screen = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const time = (page: Page) => page.getByRole("slider", { name: "Time" });

test("on the bridge, only staging shows fear before the outcome and relief at it", async ({
  page,
}) => {
  await open(page, "scenes");
  await step(page, 900);
  await expect(screen(page, "Staged")).toContainText("Hanna looks afraid");
  await expect(screen(page, "Staged").locator('.balloon[data-shape="angular"]')).toBeAttached();
  await expect(screen(page, "Atomic")).toContainText("Hanna looks calm");
  await expect(screen(page, "Mistimed")).toContainText("Hanna looks calm");

  await step(page, 5200);
  await expect(screen(page, "Staged")).toContainText("Hanna looks relieved");
  await expect(screen(page, "Atomic")).toContainText("Hanna looks happy");
  await expect(screen(page, "Mistimed")).toContainText("Hanna looks afraid");
});

test("the duel plays to its end, and then offers to play again", async ({ page }) => {
  await open(page, "scenes?scene=duel");
  await step(page, 1000);
  await expect(screen(page, "Staged")).toContainText("Gorm looks afraid");
  await step(page, 20_000);
  for (const name of ["Staged", "Atomic", "Mistimed"]) {
    await expect(screen(page, name)).toContainText("Gorm looks happy");
  }
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(time(page)).toHaveValue("0");
});

test("pause holds the clock, and slow motion slows it", async ({ page }) => {
  await open(page, "scenes");
  await page.getByRole("radio", { name: "¼×" }).check();
  await step(page, 2000);
  await expect(time(page)).toHaveValue("500");
  await page.getByRole("button", { name: "Pause" }).press("Space");
  await step(page, 2000);
  await time(page).press("ArrowRight");
  await expect(time(page)).toHaveValue("600");
});

test("scrubbing back draws the same picture as before", async ({ page }) => {
  await open(page, "scenes?scene=duel&show=staged");
  const pictureAt = async (ms: number) => {
    await time(page).fill(String(ms));
    return page.locator(".stage").screenshot();
  };
  const first = await pictureAt(1200);
  expect((await pictureAt(7000)).equals(first)).toBe(false);
  expect((await pictureAt(1200)).equals(first)).toBe(true);
});

test("another seed gives another take, and its address keeps it", async ({ page }) => {
  await open(page, "scenes");
  const feelings = page.getByRole("group", { name: "Mistimed feelings" });
  const first = (await feelings.textContent()) ?? "";
  await page.getByRole("button", { name: "Another seed" }).click();
  await expect(feelings).not.toHaveText(first);
  const second = (await feelings.textContent()) ?? "";
  await page.reload();
  await expect(feelings).toHaveText(second);
});

test("with reduced motion a scene waits, and its letters keep still", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "scenes?show=staged");
  await step(page, 1000);
  await expect(time(page)).toHaveValue("0");
  await time(page).fill("1000");
  await expect(page.locator(".balloon").first()).toBeAttached();
  await expect(page.locator('.balloon [style*="transform:"]')).toHaveCount(0);
});

for (const scene of ["bridge", "duel"]) {
  test(`the browser's hash of the ${scene} equals the native one`, async ({ page }) => {
    test.slow();
    await open(page, `scenes?scene=${scene}&seed=7`);
    const command = (await page.getByTestId("command").textContent()) ?? "";
    const { hash } = JSON.parse(native(command.split(" ").slice(1))) as { hash: string };
    await expect(page.getByTestId("hash")).toHaveText(hash);
  });
}
