// What each release stored, opened by this one. Never edit a released fixture to make a test pass.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { About, Item, PageView } from "../src/pages/study/api";
import { FORMATS } from "../src/ui/formats";
import { showPicture } from "./adfectus";
import { NAMES, regardOf, vote } from "./circle";
import { replies, wakeOn } from "./coach";
import { button, downloaded, expect, native, notices, open, step, test } from "./fixtures";
import { switchOn, test as withCamera } from "./senses-rig";

test.use({ serviceWorkers: "block" });

const FOLDER = join(import.meta.dirname, "stored");
const named = new Set<string>();

/** Called outside the tests, so that the first of them sees every name. */
function fixture(name: string) {
  named.add(name);
  const path = join(FOLDER, name);
  const text = readFileSync(path, "utf8");
  return { path, text, entries: () => JSON.parse(text) as Record<string, string> };
}

type Fixture = ReturnType<typeof fixture>;

async function lay(page: Page, place: "localStorage" | "sessionStorage", ...all: Fixture[]) {
  const entries = all.flatMap((one) => Object.entries(one.entries()));
  await page.addInitScript(
    ([place, entries]) => entries.forEach(([key, text]) => window[place].setItem(key, text)),
    [place, entries] as const,
  );
}

const KEY = "730c158e4f81426f30a029d0a86c4893";

/** Stands in for a study's server, which shows this page to the owner of `KEY` alone. */
async function serve(page: Page, view: Partial<PageView>) {
  const about: About = { title: "", contact: null, id_parameter: "id", instance: "b80e89177f5d" };
  const blank: PageView = {
    type: "page",
    step: 0,
    done: 0,
    of: 2,
    title: "Here",
    text: "",
    items: [],
  };
  await page.route("**/api/*", (route) => route.fulfill({ json: {} }));
  await page.route("**/api/study", (route) => route.fulfill({ json: about }));
  await page.route("**/api/arrive", (route) =>
    route.request().headers().authorization === `Bearer ${KEY}`
      ? route.fulfill({ json: { ...blank, ...view } })
      : route.fulfill({ status: 403, body: "A stranger" }),
  );
}

/** Follows a personal link to an activity, with the state that the server has kept. */
async function resume(page: Page, type: string, setup: object) {
  const whole = JSON.stringify({ seed: 1, options: {}, saved: null, earlier: null, ...setup });
  await serve(page, { activity: { type, setup: Buffer.from(whole).toString("base64") } });
  await page.goto(`study?stepped#key=${KEY}`);
}

async function sent(page: Page, path: string, act: () => Promise<unknown>) {
  const [request] = await Promise.all([page.waitForRequest(`**/api/${path}`), act()]);
  return request.postDataJSON() as Record<string, unknown>;
}

test("every version of every format has a fixture, and every fixture is opened here", () => {
  const due = Object.entries(FORMATS).flatMap(([format, latest]) =>
    Array.from({ length: latest }, (_, before) => `${format}.v${before + 1}.json`),
  );
  const files = readdirSync(FOLDER).filter((name) => !name.startsWith("."));
  expect(files.filter((name) => !name.startsWith("file.")).toSorted()).toEqual(due.toSorted());
  expect([...named].toSorted()).toEqual(files.toSorted());
});

const gallery = fixture("gallery.v1.json");

test("the gallery has her name and her look", async ({ page }) => {
  await lay(page, "localStorage", gallery);
  await open(page, "gallery");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Zoë");
  await button(page, "Dress up").press("Enter");
  const look = await page
    .getByRole("combobox")
    .evaluateAll((parts: HTMLSelectElement[]) => parts.map(({ value }) => value).join(" "));
  expect(look).toBe(
    "middling peach bun straw blue earrings armour scarf moss violet goggles staff",
  );
});

const drafts = fixture("editor.draft.v1.json");
const lastStart = fixture("editor.start.v1.json");
const scenario = fixture("file.editor-scenario.v1.toml");

test("the editor has every draft, and takes a downloaded scenario back", async ({ page }) => {
  const start = page.getByLabel("Start from");
  const openness = page.getByRole("slider", { name: "Juniper: openness" });
  await lay(page, "localStorage", drafts, lastStart);
  await open(page, "editor");
  await expect(start).toHaveValue("maximus");
  await start.selectOption("supper");
  await expect(openness).toHaveValue("12");
  await expect(page.getByLabel("Seed")).toHaveValue("18446744073709551615");
  await expect(page.getByLabel("Length")).toHaveValue("10000");
  expect(readFileSync(await downloaded(page, "Scenario"), "utf8")).toBe(scenario.text);
  for (const key of [
    "bridge",
    "duel",
    "perfect-circle",
    "village",
    "smile-simulation",
    "maximus",
  ]) {
    await start.selectOption(key);
    await expect(page.getByRole("textbox", { name: "Scenario" })).toContainText(`my own ${key} 🙂`);
  }

  await page.locator("input[type=file]").setInputFiles(scenario.path);
  await button(page, "Replace the draft").click();
  await expect(openness).toHaveValue("12");
  await expect(page.getByText("No mistakes")).toBeVisible();
});

