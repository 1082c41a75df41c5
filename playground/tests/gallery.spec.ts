import type { Page } from "@playwright/test";
import { expect, expectAccessible, notices, open, test } from "./fixtures";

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

for (const [kind, text] of [
  ["damaged", '{"version":1,"data":{"na'],
  ["newer", '{"version":2,"data":{"name":"Ada"}}'],
] as const) {
  test(`a ${kind} save gives a message, and is set aside`, async ({ page }) => {
    await page.addInitScript((text) => localStorage.setItem("camarade.gallery", text), text);
    await open(page, "gallery");
    await expect(notices(page)).toContainText("Could not read your character");
    await nameField(page).fill("Bo");
    expect(await page.evaluate(() => localStorage.getItem("camarade.gallery.unread"))).toBe(text);
  });
}
