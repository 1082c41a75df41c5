import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectAccessible, notices, open, test } from "./fixtures";

const nameField = (page: Page) => page.getByRole("textbox", { name: "Name" });

test("each emotion has a balloon of its own, and a face for each strength", async ({ page }) => {
  await open(page, "gallery");
  await expect(page.locator(".balloon")).toHaveCount(10);
  const outlines = await page
    .locator(".balloon")
    .evaluateAll((all) => all.map((one) => one.dataset.shape));
  expect(new Set(outlines).size).toBe(10);

  await page.getByRole("tab", { name: "Emotions" }).press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Close up" })).toBeFocused();
  const faces = await page
    .locator(".portrait")
    .evaluateAll((all) =>
      all.map((face) =>
        Array.from(face.querySelectorAll("path"), (path) => path.getAttribute("d")).join(),
      ),
    );
  expect(new Set(faces).size).toBe(19);
  expect(faces.join()).not.toContain("NaN");
});

test("a name that looks like markup is just a name", async ({ page }) => {
  await open(page, "gallery");
  await nameField(page).fill("<img src=x onerror=alert(1)>");
  await expect(page.locator('.balloon[data-shape="rectangle"]')).toContainText("onerror");
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a look chosen by keyboard survives a reload", async ({ page }) => {
  await open(page, "gallery");
  const dress = page.getByRole("button", { name: "Dress up" });
  const head = page.getByRole("combobox", { name: "Head" });
  await dress.press("Enter");
  await head.selectOption("goggles");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(dress).toBeFocused();

  await page.reload();
  await dress.press("Enter");
  await expect(head).toHaveValue("goggles");
});

test("a full store gives a message, and keeps what it had", async ({ page }) => {
  await open(page, "gallery");
  await nameField(page).fill("Ada");
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await nameField(page).fill("Augusta Ada King, Countess of Lovelace");
  await expect(notices(page)).toContainText("storage is full");
  await page.reload();
  await expect(nameField(page)).toHaveValue("Ada");
});

test("a blocked store gives a message, and the page works on", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open(page, "gallery");
  await expect(notices(page)).toContainText("blocks storage");
  await nameField(page).fill("Ada");
  await expect(page.getByRole("img", { name: "My name is Ada." })).toBeAttached();
});

for (const [kind, why, text] of [
  ["damaged", "damaged", '{"version":1,"data":{"na'],
  ["newer", "from a newer", '{"version":999,"data":{"name":"Ada"}}'],
] as const) {
  test(`a ${kind} save is left as it is, until she erases it`, async ({ page }) => {
    const stored = () => page.evaluate(() => localStorage.getItem("camarade.gallery"));
    await open(page, "gallery");
    await nameField(page).fill("Al");
    // As from another tab, after this one has read the store.
    await page.evaluate((text) => localStorage.setItem("camarade.gallery", text), text);
    await nameField(page).fill("Bo");
    await expect(notices(page)).toContainText(`Could not read your character: it is ${why}`);
    await page.reload();
    expect(readFileSync(await downloaded(page, "Download it"), "utf8")).toBe(text);
    expect(await stored()).toBe(text);

    await button(page, "Erase it").click();
    await nameField(page).fill("Cy");
    await expect(notices(page)).toBeEmpty();
    expect(await stored()).toContain("Cy");
  });
}
