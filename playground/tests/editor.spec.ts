import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, downloaded, expect, expectAccessible, native, open, test } from "./fixtures";

const HEADER = [
  "name",
  "openness",
  "conscientiousness",
  "extraversion",
  "agreeableness",
  "neuroticism",
];
const MARKUP = "<img src=x onerror=alert(1)>";

const sheet = (page: Page) => page.getByRole("textbox", { name: "Scenario" });
const slider = (page: Page, name: string) => page.getByRole("slider", { name });
const story = (page: Page, side: string) => page.getByRole("region", { name: `The story ${side}` });
const findings = (page: Page) => page.getByRole("list", { name: "Mistakes and warnings" });
const settled = (page: Page) =>
  expect(page.locator(".editor-outcome")).toHaveAttribute("aria-busy", "false");

async function openEditor(page: Page) {
  await open(page, "editor");
  await settled(page);
}

async function write(page: Page, text: string) {
  await sheet(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

const choose = (page: Page, name: string, buffer: Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });

/** Runs the command that the page shows, on the file that it gives. */
async function expectNativeHash(page: Page) {
  await settled(page);
  const [command = "", hash] = await page.locator(".editor-away code").allTextContents();
  const words = command
    .split(" ")
    .slice(1)
    .with(1, await downloaded(page, "Scenario"));
  expect(JSON.parse(native([...words, "--json", "--quiet"]))).toMatchObject({ hash });
}

test("a mistake shows at its place and in the list, and can be mended from there", async ({
  page,
}) => {
  await openEditor(page);
  await write(page, "format = 1\n[characters]\na = { name = '🙂🙂', personalty = {} }");
  await expect(findings(page)).toContainText("Line 3");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("personalty");
  await expect(story(page, "now")).toContainText("Marlo");
  await expectAccessible(page);

  await findings(page).getByRole("button", { name: "Use personality" }).press("Enter");
  await expect(page.getByText("No mistakes")).toBeVisible();
  await expect(sheet(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(sheet(page)).not.toBeFocused();

  await write(
    page,
    "format = 1\n[characters.a]\n[actions.nod]\n[rules.r]\non = 'start'\ndoes = 'nod'\nwhen = ['fear > 5']",
  );
  await expect(findings(page)).toContainText("Warning");
  await expect(page.locator(".cm-lintRange-warning").first()).toBeVisible();
});

test("keys are completed from the schema", async ({ page }) => {
  await openEditor(page);
  await write(page, "format = 1\n[characters.a]\npersonality = { openness = 1, ");
  await page.keyboard.type("neu");
  await page.getByRole("option", { name: "neuroticism" }).click();
  await expect(sheet(page)).toContainText("openness = 1, neuroticism");
});

test("a slider edits the text, and the new story stands beside the previous one", async ({
  page,
}) => {
  await openEditor(page);
  const first = await story(page, "now").locator("q").allTextContents();
  await page.getByRole("radio", { name: "Marlo" }).check();
  await slider(page, "Marlo: agreeableness").press("End");
  await expect(story(page, "before")).toBeVisible();
  await slider(page, "Marlo: agreeableness").press("ArrowLeft");
  await expect(sheet(page)).toContainText("personality.agreeableness = 99 # a sharp tongue");
  await settled(page);

  await expect(page.getByText(/The stories part at/)).toBeVisible();
  await expect(story(page, "now")).toContainText("Only now");
  await expect(story(page, "before")).toContainText("Only before");
  for (const fold of await page.getByRole("button", { name: /both open with/ }).all())
    await fold.click();
  await expect(story(page, "before").locator("q")).toHaveText(first);
  await expectAccessible(page);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("tab", { name: "Bonds at the end" }).click();
  await expect(page.getByRole("table", { name: "Bonds now" })).toContainText(/up \d/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);

  await write(page, "format = 1\ncharacters.Marlo.personality.agreeableness = 33");
  await expect(slider(page, "Marlo: agreeableness")).toHaveValue("33");
});

test("a dropped cast is asked its scale, keeps its names as text, and runs natively", async ({
  page,
}) => {
  await openEditor(page);
  const rows = [HEADER.join(";"), `${MARKUP};4,2;3;5;1;2`, "Zoë;2;4;3;5;4", "Bo;3;3;3;3;3"];
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "team.csv"));
      return transfer;
    },
    `\uFEFF${rows.join("\r\n")}`,
  );
  await sheet(page).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByLabel("The table's scale")).toHaveValue("1..5");
  await expectAccessible(page);
  await page.getByLabel("The table's scale").press("Enter");
  await button(page, "Use this cast").click();

  await expect(slider(page, `${MARKUP}: openness`)).toHaveValue("80");
  await expect(story(page, "now")).toContainText(MARKUP);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await expectNativeHash(page);
  await sheet(page).press("ControlOrMeta+z");
  await expect(page.getByRole("radio", { name: "Marlo" })).toBeVisible();
});

