import { readFileSync, readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ASKED, passUntil, vote } from "./circle";
import { button, downloaded, expect, expectAccessible, native, step } from "./fixtures";
import { enrol, expectTitle, fillIn, test } from "./study-lab";

test.use({ viewport: { width: 360, height: 740 } });

const RECRUITING = {
  "# id_parameter": "id_parameter",
  "# finished": "finished",
  "# declined": "declined",
  "# screened_out": "screened_out",
};

const wayBack = (page: Page) => page.getByRole("link", { name: "Return to the recruiting site" });

async function expectFit(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
}

test("a participant gets from the link to a code, through a reload and a crash", async ({
  page,
  lab,
}) => {
  await lab.serve("bridge", RECRUITING);
  await page.goto(lab.link("PROLIFIC_PID=5f3a"));
  await expectTitle(page, "Three short scenes");
  await expectFit(page);
  await button(page, "I agree to take part").click();

  await button(page, "Continue").click();
  await expect(page.getByText("Please answer this one.")).toHaveCount(2);
  await expect(page.getByLabel("How old")).toBeFocused();
  await page.getByLabel("How old").fill("41");
  await page.reload();
  await expect(page.getByLabel("How old")).toHaveValue("41");
  await expectFit(page);
  await fillIn(page, "About you");

  for (const round of [1, 2, 3]) {
    await button(page, "Play").click();
    await step(page, 3000, 500);
    await expect(button(page, "Continue")).toBeDisabled();
    expect(page.url() + (await page.content())).not.toMatch(/staged|atomic|mistimed|inspector/i);
    await step(page, 30_000, 1000);
    if (round === 1) await expectFit(page);
    await button(page, "Continue").click();
    await expectTitle(page, "Your impressions");
    if (round === 1) await expectFit(page);
    if (round === 2) await lab.kill();
    await fillIn(page, "Your impressions");
    if (round === 2) {
      await expect(page.getByRole("alert")).toContainText("trying again");
      await lab.start();
    }
  }
  await page.getByLabel("anything that you would like").fill("=1+1");
  await fillIn(page, "Anything else?");

  const code = await page.getByLabel("Your completion code").inputValue();
  await expect(wayBack(page)).toHaveAttribute(
    "href",
    `https://recruiter.example/complete?cc=${code}`,
  );
  await expect(page.getByText("the timing of characters' feelings")).toBeVisible();
  await expectFit(page);
  await page.reload();
  await expect(page.getByLabel("Your completion code")).toHaveValue(code);

  const { responses } = lab.export();
  const feelings = Object.fromEntries(
    responses.map((row) => [String(row.condition), Number(row.scene_feelings)]),
  );
  expect(Object.keys(feelings).toSorted()).toEqual(["atomic", "mistimed", "staged"]);
  expect(feelings.atomic).toBeLessThan(feelings.staged ?? 0);
  for (const row of responses) {
    expect(row).toMatchObject({
      status: "finished",
      age: "41",
      believable_3: "2",
      failed_checks: "0",
      comments: "'=1+1",
    });
  }

  await button(page, "Withdraw from the study").click();
  await button(page, "Withdraw and delete").click();
  await expectTitle(page, "You have withdrawn");
  expect(lab.export().responses).toEqual([]);
});

test("each other way out has its own page", async ({ page, lab, browser }) => {
  await lab.serve("emotions", { ...RECRUITING, "# What we keep": "# <b>What</b> we keep" });
  await page.goto(lab.link());
  await expectTitle(page, "This link is incomplete");
  await page.goto(lab.link("PROLIFIC_PID=no"));
  await expect(page.getByRole("heading", { name: "<b>What</b> we keep" })).toBeVisible();
  await button(page, "I do not agree").click();
  await expect(wayBack(page)).toHaveAttribute("href", /NOCONSENT$/);
  await enrol(page, lab.link("PROLIFIC_PID=young"), "16");
  await expect(wayBack(page)).toHaveAttribute("href", /SCREENED$/);

  await button(page, "My personal link").click();
  const personalLink = await page.getByRole("dialog").getByRole("textbox").inputValue();
  const elsewhere = await browser.newPage();
  await elsewhere.goto(lab.link("PROLIFIC_PID=young"));
  await expectTitle(elsewhere, "You have begun in another browser");
  await elsewhere.goto(personalLink);
  await expectTitle(elsewhere, "Thank you for your time");
  await elsewhere.close();
});

