import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Page, test as anywhere } from "@playwright/test";
import { expect, expectAccessible, open, step, test } from "./fixtures";

const PROGRAM = resolve("..", process.env.CAMARADE ?? "target/debug/camarade");
const MARKUP = "<img src=x onerror=alert(1)>";

const camarade = (...words: string[]) => execFileSync(PROGRAM, words, { encoding: "utf8" });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const slider = (page: Page) => page.getByRole("slider", { name: "Moment" });

function record(...words: string[]) {
  const path = test.info().outputPath("game.rec");
  camarade("run", "--quiet", "--record", path, ...words);
  return path;
}

async function give(page: Page, name: string, contents: string) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
  await page.locator("input[type=file]").setInputFiles(file);
}

test.beforeAll(() => {
  test.setTimeout(0);
  if (!process.env.CAMARADE)
    execFileSync("cargo", ["build", "--quiet", "--bin", "camarade"], { cwd: ".." });
});

test("a bond leads to its cause, and the cause to its moment, by keyboard", async ({ page }) => {
  const path = record("--for", "2m");
  const native = JSON.parse(camarade("why", path, "--of", "Ana", "--towards", "Ema", "--json")) as {
    text: string;
    sums: { text: string }[];
  };
  await open(page, "inspector?source=bridge");
  await page.locator("input[type=file]").setInputFiles(path);
  const bond = page.getByRole("button", { name: /^Liking for Ema/ });
  await bond.press("Enter");

  const why = region(page, "Why");
  await expect(why).toBeFocused();
  await expect(why).toContainText(native.text);
  await expect(why.getByRole("listitem").first()).toContainText(String(native.sums[0]?.text));
  const link = why.getByRole("button", { name: /^Go to/ }).first();
  await link.press("Enter");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", await link.innerText());
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(bond).toBeFocused();

  await page.getByLabel("Whose view").selectOption({ label: "As Carlos sees it" });
  await page.getByRole("button", { name: /^Believed liking for Ema/ }).click();
  await expect(why.locator(".why-text")).toContainText("for Ema, as Carlos sees it");
});

test("time goes back and forth, and an act shows its stages and its reasons", async ({ page }) => {
  await open(page, "inspector?source=bridge");
  const feelings = page.getByRole("group", { name: "Feelings" });
  await slider(page).press("End");
  const atTheEnd = await feelings.innerText();
  await expect(region(page, "Expectations")).toContainText("Succeeded");
  await slider(page).press("Home");
  await expect(feelings).not.toHaveText(atTheEnd, { useInnerText: true });
  await expect(region(page, "Expectations")).not.toContainText("Succeeded");
  await slider(page).press("ArrowRight");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await step(page, 2000);
  await expect(slider(page)).toHaveAttribute("aria-valuetext", "0:03.0");
  await slider(page).press("End");
  await expect(feelings).toHaveText(atTheEnd, { useInnerText: true });

  await page.getByRole("button", { name: /Hanna: Cross/ }).click();
  await expect(region(page, "Why")).toContainText(/Intend at .* Commit at .* Succeeded at/);
  await expect(region(page, "Why").getByRole("list", { name: "Options" })).toContainText(/cross/i);
});

test("many groups open by dropping, and a name is only a name", async ({ page }) => {
  const cast = test.info().outputPath("cast.csv");
  const rows = Array.from(
    { length: 60 },
    (_, row) => `${Math.floor(row / 3)},${row === 59 ? MARKUP : `P${row}`},50,50,70,50,50`,
  );
  writeFileSync(cast, ["group,name,o,c,e,a,n", ...rows].join("\n"));
  const text = readFileSync(record("--cast", cast, "--for", "20s"), "utf8");
  await open(page, "inspector?source=bridge");
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], "crowd.rec"));
    return carried;
  }, text);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });

  await page.getByLabel("Group", { exact: true }).selectOption({ label: "Group 19" });
  await page
    .getByRole("group", { name: "Sociogram" })
    .getByRole("button", { name: MARKUP })
    .click();
  await page.getByRole("button", { name: /^Mood/ }).click();
  await expect(region(page, "Why").locator(".why-text")).toContainText(MARKUP);
  await expect(page.locator("main img")).toHaveCount(0);
  await page.getByLabel("Group", { exact: true }).selectOption({ label: "Everyone" });
  await expect(region(page, "The group")).toContainText("10 of 60");
});

