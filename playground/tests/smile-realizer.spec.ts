// The realizer, on blocks that the engine wrote.

import { parseBml } from "../src/pages/smile/bml/parse";
import { type Voice, createRealizer, readingMs } from "../src/pages/smile/bml/realizer";
import { expect, native, test } from "./fixtures";

let written: string[];

test.beforeAll(() => {
  const lines = native(["run", "smile-game", "--json"]).trim().split("\n");
  written = lines.flatMap((line) => (JSON.parse(line) as { bml?: string }).bml ?? []);
});

const blockWith = (...parts: string[]) =>
  written.find((xml) => parts.every((part) => xml.includes(part))) ?? "";

/** A voice that begins and ends when the test says. */
function slowVoice() {
  const voice = { start: (): void => undefined, end: (): void => undefined, hushes: 0 };
  const speak: Voice["speak"] = (_, onStart) =>
    new Promise((resolve) => Object.assign(voice, { start: onStart, end: () => resolve(true) }));
  return Object.assign(voice, { speak, hush: () => void (voice.hushes += 1) });
}

test("a face attack waits for the wind-up, and peaks on the stroke", async ({ page }) => {
  const block = await page.evaluate(parseBml, blockWith('ready="1.2"', ":stroke"));
  const realizer = createRealizer();
  realizer.add(block);
  const after = (ms: number) => {
    realizer.advance(ms);
    const { gesture, weight } = realizer.showing();
    return [gesture?.stage, weight];
  };
  expect(after(1199)).toEqual(["intend", 0]);
  expect(after(151)).toEqual(["commit", 0.5]);
  expect(after(150)).toEqual(["recover", 1]);
  const faces = block.behaviours.filter(({ tag }) => tag === "faceFacs");
  expect(Object.values(realizer.showing().units)).toEqual(
    faces.map((it) => Number(it.attributes.amount)),
  );
  expect(after(1700)).toEqual(["settle", 1]);
  expect(after(300)).toEqual([undefined, 0]);
});

test("a punchline's stroke follows the voice, however late that starts and ends", async ({
  page,
}) => {
  const block = await page.evaluate(parseBml, blockWith('stroke="speech:end+0.3"'));
  for (const length_ms of [700, 20_000]) {
    const voice = slowVoice();
    const realizer = createRealizer(voice);
    let ends = 0;
    realizer.add(block, () => (ends += 1));
    realizer.advance(200);
    realizer.advance(400);
    expect(realizer.showing().talking_ms).toBeUndefined();
    voice.start();
    realizer.advance(length_ms);
    expect(realizer.showing()).toMatchObject({
      talking_ms: length_ms,
      gaze: 1,
      gesture: { stage: "intend" },
    });
    voice.end();
    await Promise.resolve();
    realizer.advance(299);
    expect([ends, realizer.showing().talking_ms, realizer.showing().gesture?.stage]).toEqual([
      1,
      undefined,
      "commit",
    ]);
    realizer.advance(1);
    expect(realizer.showing().gesture).toMatchObject({ stage: "recover", progress: 0 });
  }

  const silent = createRealizer();
  silent.add(block);
  silent.advance(200);
  silent.advance(readingMs(block.behaviours[0]?.text ?? "") + 300);
  expect(silent.showing().gesture).toMatchObject({ stage: "recover", progress: 0 });
});

test("REPLACE ends her line and her gesture", async ({ page }) => {
  const voice = slowVoice();
  const realizer = createRealizer(voice);
  realizer.add(await page.evaluate(parseBml, blockWith('stroke="speech:end+0.3"')));
  realizer.advance(200);
  voice.start();
  realizer.add({ replaces: true, behaviours: [] });
  expect([voice.hushes, realizer.showing()]).toEqual([
    1,
    { units: {}, weight: 0, nod: 0, gaze: 0 },
  ]);
  await expect(page.evaluate(parseBml, "<bml><speech></bml>")).rejects.toThrow("not a block");
});
