// Makes the fixtures that `stored` lacks, by using the pages. It never replaces one.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { FORMATS, type Format } from "../src/ui/formats";
import * as adfectus from "./adfectus";
import * as circle from "./circle";
import * as coach from "./coach";
import { button, downloaded, expect, open, step } from "./fixtures";
import { switchOn, test } from "./senses-rig";
import * as smile from "./smile";
import { enrol, expectTitle, fillIn, test as inLab } from "./study-lab";

function keep(name: string, contents: string | Buffer) {
  const path = join(import.meta.dirname, "stored", name);
  if (!existsSync(path)) writeFileSync(path, contents);
}

const keepFile = async (page: Page, label: string, name: string) =>
  keep(name, readFileSync(await downloaded(page, label)));

/** Each key of that format, with its text. */
async function keepStored(page: Page, ...formats: Format[]) {
  const all = await page.evaluate(() =>
    [localStorage, sessionStorage].flatMap((storage) => Object.entries<string>(storage)),
  );
  for (const format of formats) {
    const own = all.filter(([key]) => `${key}.`.startsWith(`camarade.${format}.`));
    expect(own).not.toEqual([]);
    const text = JSON.stringify(Object.fromEntries(own.toSorted()), null, 2);
    keep(`${format}.v${FORMATS[format]}.json`, `${text}\n`);
  }
}

/** Gives a way to keep the last state that the page has sent to the study's server. */
function followStates(page: Page) {
  let latest: string | undefined;
  page.on("request", (request) => {
    if (!request.url().endsWith("api/record")) return;
    latest = (request.postDataJSON() as { saved?: string }).saved ?? latest;
  });
  return async (format: Format, holding: RegExp) => {
    await expect.poll(() => latest ?? "").toMatch(holding);
    keep(`${format}.v${FORMATS[format]}.json`, latest ?? "");
  };
}

test("the gallery", async ({ page }) => {
  await open(page, "gallery");
  await page.getByRole("textbox", { name: "Name" }).fill("Zoë");
  await button(page, "Dress up").click();
  await page.getByRole("combobox", { name: "Head" }).selectOption("goggles");
  await page.getByRole("combobox", { name: "In hand" }).selectOption("staff");
  await keepStored(page, "gallery");
});

test("the editor", async ({ page }) => {
  await open(page, "editor");
  await page.getByRole("slider", { name: "Juniper: openness" }).fill("12");
  await page.getByLabel("Seed").fill("18446744073709551615");
  await page.getByLabel("Length").selectOption("10 seconds");
  await expect(page.locator(".editor-away code").first()).toContainText("--for 10s");
  await keepFile(page, "Scenario", "file.editor-scenario.v1.toml");
  await keepFile(page, "Recording", "file.editor-recording.v1.rec");
  const start = page.getByLabel("Start from");
  for (let index = 1; index < (await start.getByRole("option").count()); index++) {
    const [key] = await start.selectOption({ index });
    await page.getByRole("textbox", { name: "Scenario" }).press("ControlOrMeta+a");
    await page.keyboard.insertText(`format = 1\n[characters.Zed] # my own ${String(key)} 🙂`);
    await expect(page.getByRole("slider", { name: "Zed: openness" })).toBeVisible();
  }
  await keepStored(page, "editor.draft", "editor.start");
});

test("Perfect Circle", async ({ page }) => {
  await circle.begin(page, { name: "Zoë" });
  await circle.treatAll(page, "Discourage", 1);
  await circle.passUntil(page, circle.ASKED);
  await button(page, "Agree").click();
  await step(page, 15_000, 250);
  await circle.passUntil(page, circle.ASKED);
  await button(page, "Pause").click();
  await page.reload();
  await keepStored(page, "perfect-circle");
});

test("the coach", async ({ page }) => {
  await coach.enrol(page, "Zoë");
  await coach.checkIn(page, ["1", "Hard", "A slog", 45]);
  await coach.listen(page, 0);
  await button(page, "Plan").click();
  for (const task of ["Limits", "Series"]) {
    await page.getByLabel("Something to do").fill(task);
    await button(page, "Add the task").click();
  }
  await page.getByRole("checkbox", { name: "Limits" }).check();
  await button(page, "Today").click();
  await coach.wakeOn(page, 2);
  await coach.checkIn(page, ["3", "About right", "Good", 61]);
  await coach.listen(page);
  await keepStored(page, "coach");
  await button(page, "Data").click();
  await keepFile(page, "Export", "file.coach-diary.v1.json");
  await keepFile(page, "Export the table", "file.coach-table.v1.csv");
});

test("the Smile Game", async ({ page, player }) => {
  await open(page, "smile?seed=2");
  await smile.arrive(page, "Spike", "Ana");
  await smile.beginRound(page);
  await smile.reach(page, "again");
  await button(page, "Leave").click();

  await player.show("drawn");
  await switchOn(page, "camera");
  await button(page, "Visit Poppy").click();
  await expect(smile.subtitle(page)).toContainText("What's your name?");
  await smile.type(page, "Zoë");
  await smile.reach(page, "consent");
  await button(page, "Yes, remember my face").click();
  await expect.poll(() => smile.stored(page)).toContain("descriptors");
  await smile.reach(page, "question");
  await button(page, "No").click();
  await smile.beginRound(page);
  await button(page, "I smiled").click();
  await smile.reach(page, "again");
  await button(page, "Leave").click();
  await keepStored(page, "smile.players", "smile.faces");
  await keepFile(page, "The log", "file.smile-log.v1.jsonl");
  await keepFile(page, "The rules", "file.smile-rules.v1.toml");
});

test("Adfectus", async ({ page }) => {
  await adfectus.begin(page, "mode=watch&seed=4");
  await button(page, "Mute").click();
  await step(page, 600_000, 1000);
  await keepFile(page, "Download", "file.adfectus.v1.rec");
  await keepStored(page, "adfectus.mute");
});

inLab("a study's key, draft, token and faces", async ({ page, lab }) => {
  const keepState = followStates(page);
  await lab.serve("emotions", { "# id_parameter": "id_parameter" });
  await page.goto(lab.link("PROLIFIC_PID=5f3a"));
  await button(page, "I agree to take part").click();
  await page.getByLabel("How old").fill("41");
  await page.getByRole("radio").nth(1).check();
  await keepStored(page, "study.key", "study.draft");
  await fillIn(page, "About you");
  for (const answer of ["Angry", "Sad"]) await button(page, answer).click();
  await keepState("study.faces", /"answer".*"answer"/);
  await page.goto(lab.researcher());
  await expect(button(page, "responses.csv")).toBeVisible();
  await keepStored(page, "study.token");
});

inLab("a study's scene", async ({ page, lab }) => {
  const keepState = followStates(page);
  await lab.serve("bridge");
  await enrol(page, lab.link());
  for (const label of ["Play", "Watch again"]) {
    await button(page, label).click();
    await step(page, 40_000, 1000);
  }
  await keepState("study.scene", /2}$/);
});

inLab("a study's Smile Game", async ({ page, lab }) => {
  const keepState = followStates(page);
  await lab.serve("smile-game", { '"poppy"': '"spike"', "rounds = 2": "rounds = 1" });
  await enrol(page, lab.link());
  await expect(smile.scene(page)).toBeVisible();
  await smile.reach(page, "chat");
  await smile.beginRound(page);
  await button(page, "I smiled").click();
  await smile.passUntil(page, ".study-onward");
  await button(page, "Continue").click();
  await expectTitle(page, "Your opponent");
  await keepState("study.smile", /"losses":1/);
});
