import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PHONE, type Report, checkIn, enrol, listen, replies, transcript, wakeOn } from "./coach";
import { button, downloaded, expect, expectAccessible, native, open, step, test } from "./fixtures";

test.use({ viewport: PHONE, serviceWorkers: "block" });

/** Each day's conversation; an empty one where she stayed away. */
async function live(page: Page, name: string, days: (Report | undefined)[]) {
  await enrol(page, name);
  const talks: string[] = [];
  for (const [index, report] of days.entries()) {
    talks.push("");
    if (!report) continue;
    await wakeOn(page, index + 1);
    await checkIn(page, report);
    expect(await listen(page, index)).toBeLessThan(50);
    talks[index] = (await transcript(page)).join("\n");
  }
  const story = talks.map((talk, index) => `Day ${index + 1}: ${String(days[index])}\n${talk}`);
  writeFileSync(test.info().outputPath("conversations.txt"), story.join("\n\n"));
  const lines: string[] = talks.join("\n").match(/^(Maria|John) .*/gm) ?? [];
  expect(lines.filter((line, index) => lines.indexOf(line) !== index)).toEqual([]);
  expect(talks[0]).toContain("not therapists");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  return talks;
}

async function upload(page: Page, name: string, text: string) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (
    await chooser
  ).setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });
}

const FIRST_DAY: Report = ["2", "About right", "All right", 60];

test("a student who improves is told by how much, and the command reads her as the page does", async ({
  page,
}) => {
  const talks = await live(page, "Ana", [
    ["1", "Hard", "A slog", 45],
    ["1", "Hard", "A slog"],
    ["3", "Hard", "All right", 52],
    ["3", "About right", "All right"],
    ["3", "About right", "Good", 61],
    ["3", "About right", "Good"],
    ["4", "About right", "Good", 74],
    ["4", "About right", "Loved it"],
    ["3", "About right", "Good", 83],
    ["1", "About right", "Good"],
  ]);
  expect(talks[2]).toMatch(/two hours more than usual|about an hour. Today you did three hours/);
  expect(talks[8]).toContain("83%, up nine points, and Statistics is tomorrow");
  expect(talks[9]).toContain("It's the day of Statistics");

  await button(page, "Progress").click();
  const marks = page.getByRole("figure").filter({ hasText: "Marks" });
  await expect(marks.getByRole("img")).toHaveAccessibleName(/45%.*52%.*61%.*74%.*83%/);
  await expectAccessible(page);
  const caption = await marks.locator("figcaption").textContent();
  await button(page, "Data").click();
  const rows = native(["coach", await downloaded(page, "Export the table"), "--json"]).split("\n");
  const { expected } = JSON.parse(rows[8] ?? "") as { expected: { performance: number } };
  expect(caption).toContain(`83%, expected ${Math.round(expected.performance * 100)}%`);
});

test("a student who slumps is listened to, and pointed to a person", async ({ page }) => {
  const talks = await live(page, "Bo", [
    ["4", "About right", "Good", 78],
    ["4", "About right", "Good"],
    ["3", "Hard", "Good", 70],
    ["3", "Hard", "All right"],
    ["2", "Hard", "A slog", 58],
    ["1", "Far too hard", "A slog"],
    ["1", "Far too hard", "Hated it", 47],
    ["0", "Far too hard", "Hated it"],
    ["½", "Far too hard", "Hated it", 41],
    ["1", "Hard", "A slog"],
  ]);
  const slump = talks.slice(4, 8).join("\n");
  expect(slump).toMatch(/ask a teacher|Does anyone know|Student support/);
  expect(slump).not.toMatch(/gold star|lap of honour|calls for a treat|timed|rehearsal/);
  expect(talks[8]).toContain("a rough run-up");
});