test("a table in UTF-16 is read, and a bad one is refused by line", async ({ page }) => {
  await openEditor(page);
  const table = (value: string) =>
    `\uFEFF${HEADER.join("\t")}\nZoë\t60\t50\t40\t30\t20\nBo\t${value}\t50\t50\t50\t50`;
  await choose(page, "cast.txt", Buffer.from(table("lots"), "utf16le"));
  await expect(findings(page)).toContainText("cast.txt, line 3");
  await expect(button(page, "Use this cast")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await choose(page, "cast.txt", Buffer.from(table("70"), "utf16le"));
  await expect(page.getByRole("dialog")).toContainText("Bo, Zoë");
});

test("every starting point downloads as a scenario with the same hash", async ({ page }) => {
  test.slow();
  await openEditor(page);
  await page.getByLabel("Seed").fill("7");
  await expectNativeHash(page);
  await page.getByLabel("Length").selectOption("30 seconds");
  await expectNativeHash(page);
  for (const start of ["bridge", "duel", "perfect-circle", "smile-simulation", "maximus"]) {
    await page.getByLabel("Start from").selectOption(start);
    if (start === "perfect-circle") await page.getByLabel("Length").selectOption("1 minute");
    if (start === "maximus") await downloaded(page, "maximus.yarn");
    await expectNativeHash(page);
    await expect(story(page, "now").getByRole("listitem").first()).toBeVisible();
  }
});

test("the recording replays natively, and opens in the inspector", async ({ page }) => {
  await openEditor(page);
  const hash = await page.locator(".editor-away code").last().textContent();
  const recording = await downloaded(page, "Recording");
  expect(readFileSync(recording, "utf8")).toContain(hash);
  native(["replay", recording]);
  await button(page, "Open in the inspector").click();
  await expect(page).toHaveURL(/#\/inspector/);
  await expect(page.getByRole("main")).toContainText("supper.toml");
});

test("drafts survive a reload and a change of starting point", async ({ page }) => {
  await openEditor(page);
  await slider(page, "openness").fill("12");
  await page.getByLabel("Seed").fill("42");
  await page.getByLabel("Start from").selectOption("bridge");
  await slider(page, "Bob: openness").fill("34");
  await page.reload();
  await expect(slider(page, "Bob: openness")).toHaveValue("34");
  await page.getByLabel("Start from").selectOption("supper");
  await expect(slider(page, "openness")).toHaveValue("12");
  await expect(page.getByLabel("Seed")).toHaveValue("42");

  await button(page, "Start again").click();
  await button(page, "Discard my changes").click();
  await expect(slider(page, "openness")).toHaveValue("50");
});

test("a full store gives a message, and the draft lasts for as long as the tab", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await openEditor(page);
  await slider(page, "openness").fill("12");
  await expect(page.getByText("storage is full")).toBeVisible();
  await page.getByLabel("Start from").selectOption("bridge");
  await page.getByLabel("Start from").selectOption("supper");
  await expect(slider(page, "openness")).toHaveValue("12");
  await expect(page.getByText("This draft is not being kept")).toBeVisible();
});

test("an endless story is stopped, and a huge one gives way to the next edit", async ({ page }) => {
  test.slow();
  const crowd = (count: number) => `format = 1
    crowds.folk = { count = ${count}, group_size = 5, group.task = "dig" }
    tasks.dig = { steps = ["dig"], repeat = true }
    actions.dig = { means = "facilitate_problem", odds = 0.5, stages.commit = "1s" }`;
  await openEditor(page);
  await write(page, crowd(2000));
  await expect(page.getByText("stopped early")).toBeVisible({ timeout: 90_000 });
  await write(page, crowd(1_000_000));
  await page.waitForTimeout(1000);
  await write(page, "format = 1\n[characters.Hermit]");
  await expect(slider(page, "Hermit: openness")).toBeVisible();
  await expect(story(page, "now")).toContainText("Nothing happens");
});
