import type { Page } from "@playwright/test";
import { button, expect, open } from "./fixtures";

export const PHONE = { width: 390, height: 800 };

const dateOf = (day: number) => `2026-06-${String(day).padStart(2, "0")}`;

/** Sets the clock to the evening of that day of June, as when the phone is picked up again. */
export async function wakeOn(page: Page, day: number) {
  await page.clock.setFixedTime(`${dateOf(day)}T19:00:00`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** The first visit, on the 1st, with an exam on the 10th. */
export async function enrol(page: Page, name: string) {
  await wakeOn(page, 1);
  await open(page, "coach");
  await page.getByLabel("What should they call you?").fill(name);
  await page.getByLabel("Your next exam").fill("Statistics");
  await page.getByLabel("Its date").fill(dateOf(10));
  await button(page, "Start").click();
}

export type Report = [hours: string, hard: string, liked: string, mark?: number];

export async function checkIn(page: Page, [hours, hard, liked, mark]: Report) {
  // A tap with no waiting for the page to settle: there are hundreds of them.
  for (const name of [hours, hard, liked]) await button(page, name).dispatchEvent("click");
  if (mark !== undefined) await page.getByLabel("Practice mark").fill(String(mark));
  await button(page, "Tell Maria and John").click();
  await expect(button(page, "Leave")).toBeVisible();
}

export const replies = (page: Page) =>
  page.getByRole("group", { name: "Your reply" }).getByRole("button");

/**
 * Lets the coaches talk at their own pace, and gives the seconds that it took. With `pick` it takes
 * that reply at each question, to the end; without, it stops at the first question.
 */
export const listen = (page: Page, pick?: number) =>
  page.evaluate(async (pick) => {
    let seconds = 0;
    while (document.querySelector(".tutor-controls") && seconds < 200) {
      const options = document.querySelectorAll<HTMLElement>(".tutor-options button");
      if (options.length > 0 && pick === undefined) break;
      options[(pick ?? 0) % options.length]?.click();
      window.stepTime?.(1000, 1000);
      seconds++;
      await new Promise((resolve) => setTimeout(resolve));
    }
    return seconds;
  }, pick);

export const transcript = (page: Page) =>
  page.getByRole("list", { name: "What was said" }).getByRole("listitem").allTextContents();
