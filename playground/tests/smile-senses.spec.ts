// Real pictures and synthetic speech, through Chromium's fake devices and the real models.

import { button, open, step } from "./fixtures";
import type { Scene } from "./senses-media";
import { NO_FACES, NO_SPEECH, expect, skipIf, switchOn, test } from "./senses-rig";
import { lendVoice, reach, scene, stored, subtitle } from "./smile";

const [HER, ANOTHER] = ["001", "004"];

test("a newcomer enrols, loses by smiling and is greeted by name; another face is not", async ({
  page,
  context,
  player,
}) => {
  skipIf(NO_FACES || NO_SPEECH);
  test.slow();
  const sent: string[] = [];
  context.on("request", (request) => sent.push(request.url()));
  page.on("websocket", (socket) => sent.push(socket.url()));
  const camera = page.locator(".senses-view");
  await lendVoice(page);
  await open(page, "smile?seed=1");
  expect(sent.filter((url) => /worker|huggingface/.test(url))).toEqual([]);
  await switchOn(page, "microphone");
  await switchOn(page, "camera");
  sent.length = 0;

  await test.step("she looks for a face, and asks a stranger's name", async () => {
    await button(page, "Visit Poppy").click();
    await expect(subtitle(page)).toContainText("Come where I can see you");
    await player.show(`${HER}-neutral`);
    await expect(subtitle(page)).toContainText("What's your name?");
  });

  await test.step("she does not hear what is said while her own voice sounds", async () => {
    await page.evaluate(() => window.voice && (window.voice.holds = true));
    await step(page, 500);
    await player.say("I'm Poppy.");
    expect(await page.evaluate(() => performance.getEntriesByName("smile:stopped"))).toEqual([]);
    await page.evaluate(() => {
      if (window.voice) window.voice.holds = false;
      window.voice?.finish();
    });
    await step(page, 500);
  });

  await test.step("within 300 ms of hearing her stop she nods, before the words are known", async () => {
    const saying = player.say("My name is Alice.");
    const reaction = await page.evaluate(async () => {
      await new Promise((resolve) => {
        new PerformanceObserver(resolve).observe({ type: "mark" });
      });
      window.stepTime?.(300);
      const isThinking = !!document.querySelector(".smile-thought");
      return { isThinking, nods: performance.getEntriesByName("smile:reacted").length };
    });
    expect(reaction).toEqual({ isThinking: true, nods: 1 });
    await saying;
    await expect(subtitle(page)).toContainText("Alice", { timeout: 120_000 });
  });

  await test.step("her face is kept only once she consents", async () => {
    await reach(page, "consent");
    expect(await stored(page)).not.toContain("descriptors");
    await button(page, "Yes, remember my face").click();
    await expect.poll(() => stored(page)).toContain("descriptors");
  });

  await test.step("a bad picture pauses the round, and a smile loses it", async () => {
    await button(page, "Let's play").click();
    await reach(page, "round");
    await step(page, 2000, 500);
    for (const [picture, words] of [
      [[`${HER}-smiling`, `${ANOTHER}-smiling`], "more than one face"],
      ["dark", "too dark"],
      ["nobody", "out of the picture"],
    ] satisfies [Scene, string][]) {
      await player.show(picture);
      await expect(page.locator(".smile-banner")).toContainText(words);
    }
    await player.show(`${HER}-neutral`);
    await expect(page.locator(".smile-banner")).toHaveCount(0);
    await expect(camera).toContainText("A straight face");
    await step(page, 6000, 500);
    await expect(scene(page)).toHaveAttribute("data-phase", "round");
    await player.show(`${HER}-smiling`);
    await expect(page.getByText("Poppy wins!")).toBeVisible();
  });

  // The page has asked nobody for anything since the models came, and keeps nothing of a picture's size.
  expect(sent.filter((url) => !url.startsWith("blob:"))).toEqual([]);
  expect((await stored(page)).length).toBeLessThan(6000);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  await test.step("after a reload she is greeted by name, and another who takes her seat is not", async () => {
    await page.reload();
    await player.show(`${HER}-neutral-dim`);
    await switchOn(page, "camera");
    await button(page, "Visit Poppy").click();
    await expect(subtitle(page)).toContainText(/Alice! You came back|Hello again, Alice/);
    await expect(page.locator(".smile-score")).toContainText("Alice 0 : 1 Poppy");

    await player.show("nobody");
    await expect(camera).toHaveAttribute("data-sight", "nobody");
    await page.waitForTimeout(2000);
    await player.show(`${ANOTHER}-neutral`);
    await expect(page.getByRole("dialog", { name: "Are you still Alice?" })).toBeVisible();
    await button(page, "No, I'm someone else").click();
    await expect(subtitle(page)).toContainText("What's your name?");
    await expect(page.locator(".smile-score")).toHaveCount(0);
  });

  await test.step("forgetting her erases her face too", async () => {
    await button(page, "Leave").click();
    await button(page, "Forget Alice").click();
    await button(page, "Erase everything").click();
    expect(await stored(page)).toBe("{}");
  });
});
