// Measures the figures in docs/sensing.md, and fails if one falls below its target.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import type { Reading } from "../src/senses/face/reading";
import { followFace } from "../src/senses/face/tracker";
import { plain } from "../src/senses/interpret/text";
import { bookInMemory } from "./senses-book";
import { faceFile, wavOf } from "./senses-media";
import { NO_FACES, NO_SPEECH, expect, sitters, skipIf, test } from "./senses-rig";

const VOICES = ["en-us", "en-gb"];
const SENTENCES = [
  "Hello, my name is Sarah.",
  "Good morning, how are you today?",
  "Yes, I would like to play a game.",
  "No thank you, maybe later.",
  "Why did the chicken cross the road?",
  "What do you call a fish with no eyes?",
  "You are the most boring person I have ever met.",
  "I am sorry that I was rude to you.",
  "Could you please open the gate for me?",
  "The weather is very nice this afternoon.",
  "I think that you are going to smile first.",
  "That was fun, can we play again?",
  "Is something wrong with your boots?",
  "I have to go now, see you tomorrow.",
];

let site: string;

test.beforeAll(async () => {
  site = mkdtempSync(join(tmpdir(), "camarade-bench-"));
  const input = "tests/senses-bench/index.html";
  const { resolve, worker } = (await import("../vite.config")).default;
  await build({
    configFile: false,
    base: "./",
    logLevel: "error",
    resolve,
    worker,
    build: { outDir: site, assetsInlineLimit: 0, minify: false, rolldownOptions: { input } },
  });
});

test.afterAll(() => rmSync(site, { recursive: true }));

