import type { Page } from "@playwright/test";
import { expect, open, step, test } from "./fixtures";

const card = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const liking = async (page: Page, name: string) =>
  Number(await card(page, name).locator("b").innerText());

test("mocking one friend, by keyboard, turns both against you", async ({ page }) => {
  await open(page, "");
  await page.getByRole("button", { name: "Mock Pip" }).press("Enter");
  await step(page, 2000);
  await expect(card(page, "Pip")).toContainText("is sad");
  await expect(card(page, "Bram")).toContainText("is angry");
  expect(await liking(page, "Pip")).toBeLessThan(-12);
  expect(await liking(page, "Bram")).toBeLessThan(0);
  await expect(page.locator('.balloon[data-shape="spiked"]')).toBeAttached();

  await page.getByRole("button", { name: "Start afresh" }).press("Enter");
  await expect.poll(() => liking(page, "Pip")).toBe(0);
});

test("a gift pleases its receiver and annoys her rival", async ({ page }) => {
  await open(page, "");
  await page.getByRole("button", { name: "Gift Sol" }).click();
  await step(page, 2000);
  await expect(card(page, "Sol")).toContainText("Likes you");
  expect(await liking(page, "Bram")).toBeLessThan(0);
});

test("no time passes in a hidden tab, or is made up afterwards", async ({ page }) => {
  await page.clock.install();
  await page.goto("./#/scenes");
  const time = page.getByRole("slider", { name: "Time" });
  await expect(time).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.getByRole("button", { name: "Replay" }).dispatchEvent("click");
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await setHidden(true);
  await page.clock.runFor(5000);
  await setHidden(false);
  await page.clock.runFor(330);
  await expect(time).toHaveValue("300");
});

test("an engine that does not arrive gives a message", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./?stepped");
  await expect(page.getByRole("alert")).toContainText("The engine did not arrive");
});