const story = fixture("file.editor-recording.v1.rec");

test("the inspector opens the editor's recording", async ({ page }) => {
  await open(page, "inspector?source=bridge");
  await page.locator("input[type=file]").setInputFiles(story.path);
  await expect(page.getByRole("group", { name: "Sociogram" })).toContainText("Juniper");
  const moment = page.getByRole("slider", { name: "Moment" });
  await moment.press("End");
  await moment.press("ArrowLeft");
  await expect(moment).toHaveAttribute("aria-valuetext", "0:09.0");
  await expect(page.getByRole("button", { name: "Liking for Wren: +4.3" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText("I'll catch a trout");
});

const circle = fixture("perfect-circle.v1.json");

async function expectCircle(page: Page) {
  await expect(vote(page)).toContainText(/Rook proposes.*Split the medium square topaz/);
  await expect(page.getByRole("heading", { name: "The portal needs 6 more" })).toBeVisible();
  await expect(
    page.getByRole("list", { name: "Gems on the table" }).getByRole("button"),
  ).toHaveCount(7);
}

test("Perfect Circle goes on in mid-vote, and they remember her", async ({ page }) => {
  await lay(page, "localStorage", circle);
  await open(page, "perfect-circle");
  await expect(button(page, "Paused: carry on")).toBeVisible();
  await expectCircle(page);
  expect(await Promise.all(NAMES.map((name) => regardOf(page, name)))).toEqual([-7, -26, -10, -16]);
  await button(page, "Agree").press("Enter");
  await button(page, "Menu").press("Enter");
  await button(page, "End the journey").press("Enter");
  await expect(page.getByText("Zoë opened 0 of 4")).toBeVisible();
  await expect(page.getByRole("region", { name: "Tam" })).toContainText(
    /Your harsh words ×3.*Discouraged you once/,
  );
});

test("so does that game from a study's server", async ({ page }) => {
  await resume(page, "perfect-circle", { saved: circle.entries()["camarade.perfect-circle"] });
  await expectCircle(page);
});

async function expectDiary(page: Page) {
  await expect(replies(page)).toHaveCount(2);
  await expect(page.getByText(/^John: .*Do you have a list of its topics/)).toBeAttached();
  await button(page, "Plan").click();
  await expect(page.getByRole("region", { name: "Exams" })).toContainText(/Statistics.*10/);
  await expect(page.getByRole("checkbox", { name: "Limits" })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: "Series" })).not.toBeChecked();
  await button(page, "Progress").click();
  for (const name of [
    /^Marks.*45%.*61%/,
    /^Hours.*1 h.*3 h/,
    /^Challenge.*hard.*about right/,
    /^Enjoyment.*a slog.*good/,
  ]) {
    await expect(page.getByRole("img", { name })).toBeVisible();
  }
  await expect(page.locator("details")).toContainText([
    /45% to 61%/,
    /Hello, Zoë!.*Getting started each day/,
  ]);
}

const kept = fixture("coach.v1.json");
const diary = fixture("file.coach-diary.v1.json");

test("the coach has her diary, and takes an exported one back", async ({ page }) => {
  await lay(page, "localStorage", kept);
  await wakeOn(page, 2);
  await open(page, "coach");
  await expectDiary(page);
  await button(page, "Data").click();
  await expect(page.getByLabel("They call you")).toHaveValue("Zoë");
  await button(page, "Erase everything").click();
  await button(page, "Erase").click();
  await page.locator("input[type=file]").first().setInputFiles(diary.path);
  await expect(page.getByLabel("They call you")).toHaveValue("Zoë");
  await button(page, "Today").click();
  await expectDiary(page);
});

test("so does the coach in a study", async ({ page }) => {
  await wakeOn(page, 2);
  await resume(page, "coach", { saved: diary.text });
  await expectDiary(page);
});

const players = fixture("smile.players.v1.json");
const faces = fixture("smile.faces.v1.json");
const log = fixture("file.smile-log.v1.jsonl");

withCamera(
  "the Smile Game has its players and their log, and knows a kept face",
  async ({ page, player }) => {
    await lay(page, "localStorage", players, faces);
    await open(page, "smile?seed=1");
    await expect(page.locator(".smile-players p")).toContainText([
      "Ana 0 : 1 against Spike. No face kept. Weak spots: zombie",
      "Zoë 0 : 1 against Poppy. Face kept.",
    ]);
    expect(readFileSync(await downloaded(page, "The log"), "utf8")).toBe(log.text);
    await player.show("drawn");
    await switchOn(page, "camera");
    await button(page, "Visit Poppy").click();
    await expect(page.locator(".smile-score")).toContainText("Zoë 0 : 1 Poppy");
  },
);

const rules = fixture("file.smile-rules.v1.toml");
const table = fixture("file.coach-table.v1.csv");

test("the program reads the files that the pages give for it", () => {
  expect(native(["learn", log.path])).toContain("from 4 attacks on 1 player");
  native(["run", "smile-game", "--layer", rules.path, "--for", "1s", "--quiet"]);
  const days = native(["coach", table.path, "--json"]).split("\n").slice(0, 2);
  expect(days.map((day) => JSON.parse(day) as unknown)).toMatchObject([
    { date: "2026-06-01", values: { performance: 0.45, challenge: 0.75, enjoyment: 0.25 } },
    { date: "2026-06-02", values: { performance: 0.61, challenge: 0.5, enjoyment: 0.75 } },
  ]);
});

const mute = fixture("adfectus.mute.v1.json");
const match = fixture("file.adfectus.v1.rec");

test("Adfectus follows a link, stays muted, and replays a saved match", async ({ page }) => {
  await lay(page, "localStorage", mute);
  await open(
    page,
    "adfectus?mode=computer&opponent=honest&staging=atomic&arena=grid&claques=off&seed=1",
  );
  await showPicture(page, false);
  for (const name of ["One player", "Honest", "Atomic", "Bare grid"]) {
    await expect(page.getByRole("radio", { name })).toBeChecked();
  }
  await expect(notices(page)).toBeEmpty();
  await page.getByLabel("Replay a saved match").setInputFiles(match.path);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Time in the replay").press("End");
  await step(page, 200);
  const result = page.getByRole("region", { name: "The result" });
  await expect(result).toContainText(/Rua wins.*after 38 seconds/);
  for (const name of ["Rua 10 8 5 6 2", "Gorm 8 2 0 2 1"]) {
    await expect(result.getByRole("row", { name })).toBeVisible();
  }
});

const key = fixture("study.key.v1.json");
const draft = fixture("study.draft.v1.json");

test("a participant is known, and finds her page half filled", async ({ page }) => {
  const item = { optional: false, options: null, low: null, high: null, labels: null };
  const items: Item[] = [
    { ...item, index: 0, type: "number", text: "Age" },
    { ...item, index: 1, type: "choice", text: "Gender", options: ["Woman", "Man"] },
  ];
  await lay(page, "localStorage", key);
  await lay(page, "sessionStorage", draft);
  await serve(page, { items });
  await page.goto("study?id=5f3a");
  await expect(page.getByLabel("Age", { exact: true })).toHaveValue("41");
  await expect(page.getByLabel("Man", { exact: true })).toBeChecked();
});

const token = fixture("study.token.v1.json");

test("a researcher keeps her token", async ({ page }) => {
  await lay(page, "sessionStorage", token);
  await page.route("**/api/researcher/*", (route) => route.fulfill({ status: 403 }));
  const asked = page.waitForRequest("**/api/researcher/progress");
  await page.goto("researcher");
  expect((await asked).headers().authorization).toBe(
    "Bearer 728d7305f876904744484394694cd5d41cccf8a23980b3d9",
  );
});

const trials = fixture("study.faces.v1.json");

test("the faces go on after her last trial", async ({ page }) => {
  await resume(page, "faces", {
    saved: trials.text,
    options: { emotions: ["anger", "fear", "sadness"], intensities: [0.9] },
  });
  await expect(page.getByText("Face 3 of 3")).toBeVisible();
  const result = await sent(page, "answer", () => button(page, "Sad").click());
  expect(result.trials).toMatchObject([
    { stimulus: "surprise_35", intensity: 0.35, expected: "surprise", answer: "anger", ms: 425 },
    { stimulus: "anger_35", intensity: 0.35, expected: "anger", answer: "sadness", ms: 533 },
    { answer: "sadness" },
  ]);
});

const viewings = fixture("study.scene.v1.json");

test("a scene counts the viewings so far", async ({ page }) => {
  await resume(page, "scene", { saved: viewings.text });
  const result = await sent(page, "answer", () => button(page, "Continue").click());
  expect(result.measures).toEqual({ viewings: 2 });
});

const visitor = fixture("study.smile.v1.json");

test("Spike knows a participant from her earlier visit", async ({ page }) => {
  await resume(page, "smile", { earlier: visitor.text, options: { character: "spike" } });
  await expect(page.locator(".smile-score")).toContainText("Friend 0 : 1 Spike");
});

test("a study stops at a state from a newer playground, and does not begin again", async ({
  page,
}) => {
  await resume(page, "scene", { saved: '{"version":999,"data":2}' });
  await expect(page.getByRole("alert")).toContainText("from a newer playground");
});
