// How soon she reacts and answers, on the running clock. It prints figures, and sets no limit.

import { button } from "./fixtures";
import { NO_SPEECH, expect, skipIf, switchOn, test } from "./senses-rig";
import { lendVoice, type } from "./smile";

const REMARKS = [
  "Hello there.",
  "You look lovely today.",
  "You are very boring.",
  "I came here on the bus this morning.",
  "I like your flower.",
];
const TIMES = 10;

test("the delay from the end of speech to her reaction, and to her answer", async ({
  page,
  player,
}) => {
  skipIf(NO_SPEECH);
  test.setTimeout(900_000);
  await lendVoice(page);
  await page.goto("./#/smile?seed=1");
  await switchOn(page, "microphone");
  await button(page, "Visit Poppy").click();
  await type(page, "Alice");

  const delays = { reacted: [] as number[], understood: [] as number[], answered: [] as number[] };
  for (let count = 0; count < TIMES; count += 1) {
    await expect(page.locator(".smile-answers button").first()).toBeVisible();
    await page.waitForTimeout(2500);
    const saying = player.say(REMARKS[count % REMARKS.length] ?? "");
    const measured = await page.evaluate(async () => {
      performance.clearMarks();
      const next = (name: string) =>
        new Promise<number>((resolve) => {
          const observer = new PerformanceObserver((marks) => {
            const [mark] = marks.getEntriesByName(`smile:${name}`);
            if (!mark) return;
            observer.disconnect();
            resolve(mark.startTime);
          });
          observer.observe({ type: "mark", buffered: true });
        });
      const stopped = await next("stopped");
      const [reacted, understood] = [await next("reacted"), await next("understood")];
      // Held, her line lasts long enough to be drawn.
      if (window.voice) window.voice.holds = true;
      performance.clearMarks();
      const answered = await next("answered");
      if (window.voice) window.voice.holds = false;
      window.voice?.finish();
      return {
        reacted: reacted - stopped,
        understood: understood - stopped,
        answered: answered - stopped,
      };
    });
    await saying;
    delays.reacted.push(measured.reacted);
    delays.understood.push(measured.understood);
    delays.answered.push(measured.answered);
  }
  for (const [name, all] of Object.entries(delays)) {
    console.log(
      `${name}, in ms: ${all
        .map(Math.round)
        .sort((a, b) => a - b)
        .join(" ")}`,
    );
  }
});