test("a student who vanishes is welcomed back without reproach", async ({ page }) => {
  const gone = undefined;
  const talks = await live(page, "Cy", [
    ["3", "About right", "Good", 62],
    ["2", "About right", "All right"],
    ["1", "Hard", "All right"],
    ...[gone, gone, gone, gone],
    ["½", "Hard", "A slog"],
    ["3", "Hard", "All right", 57],
    ["1", "About right", "All right"],
  ]);
  expect(talks[7]).toMatch(/It's been five days.*\n.*Statistics is in two days/);
  expect(talks[7]).not.toMatch(/less than|you said you'd/);
});

test("the coaches answer silence and interruption, and a reload loses nothing", async ({
  page,
}) => {
  await enrol(page, "<b>Di</b>");
  await expectAccessible(page);
  await checkIn(page, FIRST_DAY);
  await expect(page.getByRole("img", { name: /^Hello, <b>Di<\/b>!/ })).toBeAttached();
  await button(page, "Cut in").click();
  await listen(page);
  await button(page, "Nothing. Carry on.").click();
  await step(page, 1000);
  await listen(page);
  const question = page.getByRole("img", { name: /What would help you most/ });
  await step(page, 21_000, 1000);
  await expect(question).toHaveCount(0);
  await listen(page);
  await expect(question).toBeAttached();
  await expectAccessible(page);

  await page.reload();
  await expect(replies(page)).toHaveCount(3);
  await expect(question).toBeAttached();
  await listen(page, 2);
  expect((await transcript(page)).filter((line) => line.includes("I'm Maria"))).toHaveLength(1);
  await expect(page.getByText("one day at a time")).toBeVisible();
});

test("half a check-in outlasts a look at the plan, and an undone one comes back to be mended", async ({
  page,
}) => {
  await enrol(page, "Dee");
  await button(page, "3").click();
  await page.getByLabel("Practice mark").fill("14");
  await page.getByLabel("out of").fill("20");
  await button(page, "Plan").click();
  await button(page, "Today").click();
  await button(page, "Tell Maria and John").click();
  await listen(page, 0);
  await button(page, "Undo check-in").click();
  await expect(button(page, "3")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Practice mark")).toHaveValue("70");
});

test("a conversation that was left days ago is not told as today's", async ({ page }) => {
  await enrol(page, "Dov");
  await checkIn(page, FIRST_DAY);
  await listen(page);
  await wakeOn(page, 6);
  await page.reload();
  await expect(page.getByText(/Your check-in of .*Jun.* is in/)).toBeVisible();
  await button(page, "Check in for today").click();
  await expect(page.getByLabel("Practice mark")).toHaveValue("");
  await checkIn(page, FIRST_DAY);
  await listen(page, 0);
  expect((await transcript(page)).join()).toContain("five days");
});

test("two tabs share one diary, and only one of them talks", async ({ page, context }) => {
  await enrol(page, "Ed");
  const other = await context.newPage();
  await open(other, "coach");
  for (const [tab, title] of [
    [page, "Limits"],
    [other, "Series"],
  ] as const) {
    await button(tab, "Plan").click();
    await tab.getByLabel("Something to do").fill(title);
    await button(tab, "Add the task").click();
  }
  for (const tab of [page, other]) {
    await expect(tab.getByRole("checkbox")).toHaveCount(2);
    await button(tab, "Today").click();
  }
  await checkIn(page, FIRST_DAY);
  await listen(page);
  await button(other, "Carry on here").click();
  await listen(other, 0);
  await expect(page.getByRole("heading", { name: "Checked in today" })).toBeVisible();
  expect(await transcript(page)).toEqual(await transcript(other));
});

test("a diary can be exported, erased and imported, and a wrong file changes nothing", async ({
  page,
}) => {
  await enrol(page, "Flo");
  await checkIn(page, FIRST_DAY);
  await listen(page, 0);
  await button(page, "Data").click();
  const diary = readFileSync(await downloaded(page, "Export"), "utf8");
  await upload(page, "Import", diary.slice(0, 100));
  await button(page, "Replace").click();
  await expect(page.getByRole("alert")).toContainText("This diary is damaged");
  await expect(page.getByText("It has 1 check-in,")).toBeVisible();

  await button(page, "Erase everything").click();
  await button(page, "Erase").click();
  await expect(page.getByText("It has 0 check-ins")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await upload(page, "Import", diary);
  await expect(page.getByLabel("They call you")).toHaveValue("Flo");
  expect(readFileSync(await downloaded(page, "Export"), "utf8")).toBe(diary);

  const newer = JSON.stringify({ version: 1, data: '{"camarade_diary":2}' });
  for (const [stored, why] of [
    [newer, "from a newer coach"],
    [newer.slice(0, -5), "It has not been changed"],
  ] as const) {
    await page.evaluate((text) => {
      localStorage.setItem("camarade.coach", text);
      dispatchEvent(new StorageEvent("storage", { key: "camarade.coach" }));
    }, stored);
    await expect(page.getByRole("alert")).toContainText(why);
    expect(await page.evaluate(() => localStorage.getItem("camarade.coach"))).toBe(stored);
  }
  expect(readFileSync(await downloaded(page, "Download it"), "utf8")).toBe(newer.slice(0, -5));
});

test("a full or blocked store gives a message, and the coach goes on", async ({ page }) => {
  const breakStore = (method: string, name: string) =>
    page.evaluate(
      ([method, name]) => {
        const value = () => {
          throw new DOMException("No", name);
        };
        Object.defineProperty(Storage.prototype, method, { value });
      },
      [method, name] as const,
    );
  await enrol(page, "Gil");
  await breakStore("setItem", "QuotaExceededError");
  await checkIn(page, FIRST_DAY);
  await expect(page.getByText("storage is full")).toBeVisible();
  await breakStore("getItem", "SecurityError");
  await listen(page, 0);
  await button(page, "Undo check-in").dispatchEvent("click");
  await expect(page.getByText("blocks storage")).toBeVisible();
  expect(readFileSync(await downloaded(page, "Export them"), "utf8")).toContain("Gil");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed and works offline, and online it never serves a kept page", async ({
    page,
    context,
  }) => {
    await enrol(page, "Hal");
    await button(page, "Data").click();
    await expect(page.getByText("ready to work offline")).toBeVisible();
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    await context.setOffline(true);
    await page.reload();
    await checkIn(page, FIRST_DAY);
    await expect(page.getByRole("img", { name: /^Hello, Hal!/ })).toBeAttached();

    await context.setOffline(false);
    const fetched = await page.evaluate(async () => {
      for (const name of await caches.keys()) {
        await (await caches.open(name)).put("./", new Response("stale"));
      }
      return (await fetch("./")).text();
    });
    expect(fetched).toContain("<title>Camarade</title>");
  });
});
