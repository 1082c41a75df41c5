import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { COUNT_MS, begin, enter, hashOf, passUntil, showPicture } from "./adfectus";
import { button, downloaded, expect, expectAccessible, native, open, step, test } from "./fixtures";

test.use({ viewport: { width: 740, height: 560 } });

declare global {
  interface Window {
    gamepads: ({ axes: number[]; buttons: { pressed: boolean }[] } | null)[];
    /** The number of instances in each draw call so far. */
    draws: number[];
    notes: number;
  }
}

const result = (page: Page) => page.getByRole("region", { name: "The result" });
const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** Two simulated players take turns to strike, until one has won. */
async function tradeBlows(page: Page, strike: (seat: 0 | 1, isHeavy: boolean) => Promise<void>) {
  let hasSeenWindow = false;
  for (let turn = 0; turn < 250 && !(await result(page).isVisible()); turn++) {
    await strike(turn % 2 ? 1 : 0, (turn * turn) % 7 < 2);
    await step(page, 1800, 900);
    hasSeenWindow ||= await page.getByText("One hit wins!").first().isVisible();
  }
  expect(hasSeenWindow).toBe(true);
  await expect(result(page)).toContainText("With a finishing blow");
  for (const row of await result(page).locator("tbody tr").all()) {
    expect(Number(await row.locator("td").nth(1).innerText())).toBeGreaterThan(2);
  }
}