test("a wrong file is refused by name, and a damaged one is shown as far as it goes", async ({
  page,
}) => {
  const text = readFileSync(record("--for", "1m"), "utf8");
  const alert = page.getByRole("alert");
  await open(page, "inspector?source=bridge");
  for (const [contents, cause] of [
    ["name,o\nAna,5\n", "not a Camarade recording"],
    ["", "it is empty"],
    [text.slice(0, 20), "truncated"],
  ] as const) {
    await give(page, "wrong.rec", contents);
    await expect(alert).toContainText(cause);
    await expect(region(page, "The group")).toContainText("Hanna");
  }

  const most = text.slice(0, text.lastIndexOf('{"reason"') + 15);
  await give(page, "cut.rec", most);
  await expect(alert).toContainText("cut short");
  await expect(region(page, "The group")).toContainText("Beatriz");
  await give(page, "damaged.rec", `${most}\n`);
  await expect(alert).toContainText("corrupt at line");
  await expect(region(page, "The group")).toContainText("Beatriz");
});

test("another engine's signals and deeds can be asked about", async ({ page }) => {
  const toml = `format = 1
    signals.health = { range = [0, 100], predictor = "simple", prior = 100 }
    characters = { mara = {}, you = { player = true } }
    groups.party.members = ["mara", "you"]`;
  const calls = [
    { type: "open", scenario: { toml }, reasons: true },
    { type: "record", on: true },
    { type: "submit", command: { type: "sense", who: "mara", signals: { health: 40 } } },
    { type: "advance", ms: 1000 },
    {
      type: "submit",
      command: {
        type: "deed",
        name: "bandage",
        by: "you",
        to: "mara",
        means: "encourage",
        at_once: true,
      },
    },
    { type: "advance", ms: 2000 },
    { type: "record", on: false },
    { type: "take_recording" },
  ];
  const input = calls.map((call) => JSON.stringify(call)).join("\n");
  const replies = execFileSync(PROGRAM, ["pipe", "duel"], { input, encoding: "utf8" })
    .trim()
    .split("\n");
  await open(page, "inspector?source=bridge");
  await give(page, "party.rec", (JSON.parse(String(replies.at(-1))) as { result: string }).result);

  const row = region(page, "Expectations").getByRole("listitem").filter({ hasText: "Health" });
  await expect(row).toContainText(/Expected 100.*40.*worse than expected/);
  await row.getByRole("button").click();
  await expect(region(page, "Why").getByRole("listitem").first()).toContainText(/health/i);
  await page.getByRole("button", { name: /you: bandage/ }).click();
  await expect(region(page, "Why").getByRole("listitem").first()).toContainText(/bandage/i);
});

test("on a phone the answer comes in a dialog", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "inspector?source=bridge");
  await page.getByRole("button", { name: /^Mood/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Bob's mood is");
  await expectAccessible(page);
});

test("with no server, it says how to attach", async ({ page }) => {
  await open(page, "inspector?source=live");
  await expect(region(page, "Not attached")).toContainText("camarade serve");
});

anywhere("it follows a running game through camarade serve", async ({ page }) => {
  const server = spawn(PROGRAM, ["serve", "--playground", "dist", "--port", "0", "--json"]);
  let game: ChildProcess | undefined;
  try {
    const [line] = (await once(server.stdout, "data")) as [Buffer];
    const { url, port } = JSON.parse(line.toString()) as { url: string; port: number };
    const play = (...words: string[]) =>
      spawn(PROGRAM, ["play", ...words, "--inspect", String(port)], { stdio: "ignore" });
    const now = async () => Number(await slider(page).inputValue());
    const link = region(page, "Time").getByRole("status");

    await page.goto(`${url}#/inspector?source=live`);
    await expect(region(page, "Waiting for a game")).toContainText(`--inspect ${port}`);
    game = play("--watch");
    await expect(link).toHaveText("Live");
    await expect.poll(now).toBeGreaterThan(await now());

    await slider(page).press("Home");
    const reach = async () => Number(await slider(page).getAttribute("max"));
    await expect.poll(reach).toBeGreaterThan(await reach());
    expect(await now()).toBe(0);
    await page.getByRole("button", { name: "Now", exact: true }).click();
    await expect.poll(now).toBeGreaterThan(0);

    game.kill();
    game = play("bridge", "--watch", "--speed", "8");
    await expect(link).toHaveText("The game has ended");
    await expect(region(page, "The group")).toContainText("Hanna");
  } finally {
    game?.kill();
    server.kill();
  }
});
