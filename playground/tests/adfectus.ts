import type { Page } from "@playwright/test";
import { button, expect, open, step } from "./fixtures";

export const COUNT_MS = 2400;

/** Software WebGL is slow, and a canvas with no size is not drawn. */
export const showPicture = (page: Page, isShown: boolean) =>
  page.locator("canvas").evaluate((canvas, isShown) => {
    canvas.style.display = isShown ? "" : "none";
  }, isShown);

/** Opens the lobby, with the picture hidden. */
export async function enter(page: Page, query: string) {
  await open(page, `adfectus?${query}`);
  await showPicture(page, false);
}

/** Starts a match, and waits out its count. */
export async function begin(page: Page, query: string) {
  await enter(page, query);
  await button(page, "Start").click();
  await expect(page.getByRole("meter")).toHaveCount(2);
  await step(page, COUNT_MS, 400);
}

/** Lets time pass until a part of the game has this text. */
export async function passUntil(page: Page, text: string, part = ".duel", frame_ms = 100) {
  const isFound = await page.evaluate(
    async ([text, part, frame_ms]) => {
      for (let passed = 0; passed < 300_000; passed += frame_ms) {
        if (document.querySelector(part)?.textContent.includes(text)) return true;
        window.stepTime?.(frame_ms);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return false;
    },
    [text, part, frame_ms] as const,
  );
  expect(isFound, text).toBe(true);
}

export const hashOf = (page: Page) => page.locator(".duel-stats code").innerText();