async function openBench(page: Page) {
  await page.context().route("**/bench/**", (route) => {
    return route.fulfill({ path: join(site, route.request().url().split("/bench/")[1] ?? "") });
  });
  await page.goto("bench/tests/senses-bench/index.html");
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Prints how many of the trials came true, and gives their share. */
function share(label: string, trials: boolean[]) {
  const count = trials.filter(Boolean).length;
  console.log(`${label}: ${count} of ${trials.length}`);
  return count / trials.length;
}

/** All that a game is told of the last of these pictures, when each is in view for two seconds. */
function facesOf(...readings: Reading[]) {
  const follow = followFace();
  const pictures = readings.flatMap((reading) => Array<Reading>(10).fill(reading));
  return pictures.map((reading, index) => follow(reading, index * 200).face).slice(-10);
}

const descriptorsOf = (reading: Reading) =>
  reading.state === "face" && reading.descriptor ? [reading.descriptor] : [];

function bookOf(people: { id: string; neutral: Reading }[]) {
  const book = bookInMemory();
  for (const { id, neutral } of people) book.enrol(id, descriptorsOf(neutral), { consent: true });
  return book;
}

test("smiles are caught, and people told from strangers", async ({ page }) => {
  skipIf(NO_FACES);
  await openBench(page);
  const see = (name: string, describe: boolean) =>
    page.evaluate(([jpeg, describe]) => window.bench.see(jpeg, describe), [
      readFileSync(faceFile(name), "base64"),
      describe,
    ] as const);
  const read = async (name: string) => (await see(name, true)).reading;
  const people = [];
  for (const id of sitters()) {
    people.push({
      id,
      neutral: await read(`${id}-neutral`),
      smiling: await read(`${id}-smiling`),
      dimNeutral: await read(`${id}-neutral-dim`),
      dimSmiling: await read(`${id}-smiling-dim`),
    });
  }
  const times = [];
  for (const { id } of people.slice(0, 9)) times.push((await see(`${id}-neutral`, false)).ms);
  console.log(`A picture takes ${median(times).toFixed(0)} ms, at the median`);

  const all = people.flatMap((one) => [one.neutral, one.smiling, one.dimNeutral, one.dimSmiling]);
  share(
    "One face found",
    all.map(({ state }) => state === "face"),
  );
  const smiles = (...readings: Reading[]) => facesOf(...readings).some((face) => face?.isSmiling);
  const [bright, dim] = [
    people.map((one) => smiles(one.neutral, one.smiling)),
    people.map((one) => smiles(one.dimNeutral, one.dimSmiling)),
  ];
  share("Smiles caught in good light", bright);
  share("Smiles caught in dim light", dim);
  expect.soft(share("Smiles caught", [...bright, ...dim])).toBeGreaterThanOrEqual(0.75);
  share(
    "Smiles caught with no face at rest to compare",
    people.flatMap((one) => [smiles(one.smiling), smiles(one.dimSmiling)]),
  );
  // Rest is learned from the other neutral picture: a picture never differs from itself.
  const straight = people.flatMap((one) => [
    facesOf(one.neutral, one.dimNeutral),
    facesOf(one.dimNeutral, one.neutral),
  ]);
  const falseSmiles = straight.map((faces) => faces.some((face) => face?.isSmiling));
  expect.soft(share("False smiles", falseSmiles)).toBeLessThanOrEqual(0.03);
  share(
    "False funny faces",
    straight.map((faces) => faces.some((face) => face?.funny)),
  );

  const everyone = bookOf(people);
  const trials = people.flatMap(({ id, smiling, dimNeutral, dimSmiling }, _, people) => {
    const others = bookOf(people.filter((other) => other.id !== id));
    return [smiling, dimNeutral, dimSmiling].map(descriptorsOf).map((seen) => {
      return { id, asMember: everyone.recognise(seen), asStranger: others.recognise(seen).is };
    });
  });
  const known = trials.map(({ id, asMember }) => asMember.is === "known" && asMember.id === id);
  expect.soft(share("Recognised", known)).toBeGreaterThanOrEqual(0.95);
  share(
    "Taken for someone else",
    trials.map(({ id, asMember }) => asMember.is === "known" && asMember.id !== id),
  );
  const letIn = trials.map(({ asStranger }) => asStranger === "known");
  expect.soft(share("Strangers let in", letIn)).toBeLessThanOrEqual(0.03);
  share(
    "Strangers who are asked",
    trials.map(({ asStranger }) => asStranger === "unsure"),
  );
});

/** Levenshtein's distance, in words. */
function errorsBetween(said: string[], heard: string[]) {
  let row = Array.from({ length: heard.length + 1 }, (_, index) => index);
  for (const [line, word] of said.entries()) {
    const next = [line + 1];
    for (const [at, other] of heard.entries()) {
      const [across, above, before] = [row[at] ?? 0, row[at + 1] ?? 0, next[at] ?? 0];
      next.push(Math.min(across + Number(word !== other), above + 1, before + 1));
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

test("synthetic speech is made out, and silence is not", async ({ page }) => {
  skipIf(NO_SPEECH);
  await openBench(page);
  const hear = (wav: Buffer) =>
    page.evaluate((wav) => window.bench.hear(wav), wav.toString("base64"));
  const wordsOf = (text: string) => plain(text).split(" ").filter(Boolean);
  expect(await hear(wavOf("Hush").wav.fill(0, 44))).toEqual([]);

  let [errors, words] = [0, 0];
  const delays = [];
  for (const [index, sentence] of SENTENCES.entries()) {
    const sayings = await hear(wavOf(sentence, VOICES[index % VOICES.length]).wav);
    const heard = sayings.map(({ text }) => text).join(" ");
    const wrong = errorsBetween(wordsOf(sentence), wordsOf(heard));
    if (wrong > 0) console.log(`"${sentence}" was heard as "${heard}"`);
    errors += wrong;
    words += wordsOf(sentence).length;
    delays.push(...sayings.map(({ delay_ms }) => delay_ms));
  }
  console.log(`Word errors: ${errors} in ${words}`);
  console.log(`The words take ${median(delays).toFixed(0)} ms, at the median`);
  expect(errors / words).toBeLessThanOrEqual(0.1);
});
