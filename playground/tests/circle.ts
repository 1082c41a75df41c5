// Ways to play Perfect Circle, through the page alone.

import type { Page } from "@playwright/test";
import { button, expect, open, step } from "./fixtures";

export const NAMES = ["Odile", "Tam", "Rook", "Fen"];

export const vote = (page: Page) => page.getByRole("region", { name: "The vote" });

interface Choices {
  seed?: number;
  name?: string;
  condition?: string;
  lessons?: boolean;
}

export async function begin(page: Page, { seed = 3, name, condition, lessons }: Choices = {}) {
  await open(page, `perfect-circle?seed=${seed}`);
  if (name) await page.getByLabel("Your name").fill(name);
  if (condition) await page.getByRole("radio", { name: condition }).check();
  await page.getByLabel("Teach me").setChecked(lessons ?? false);
  await button(page, "Join the circle").click();
  await expect(vote(page)).toBeVisible();
}

/** Lets time pass, up to `most_ms`, until the page has an element like that. Says whether it has. */
export function passUntil(page: Page, selector: string, most_ms = 120_000) {
  return page.evaluate(
    async ([selector, most_ms]) => {
      for (let ms = 0; ms < most_ms && !document.querySelector(selector); ms += 1000) {
        window.stepTime?.(1000, 250);
        await new Promise((rendered) => setTimeout(rendered));
      }
      return document.querySelector(selector) !== null;
    },
    [selector, most_ms] as const,
  );
}

export const ASKED = '.floor[data-asked="true"]';

export async function regardOf(page: Page, name: string) {
  const text = await page.getByRole("region", { name }).locator(".liking b").innerText();
  return Number(text.replace("−", "-"));
}

/** Says the same kind of thing to each companion in turn, `rounds` times over. */
export async function treatAll(page: Page, remark: "Encourage" | "Discourage", rounds: number) {
  for (let round = 0; round < rounds; round++) {
    for (const name of NAMES) {
      await button(page, `${remark} ${name}`).press("Enter");
      await step(page, 5000, 250);
    }
  }
}
