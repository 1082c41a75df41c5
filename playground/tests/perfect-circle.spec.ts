import type { Locator, Page } from "@playwright/test";
import { ASKED, NAMES, begin, passUntil, regardOf, treatAll, vote } from "./circle";
import { button, expect, expectAccessible, notices, open, step, test } from "./fixtures";

const SAVE = "camarade.perfect-circle";
const OPENED = 'dialog[aria-label^="Portal"]';

const chronicle = (page: Page) => page.getByRole("list", { name: "What has happened" });
const table = (page: Page) => page.getByRole("region", { name: "The gems" });
const lesson = (page: Page) => page.getByRole("complementary", { name: "Lesson" });
const regards = (page: Page) => Promise.all(NAMES.map((name) => regardOf(page, name)));

async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target.toString()}`);
}

async function enter(page: Page, target: Locator) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}

/** Backs every step, and proposes the first good idea whenever nothing is asked of her. */
async function openPortal(page: Page, press: (name: string) => Promise<void>) {
  for (let moves = 0; moves < 150; moves++) {
    await passUntil(page, `${ASKED}, ${OPENED}`, 9000);
    if (await page.locator(OPENED).isVisible()) return;
    if (await page.locator(ASKED).isVisible()) {
      await press("Agree");
      continue;
    }
    await press("Propose");
    const hasIdea = (await page.locator(".ideas button").count()) > 0;
    await page.keyboard.press(hasIdea ? "Enter" : "Escape");
  }
  throw new Error("The portal is still shut");
}

async function endJourney(page: Page) {
  await button(page, "Menu").click();
  await button(page, "End the journey").click();
}

test("a portal is played to its end, and the next is dealt", async ({ page }) => {
  test.slow();
  await begin(page);
  await openPortal(page, (name) => button(page, name).click());
  await expect(page.getByRole("dialog")).toContainText(/Portal 1 is open.*\d{3} points/);
  await expectAccessible(page);
  await button(page, "On to portal 2").click();
  await step(page, 4000, 250);
  await expect(page.locator(".tallies")).toContainText(/Portal 2 of 4 \d{3} points/);
});

test("a portal is played by keyboard alone", async ({ page }) => {
  test.slow();
  await open(page, "perfect-circle?seed=2");
  await tabTo(page, page.getByLabel("Teach me"));
  await page.keyboard.press("Space");
  await enter(page, button(page, "Join the circle"));
  await enter(page, button(page, "Encourage Fen"));
  await openPortal(page, (name) => page.keyboard.press(name.charAt(0).toLowerCase()));
  await enter(page, button(page, "End the journey here"));
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.getByText("Wren opened 1 of 4 portals")).toBeVisible();
});

test("kindness is returned", async ({ page }) => {
  await begin(page);
  await treatAll(page, "Encourage", 4);
  expect(Math.min(...(await regards(page)))).toBeGreaterThan(5);
  await endJourney(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You leave among friends");
  await expect(page.getByRole("region", { name: "Tam" })).toContainText(/Your kind words ×\d+ \+/);
  await expect(page.getByText(/^Encouraged you/).first()).toBeVisible();
  await expect(page.getByText(/^Discouraged you/)).toHaveCount(0);
  await expect(page.locator("q")).toHaveCount(4);
});

test("rudeness is returned", async ({ page }) => {
  await begin(page);
  await treatAll(page, "Discourage", 4);
  expect(Math.max(...(await regards(page)))).toBeLessThan(-5);
  await button(page, "Why? About Tam").click();
  await expect(page.getByRole("dialog")).toContainText(/Your harsh words ×\d+ −.*Against Wren/s);
  await page.keyboard.press("Escape");
  await endJourney(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("They are glad to see you go");
  await expect(page.getByText(/^Discouraged you/).first()).toBeVisible();
  await expect(page.getByText(/^Encouraged you/)).toHaveCount(0);
});

test("in the first condition nothing moves them, and in the third they start hostile", async ({
  page,
}) => {
  await begin(page, { condition: "No social life" });
  await treatAll(page, "Discourage", 1);
  expect(await regards(page)).toEqual([0, 0, 0, 0]);
  await endJourney(page);
  await button(page, "Play again, differently").click();
  await page.getByRole("radio", { name: "Bad blood" }).check();
  await button(page, "Join the circle").click();
  expect(await regards(page)).toEqual([-60, -60, -60, -60]);
});

test("the lessons wait for each deed, and then end", async ({ page }) => {
  await begin(page, { lessons: true });
  const deeds = [
    () => button(page, "Got it").click(),
    async () => {
      const before = await page.getByRole("timer").textContent();
      await step(page, 20_000, 1000);
      await expect(page.getByRole("timer")).toHaveText(String(before));
      await button(page, "Agree").click();
    },
    () => button(page, "Encourage Tam").click(),
    () =>
      button(page, "Why? About Tam")
        .click()
        .then(() => page.keyboard.press("Escape")),
    () =>
      button(page, "Propose")
        .click()
        .then(() => page.keyboard.press("Enter")),
    () => button(page, "Got it").click(),
  ];
  for (const [index, deed] of deeds.entries()) {
    await passUntil(page, ".coach");
    await expect(lesson(page)).toContainText(`${index + 1} of 6`);
    await deed();
    await expect(lesson(page)).toHaveCount(0);
  }
  expect(await passUntil(page, ".coach", 15_000)).toBe(false);
});

test("the lessons can be skipped", async ({ page }) => {
  await begin(page, { lessons: true });
  await passUntil(page, ".coach");
  await button(page, "Skip lessons").click();
  expect(await passUntil(page, ".coach", 20_000)).toBe(false);
});

test("she can withdraw, sell and join in, and is told when she cannot vote", async ({ page }) => {
  await begin(page);
  await page.keyboard.press("a");
  await expect(vote(page)).toContainText("There is nothing to vote on");
  await button(page, "Propose").click();
  await page.getByRole("button", { name: "A step closer" }).first().click();
  await expect(vote(page)).toContainText("You propose");
  await button(page, "Withdraw").click();
  await expect(vote(page)).toContainText("Withdrawn");

  await button(page, "large square opal").click();
  await button(page, "Sell it for 64 coins").click();
  await step(page, 3000, 250);
  await expect(page.locator(".tallies")).toContainText("64 coins");
  await expect(button(page, "large square opal")).toHaveCount(0);

  await passUntil(page, '[aria-keyshortcuts="J"][aria-disabled="false"]');
  await button(page, "Join in").click();
  await expect(button(page, "Join in")).toBeDisabled();
  await passUntil(page, ".beam", 10_000);
  await expect(vote(page)).toContainText(/(You and \w+|together): \d+% chance/);
});

test("pause, speed and patience govern the countdown", async ({ page }) => {
  await begin(page);
  await passUntil(page, ASKED);
  const left = async () => Number(await page.getByRole("timer").textContent());
  const before = await left();
  await button(page, "Pause").click();
  await step(page, 3000, 250);
  expect(await left()).toBe(before);
  await button(page, "Play").click();
  await page.getByRole("radio", { name: "2×", exact: true }).check();
  await step(page, 2000, 250);
  await expect.poll(left).toBe(before - 4);
  await button(page, "Menu").click();
  await page.getByLabel("Stop the clock").check();
  await page.keyboard.press("Escape");
  await step(page, 20_000, 1000);
  expect(await left()).toBe(before - 4);
});

test("a reload goes on where the game was", async ({ page }) => {
  await begin(page, { name: "Zoë" });
  await treatAll(page, "Discourage", 1);
  await passUntil(page, ASKED);
  await button(page, "Pause").click();
  const read = async () => [
    await table(page).ariaSnapshot(),
    await vote(page).ariaSnapshot(),
    await regards(page),
  ];
  const before = await read();
  await page.reload();
  await expect(button(page, "Paused: carry on")).toBeVisible();
  expect(await read()).toEqual(before);
  await button(page, "Agree").click();
  await expect(chronicle(page)).toContainText("You:");
  await endJourney(page);
  await page.reload();
  await expect(page.getByText("Zoë opened 0 of 4")).toBeVisible();
});

test("a damaged or newer save gives a message, and is kept", async ({ page }) => {
  await begin(page);
  await step(page, 6000, 250);
  await open(page, "gallery");
  const good = String(await page.evaluate((key) => localStorage.getItem(key), SAVE));
  for (const bad of [
    good.slice(0, 500),
    good.replace(/("game":".{900}).{40}/, "$1"),
    good.replace('"version":1', '"version":2'),
    good.replace('"condition":"full"', '"condition":7'),
  ]) {
    await page.evaluate(([key, bad]) => localStorage.setItem(key, bad), [SAVE, bad] as const);
    await open(page, "perfect-circle");
    await expect(notices(page)).toContainText("Could not read your game");
    await button(page, "Join the circle").press("Enter");
    await expect(vote(page)).toBeVisible();
    await step(page, 6000, 1000);
    await open(page, "gallery");
    expect(await page.evaluate((key) => localStorage.getItem(key), SAVE)).toBe(bad);
    await button(page, "Dismiss").click();
  }
});

test("with storage blocked she is told, and plays on", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open(page, "perfect-circle");
  await expect(notices(page)).toContainText("blocks storage, so your game will not be kept");
  await button(page, "Join the circle").press("Enter");
  expect(await passUntil(page, ".coach")).toBe(true);
});

test("a second tab takes the game over", async ({ page, context }) => {
  await begin(page);
  await step(page, 6000, 250);
  const other = await context.newPage();
  await open(other, "perfect-circle");
  await button(other, "Discourage Tam").click();
  await step(other, 6000, 250);
  await button(page, "Carry on here").click();
  expect(await regardOf(page, "Tam")).toBeLessThan(-5);
});

test("a name that looks like markup is just a name", async ({ page }) => {
  const name = `<img src=x onerror=alert(1)>"\\{who}`;
  await begin(page, { name });
  await button(page, "Discourage Tam").click();
  await step(page, 2500);
  await expect(chronicle(page)).toContainText(name);
  await endJourney(page);
  await expect(page.getByText(`${name} opened 0`)).toBeVisible();
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a screen reader hears of proposals and outcomes, and not of the chatter", async ({
  page,
}) => {
  await begin(page);
  const heard = new Set<string>();
  for (let second = 0; second < 30; second++) {
    await step(page, 1000, 250);
    heard.add(String(await page.getByRole("status").textContent()));
  }
  expect(heard.size).toBeLessThanOrEqual(10);
  expect([...heard].join(" ")).toMatch(/proposes to .* Your vote\?.*(managed|failed) to/);
  expect([...heard].join(" ")).not.toMatch(/(Odile|Tam|Rook|Fen):/);
});

test("her game is handed to the inspector, and goes on afterwards", async ({ page }) => {
  await begin(page);
  await treatAll(page, "Discourage", 1);
  const before = await regards(page);
  await button(page, "Menu").click();
  await button(page, "Look inside their minds").click();
  await expect(page.getByText("Your game of Perfect Circle").first()).toBeVisible();
  await expect(page.getByText(/'s attraction for/).first()).toBeVisible();
  await page.goBack();
  await expect(button(page, "Paused: carry on")).toBeVisible();
  expect(await regards(page)).toEqual(before);
});

for (const width of [1280, 360]) {
  test(`every screen is accessible and fits ${width} pixels`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    async function check() {
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await begin(page, { lessons: true, name: "W".repeat(40) });
    await passUntil(page, ".coach");
    await button(page, "Got it").click();
    await button(page, "Discourage Tam").click();
    await passUntil(page, ".coach");
    await check();
    for (const opener of ["large square opal", "Why? About Tam", "Menu"]) {
      await button(page, opener).press("Enter");
      await check();
      await page.keyboard.press("Escape");
      await expect(button(page, opener)).toBeFocused();
    }
    await endJourney(page);
    await check();
  });
}