test("one who has missed a visit still has her code, and a way back", async ({ page, lab }) => {
  await lab.serve("coach", {
    "# turned_away": "turned_away",
    '"student", "about_you", "beliefs"]\neach_round = ["check_in"]':
      '"about_you"]\nafter = ["student"]',
    '"20h"': '"0"',
    '"4d"': '"0"',
  });
  await enrol(page, lab.link());
  await expectTitle(page, "Your studies");
  await page.getByLabel("Yes").check();
  await button(page, "Finish").click();
  await expectTitle(page, "Your next visit has closed");
  await expect(page.getByLabel("The code from your last visit")).toHaveValue(/^C\w{8}$/);
  await expect(wayBack(page)).toHaveAttribute("href", /FULL$/);
});

test("Perfect Circle hides its condition, survives a reload, and is measured from its recordings", async ({
  page,
  lab,
}) => {
  await lab.serve("perfect-circle", {
    '"c1"': '"c3"',
    '"c2"': '"c3"',
    'length = "15m", lessons = true': 'length = "90s", lessons = false',
  });
  await enrol(page, lab.link());
  await fillIn(page, "How to play");
  await button(page, "Join the circle").click();
  await passUntil(page, ASKED);
  await button(page, "Disagree").click();
  await button(page, "Encourage Tam").click();
  const stored = page.waitForResponse(
    (answer) => answer.request().postData()?.includes('\\"action\\":\\"encourage\\"') ?? false,
  );
  await step(page, 10_000, 250);
  await stored;
  await button(page, "Help").click();
  await expect(page.locator("body")).not.toContainText(
    /condition|strangers|bad blood|social life|their minds|why\?/i,
  );

  await page.reload();
  await button(page, "Paused: carry on").click();
  await expect(vote(page)).toBeVisible();
  await button(page, "Encourage Fen").click();
  await expectFit(page);
  await passUntil(page, ".study-onward");
  await button(page, "Continue").click();
  await expectTitle(page, "Your team");

  const { responses, folder } = lab.export();
  expect(responses).toMatchObject([
    { game_seconds: "90", game_disagreed: "1", game_agreed: "0", game_encouraged: "2" },
  ]);
  const recordings = readdirSync(`${folder}/recordings`).toSorted();
  expect(recordings).toHaveLength(2);
  native(["replay", `${folder}/recordings/${String(recordings[1])}`]);
});

test("the faces go on at the same one after a reload, and each is a trial", async ({
  page,
  lab,
}) => {
  await lab.serve("emotions", { "[0.35, 0.9]": "[0.9]" });
  await enrol(page, lab.link());
  for (let face = 1; face <= 7; face++) {
    await expect(page.getByText(`Face ${face} of 7`)).toBeVisible();
    const stored = page.waitForResponse("**/api/record");
    await button(page, "Angry").click();
    await stored;
    if (face === 2) await expectFit(page);
    if (face === 3) await page.reload();
  }
  await expectTitle(page, "How did it go?");
  const { trials, responses } = lab.export();
  expect(new Set(trials.map((trial) => trial.expected)).size).toBe(7);
  expect(trials.filter((trial) => trial.correct === "1")).toMatchObject([{ stimulus: "anger_90" }]);
  expect(Number(responses[0]?.faces_accuracy)).toBeCloseTo(1 / 7);
});

test("the researcher sees the counts, previews a condition and downloads", async ({
  page,
  lab,
}) => {
  await lab.serve("emotions");
  await enrol(page, lab.link(), "52");
  await expect(page.getByText("Face 1 of 13")).toBeVisible();
  await page.goto(lab.researcher().replace(/#.*/, ""));
  await expectTitle(page, "For the researcher");
  await page.goto(lab.researcher());
  await button(page, "Preview with_balloon").click();
  await button(page, "I agree to take part").click();
  await page.getByLabel("How old").fill("30");
  await fillIn(page, "About you");
  await expect(page.locator(".balloon")).toBeAttached();
  await button(page, "Skip this page").click();
  await expectTitle(page, "How did it go?");

  await page.getByRole("link", { name: "Researcher's page" }).click();
  await expect(page.getByRole("row", { name: /^All/ }).getByRole("cell")).toHaveText([
    "0",
    "1",
    "0",
    "0",
    "0",
    "",
  ]);
  await expectFit(page);
  expect(readFileSync(await downloaded(page, "responses.csv"), "utf8")).toContain(",52,");
});