async function plugIn(page: Page, count: number) {
  await page.addInitScript((count) => {
    window.gamepads = Array.from({ length: count }, (_, index) => ({
      index,
      connected: true,
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    navigator.getGamepads = () => window.gamepads as unknown as Gamepad[];
  }, count);
}

const [A, X, Y, START] = [0, 2, 3, 9];

const tap = (page: Page, pad: number, button: number) =>
  page.evaluate(
    ([pad, button]) => {
      for (const pressed of [true, false]) {
        window.gamepads[pad]?.buttons.splice(button, 1, { pressed });
        window.stepTime?.(20);
      }
    },
    [pad, button] as const,
  );

test("two players on one keyboard reach a finish, which a bystander can replay", async ({
  page,
}) => {
  await begin(page, "mode=two&seed=1&stats");
  await page.keyboard.down("KeyD");
  await page.keyboard.down("ArrowLeft");
  await step(page, 1200);
  const keys = [["KeyF", "KeyG"], ["KeyJ", "KeyK"]] as const; // prettier-ignore
  await tradeBlows(page, (seat, isHeavy) => page.keyboard.press(keys[seat][isHeavy ? 1 : 0]));
  const [hash, tally] = [await hashOf(page), await result(page).innerText()];

  const file = await downloaded(page, "Download");
  expect(native(["replay", file])).toContain(hash);

  await button(page, "Replay").click();
  await step(page, 4000, 1000);
  expect(await hashOf(page)).not.toBe(hash);
  await page.getByText("Bare grid").click();
  await step(page, 300_000, 10_000);
  expect([await hashOf(page), await result(page).innerText()]).toEqual([hash, tally]);

  await button(page, "Menu").click();
  const buffer = Buffer.from(`\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  const kept = { name: "kept.rec", mimeType: "text/plain", buffer };
  await page.getByLabel("Replay a saved match").setInputFiles(kept);
  await page.getByLabel("Time in the replay").press("End");
  await step(page, 200);
  expect([await hashOf(page), await result(page).innerText()]).toEqual([hash, tally]);
});

test("two gamepads start a match, and play it to a finish", async ({ page }) => {
  await plugIn(page, 2);
  await enter(page, "mode=two&seed=2");
  await tap(page, 0, START);
  await expect(page.getByRole("list", { name: "Gorm's controls" })).toContainText("RB Feint");
  await page.evaluate(() =>
    window.gamepads.forEach((pad, at) => pad?.axes.fill(at ? -1 : 1, 0, 1)),
  );
  await step(page, COUNT_MS + 1200, 600);
  await tradeBlows(page, (seat, isHeavy) => tap(page, seat, isHeavy ? Y : X));
});

test("the same keys give the same match at 30, 60 and 144 frames a second", async ({ page }) => {
  const keys = ["KeyD", "KeyK", "KeyI", "KeyJ", "KeyL", "KeyW", "Space"];
  async function play(rate: number, script: string[]) {
    await button(page, "Start").click();
    await step(page, COUNT_MS, COUNT_MS);
    for (const key of script) {
      await page.keyboard.down(key);
      await step(page, 500, 1000 / rate);
      await page.keyboard.up(key);
    }
    await step(page, 1000, 1000 / rate);
    const hash = await hashOf(page);
    await page.keyboard.press("Escape");
    await button(page, "Leave the match").click();
    return hash;
  }
  await enter(page, "opponent=cunning&seed=5&stats");
  const hash = await play(30, keys);
  expect([await play(60, keys), await play(144, keys)]).toEqual([hash, hash]);
  expect(await play(30, keys.toReversed())).not.toBe(hash);
});

test("400 spectators and two attacks take under 100 draw calls", async ({ page }) => {
  await page.addInitScript(() => {
    window.draws = [];
    const gl = WebGL2RenderingContext.prototype as unknown as Record<
      string,
      (...given: number[]) => void
    >;
    for (const name of Object.keys(gl).filter((name) =>
      /^draw(Arrays|Elements|Range)/.test(name),
    )) {
      const draw = gl[name];
      gl[name] = function (...given) {
        window.draws.push(name.endsWith("Instanced") ? (given.at(-1) ?? 0) : 1);
        draw?.apply(this, given);
      };
    }
  });
  await begin(page, "mode=two&seed=1");
  for (const key of ["KeyG", "KeyK", "KeyF", "KeyJ"]) {
    await page.keyboard.press(key);
    await step(page, 60);
  }
  const draws = await page.locator("canvas").evaluate((canvas) => {
    [canvas.style.display, window.draws] = ["", []];
    window.stepTime?.(20);
    return window.draws;
  });
  expect(draws).toContain(400);
  expect(draws.length).toBeLessThan(100);
});

test("a wind-up frightens and can be a feint when staged, and neither when atomic", async ({
  page,
}) => {
  for (const [staging, count] of [
    ["staged", 1],
    ["atomic", 0],
  ] as const) {
    await begin(page, `mode=two&seed=1&arena=grid&claques=off&staging=${staging}`);
    await page.keyboard.press("KeyG");
    await step(page, 500);
    await expect(card(page, "Gorm")).toContainText(count ? "afraid" : "calm");
    await expect(card(page, "Rua")).toContainText(count ? "confident" : "calm");
    await page.keyboard.press("KeyT");
    await step(page, 100);
    await expect(page.getByText("Feint!")).toHaveCount(count);
  }
});

test("the claques call out wishes, with sound until it is muted", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => (window.notes += 1);
    OscillatorNode.prototype.stop = () => undefined;
  });
  await begin(page, "mode=watch&seed=1");
  await passUntil(page, "The claque calls", ".duel", 500);
  await passUntil(page, "Wish granted!", ".duel", 500);
  await expectAccessible(page);
  await button(page, "Mute").click();
  const notes = await page.evaluate(() => window.notes);
  expect(notes).toBeGreaterThan(0);
  await step(page, 5000, 500);
  expect(await page.evaluate(() => window.notes)).toBe(notes);
});

test("losing focus pauses, and so does an unplugged gamepad, with a message", async ({ page }) => {
  await plugIn(page, 1);
  await begin(page, "seed=1&stats");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(page.getByRole("alert")).toContainText("waits while you are away");
  const hash = await hashOf(page);
  await step(page, 1000);
  await tap(page, 0, START);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await tap(page, 0, START);
  await tap(page, 0, A);
  await step(page, 100);
  expect(await hashOf(page)).not.toBe(hash);

  await page.evaluate(() => (window.gamepads = [null]));
  await step(page, 20);
  await expect(page.getByRole("alert")).toContainText("Rua's gamepad is unplugged");
  const unplugged = await hashOf(page);
  await step(page, 1000);
  await button(page, "Mute").focus();
  await page.keyboard.press("Enter");
  expect(await hashOf(page)).toBe(unplugged);
  await button(page, "Go on").press("Enter");
  await expect(page.getByRole("list", { name: "Rua's controls" })).toContainText("WASD Move");
});

test("a browser with no WebGL is told so", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await open(page, "adfectus");
  await expect(page.getByRole("alert")).toContainText("This game needs WebGL");
});

test("a bad address or file is named, and the game goes on", async ({ page }) => {
  await enter(page, "mode=<b>&seed=-1");
  await expect(page.locator(".notices")).toContainText("“mode” takes computer, two, watch");
  await expect(page.locator(".notices")).toContainText("“seed” takes a whole number");
  const file = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Buy milk") };
  await page.getByLabel("Replay a saved match").setInputFiles(file);
  await expect(page.locator(".duel-fault")).toContainText("Could not replay “notes.txt”");
  await expect(button(page, "Start")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("thumbs wind up a blow and take it back", async ({ page }) => {
    await begin(page, "seed=1");
    await expect(button(page, "Taunt")).toBeInViewport();
    await button(page, "Heavy").tap();
    await step(page, 200);
    await button(page, "Feint").tap();
    await showPicture(page, true);
    await step(page, 100);
    await expect(page.getByText("Feint!")).toBeInViewport();
  });
});
