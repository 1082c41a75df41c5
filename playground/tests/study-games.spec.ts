// The games that have pages of their own, inside a study.

import type { Page } from "@playwright/test";
import { showPicture } from "./adfectus";
import { checkIn, listen, wakeOn } from "./coach";
import { button, expect, native, step } from "./fixtures";
import { beginRound, passUntil } from "./smile";
import { enrol, expectTitle, fillIn, test } from "./study-lab";

test("a bystander watches a duel, which is recorded and measured", async ({ page, lab }) => {
  await lab.serve("adfectus-bystanders");
  await enrol(page, lab.link());
  await showPicture(page, false);
  await button(page, "Start").click();
  await expect(page.getByRole("meter")).toHaveCount(2);
  await expect(page.locator("body")).not.toContainText(/staged|atomic/i);
  await step(page, 600_000, 1000);
  await button(page, "Continue").click();
  await expectTitle(page, "Your impressions");

  const {
    responses: [row],
    folder,
  } = lab.export();
  expect(row?.duel_winner).toMatch(/^[12]$/);
  expect(Number(row?.duel_left_attacks)).toBeGreaterThan(0);
  native(["replay", `${folder}/recordings/${String(row?.participant)}-v1-r1-duel-1.rec`]);
});

test("a player fights both duels to a code, also after a start without WebGL", async ({
  page,
  lab,
  browser,
}) => {
  await lab.serve("adfectus-players");
  const feeble = await browser.newPage();
  await feeble.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await enrol(feeble, lab.link());
  await expect(feeble.getByText("To go on in another browser")).toBeVisible();
  await button(feeble, "My personal link").click();
  const link = await feeble.getByRole("dialog").getByRole("textbox").inputValue();
  await feeble.close();

  await page.goto(link.replace("#", "?stepped#"));
  for (let round = 1; round <= 2; round++) {
    await showPicture(page, false);
    await expect(page.getByText("To go on in another browser")).toBeHidden();
    await button(page, "Start").click();
    await expect(page.getByRole("meter")).toHaveCount(2);
    await step(page, 600_000, 1000);
    await button(page, "Continue").click();
    await fillIn(page, "Your impressions");
    await fillIn(page, "The game");
  }
  await fillIn(page, "Anything else?");
  await expect(page.getByLabel("Your completion code")).toBeVisible();
  // She never moved, so the computer won.
  const duel = { status: "finished", duel_winner: "2", duel_left_attacks: "0" };
  expect(lab.export().responses).toMatchObject([duel, duel]);
});

test("the Smile Game's opponent remembers a participant on her second visit", async ({
  page,
  lab,
}) => {
  await lab.serve("smile-game", {
    latin_square: "between",
    '"poppy"': '"spike"',
    '"16h"': '"0"',
    "rounds = 2": "rounds = 1",
  });
  await enrol(page, lab.link());
  for (const visit of [1, 2]) {
    if (visit === 2) await button(page, "Begin the next visit").click();
    await passUntilOffered(page, "Let's play");
    await beginRound(page);
    await button(page, "I smiled").click();
    await passUntil(page, ".study-onward");
    await button(page, "Continue").click();
    await fillIn(page, "Your opponent");
  }
  expect(lab.export().responses).toMatchObject([
    { visit: "1", status: "finished", game_losses: "1", game_known: "0" },
    { visit: "2", status: "in_progress", game_losses: "1", game_known: "1" },
  ]);
});

test("the coach's diary goes on from visit to visit, and asks for no name", async ({
  page,
  lab,
}) => {
  await lab.serve("coach", {
    '"20h"': '"0"',
    '"student", "about_you", "beliefs"': '"about_you", "student"',
  });
  await wakeOn(page, 1);
  await enrol(page, lab.link());
  await expectTitle(page, "Your studies");
  await page.getByLabel("Yes").check();
  await button(page, "Continue").click();
  await expect(page.getByLabel("Your next exam")).toBeVisible();
  await expect(page.getByLabel("What should they call you?")).toHaveCount(0);
  await button(page, "Start").click();
  for (const day of [1, 2]) {
    await wakeOn(page, day);
    if (day === 2) await button(page, "Begin the next visit").click();
    await checkIn(page, ["2", "About right", "All right", 60]);
    await listen(page, 0);
    await button(page, "Continue").click();
    await expectTitle(page, "Your next visit is open");
  }
  const { responses } = lab.export();
  expect(responses.map((row) => row.check_in_check_ins)).toEqual(["1", "2"]);
});

async function passUntilOffered(page: Page, name: string) {
  await expect(async () => {
    await step(page, 1000, 500);
    expect(await button(page, name).isVisible()).toBe(true);
  }).toPass({ intervals: [50], timeout: 60_000 });
}
