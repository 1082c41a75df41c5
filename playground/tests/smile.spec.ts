import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  native,
  notices,
  open,
  step,
  test,
} from "./fixtures";
import { arrive, attackWith, beginRound, lendVoice, passUntil } from "./smile";
import { reach, scene, stored, subtitle, type } from "./smile";

const SILLY = [
  "Fish",
  "Cross eyes",
  "Rabbit",
  "Tall tale",
  "Pufferfish",
  "Gurn",
  "Animal joke",
  "Chameleon",
  "Piglet",
];

test("with buttons and typing a newcomer wins, is known again, and is forgotten", async ({
  page,
}) => {
  await open(page, "smile?seed=1");
  await arrive(page, "Poppy", "I'm Wilhelmina");
  await expect(subtitle(page)).toContainText("Wilhelmina");
  await reach(page, "question");
  await button(page, "No").click();
  await beginRound(page);

  await type(page, "<b>Knock, knock!</b> Who's there?");
  await expect(page.locator(".smile-aside")).toHaveText("<b>Knock, knock!</b> Who's there?");
  await type(page, "<b>knock knock</b> who's there");
  await expect(page.locator(".smile-taken")).toContainText("Seen it");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await step(page, 3000, 500);
  await attackWith(page, SILLY);
  await expect(page.getByText("You win!", { exact: true })).toBeVisible();

  await page.reload();
  await expect(page.getByRole("listitem")).toContainText("Wilhelmina 1 : 0 against Poppy");
  await arrive(page, "Poppy", "wilhelmina");
  await button(page, "Yes, that's me").click();
  await expect(page.locator(".smile-score")).toContainText("Wilhelmina 1 : 0 Poppy Close");

  await type(page, "Forget me");
  await button(page, "Erase everything").click();
  expect(await stored(page)).toBe("{}");
  await passUntil(page, ".smile-lobby");
  expect(await stored(page)).toBe("{}");
  await expect(page.getByText("Nobody yet")).toBeVisible();
});

test("a player who only braces loses, and the page's rules are those of the program", async ({
  page,
}) => {
  await open(page, "smile?seed=2");
  await arrive(page, "Spike", "Ana");
  await beginRound(page);
  await passUntil(page, "[data-coming=true]");
  await button(page, "Bite your lip (3)").click();
  await expect(button(page, "Bite your lip (2)")).toBeDisabled();
  await reach(page, "again");
  await expect(page.getByText("Spike wins!")).toBeVisible();
  await button(page, "No, goodbye").click();
  await passUntil(page, ".smile-lobby");

  expect(readFileSync(await downloaded(page, "The rules"), "utf8")).toBe(
    native(["learn", await downloaded(page, "The log")]),
  );
  await expect(page.getByRole("checkbox", { name: /learned/ })).toBeChecked();
  await arrive(page, "Poppy", "Ana");
  await type(page, "Yes, I'm Ana");
  await expect(subtitle(page)).toContainText("You must be Ana");
  await beginRound(page);
  await passUntil(page, "[data-coming=true]");
});

test("a refused camera is explained, and the game plays on", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await open(page, "smile?seed=1");
  await page.getByRole("switch", { name: "Camera" }).click();
  await expect(page.getByRole("alert")).toContainText(/camera/i);
  await arrive(page, "Spike", "Ana");
  await beginRound(page);
  await type(page, "hahaha");
  await expect(page.getByText("Spike wins!")).toBeVisible();
});

test("she speaks each subtitle, and waits for her voice however slow it is", async ({ page }) => {
  await lendVoice(page);
  await open(page, "smile?seed=1");
  await button(page, "Visit Spike").click();
  await step(page, 500);
  await page.evaluate(() => window.voice && (window.voice.holds = true));
  await type(page, "Ana");
  await step(page, 6000, 500);
  const said = await page.evaluate(() => window.voice?.said ?? []);
  expect(said).toHaveLength(2);
  await expect(subtitle(page)).toHaveText(`Spike ${said[1] ?? ""}`);
  await page.evaluate(() => window.voice?.finish());
  await step(page, 1000);
  await expect(subtitle(page)).not.toContainText("Ana");
  await expect(scene(page)).toHaveAttribute("data-phase", "chat");
});

test("a player who is forgotten in another tab is not written back", async ({ page, context }) => {
  await open(page, "smile?seed=1");
  await arrive(page, "Poppy", "Ana");
  const other = await context.newPage();
  await open(other, "smile");
  await button(other, "Forget Ana").click();
  await button(other, "Erase everything").click();
  await other.close();
  await button(page, "I like you").click();
  await passUntil(page, ".smile-lobby");
  expect(await stored(page)).toBe("{}");
});

test("nor is one who is forgotten there while she is asked whether it is she", async ({ page }) => {
  await open(page, "smile?seed=1");
  await arrive(page, "Poppy", "Ana");
  await button(page, "Leave").click();
  await arrive(page, "Spike", "Ana");
  await page.evaluate(() => localStorage.clear());
  await button(page, "Yes, that's me").click();
  expect(await stored(page)).toBe("{}");
});

test("any name can be given or put right, and a farewell in a joke ends no visit", async ({
  page,
}) => {
  const score = page.locator(".smile-score");
  await open(page, "smile?seed=1");
  await arrive(page, "Poppy", "Aye Aye");
  await button(page, "My name really is “Aye Aye”").click();
  await expect(score).toContainText("Aye Aye");
  await type(page, "No, my name is Siobhán");
  await expect(score).toContainText("Siobhán");
  expect(await stored(page)).not.toContain("Aye");

  await beginRound(page);
  await type(page, "I said goodbye to my hat, and it waved back");
  await expect(page.locator(".smile-taken")).toBeVisible();
  await type(page, "Could you delete my data, please?");
  await button(page, "Erase everything").click();
  expect(await stored(page)).toBe("{}");
});

test("what is kept can be erased even when it cannot be read", async ({ page }) => {
  await open(page, "smile");
  await page.evaluate(() => {
    localStorage.setItem("camarade.smile.players", '{"version":1,"data":[{"player":{"name":"Ana');
    localStorage.setItem("camarade.smile.faces", '{"version":1,"data":[]}');
  });
  await page.reload();
  await button(page, "Dismiss").click();
  await button(page, "Forget everyone").click();
  await button(page, "Erase everything").click();
  expect(await stored(page)).toBe("{}");
});

test("a visitor who comes and is forgotten leaves alone what a newer playground kept", async ({
  page,
}) => {
  await open(page, "smile?seed=1");
  await page.evaluate(() => {
    localStorage.setItem("camarade.smile.players", '{"version":999,"data":["Bo"]}');
    localStorage.setItem("camarade.smile.faces", '{"version":999,"data":["Bo"]}');
  });
  const before = await stored(page);
  await arrive(page, "Poppy", "Ana");
  await type(page, "Forget me");
  await button(page, "Erase everything").click();
  await expect(notices(page)).toContainText("from a newer playground");
  expect(await stored(page)).toBe(before);
});
