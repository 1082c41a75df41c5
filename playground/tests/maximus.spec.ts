import type { Page } from "@playwright/test";
import { expectAccessible, open, step } from "./fixtures";
import { NO_FACES, NO_SPEECH, expect, skipIf, switchOn, test, whisperFolder } from "./senses-rig";

const answers = (page: Page) => page.getByRole("group", { name: "Answers" });
const log = (page: Page) => page.getByRole("log");
const attraction = async (page: Page) =>
  Number(await page.locator(".maximus-attraction").textContent());

/** Lets him talk until there is a choice or an ending; or takes each first answer, to the end. */
const hearHimOut = (page: Page, until: "choice" | "end" = "choice") =>
  answers(page).evaluate(async (box, until) => {
    const choice = () => box.querySelector<HTMLElement>(".plain");
    for (let turns = 0; turns < 1000 && !box.querySelector("h2"); turns += 1) {
      if (choice() && until === "choice") return;
      choice()?.click();
      window.stepTime?.(2000, 1000);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, until);

async function walkUp(page: Page) {
  await page.getByRole("button", { name: "Walk up to the gate" }).click();
  await hearHimOut(page);
}

async function type(page: Page, text: string) {
  await page.getByLabel("Say something").fill(text);
  await page.keyboard.press("Enter");
  await step(page, 3000, 500);
}

test("courtesy opens the gate, and no model is fetched for it", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, "maximus?seed=1");
  await walkUp(page);
  await expectAccessible(page);
  await hearHimOut(page, "end");
  await expect(answers(page).getByRole("heading")).toHaveText("Maximus lets you through.");
  expect(fetched.filter((url) => /\.(onnx|bin)$|\.worker|ort-wasm|tfjs/.test(url))).toEqual([]);
});

test("typed words choose an answer by their meaning, and one smile counts between answers", async ({
  page,
}) => {
  await open(page, "maximus?seed=1");
  await walkUp(page);
  await page.getByRole("button", { name: "Smile" }).click();
  await step(page, 3000, 500);
  const pleased = await attraction(page);
  expect(pleased).toBeGreaterThan(0);
  await expect(log(page)).toContainText(/smile back|good smile|catching/);
  await page.getByRole("button", { name: "Smile" }).click();
  await expect(page.getByText("Once is enough")).toBeVisible();
  expect(await attraction(page)).toBe(pleased);

  await type(page, "<b>you're not stupid</b>");
  await expect(log(page)).toContainText("You: <b>you're not stupid</b>");
  expect(await attraction(page)).toBe(pleased);
  await type(page, "Out of my way, you oaf");
  await expect(log(page)).toContainText("A doorstop holds a door open");
  expect(await attraction(page)).toBeLessThan(pleased);

  await hearHimOut(page);
  await type(page, "who is your colleague");
  await hearHimOut(page);
  await type(page, "what rank are you?");
  await hearHimOut(page);
  await type(page, "Could you open the gate, please?");
  await expect(log(page)).toContainText(/Come back tomorrow|Let me think|I enjoyed saying it/);
  await type(page, "");
  await hearHimOut(page);
  await expect(answers(page)).toContainText("I was rude to you");
});

test("a real smile pleases him; the dark, an empty room and two faces do not", async ({
  page,
  player,
}) => {
  skipIf(NO_FACES);
  await open(page, "maximus?seed=1");
  await switchOn(page, "camera");
  await walkUp(page);
  const view = page.locator(".senses-view");
  await expect(view).toContainText("No face is in view");
  await player.show("dark");
  await expect(view).toContainText("too dark");
  await player.show(["001-smiling", "004-smiling"]);
  await expect(view).toContainText("More than one face");
  await player.show("001-neutral");
  await expect(view).toContainText("A straight face");
  expect(await attraction(page)).toBe(0);
  await player.show("001-smiling");
  await expect(view).toContainText("Smiling");
  await expect.poll(() => attraction(page)).toBeGreaterThan(0);
  await page.getByRole("switch", { name: "Camera" }).click();
  await expect(view).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);
});

/** Gives the browser a remote voice and a local one. A line lasts until the test ends it. */
function lendVoices() {
  const voices = [
    { name: "remote", lang: "en-US", localService: false },
    { name: "local", lang: "en-GB", localService: true },
  ];
  Object.assign(window, { SpeechSynthesisUtterance: class extends EventTarget {} });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak(line: SpeechSynthesisUtterance) {
      document.body.dataset.voice = line.voice?.name;
      const end = () => void line.onend?.(new Event("end") as SpeechSynthesisEvent);
      if ("isLong" in document.body.dataset) addEventListener("enough", end, { once: true });
      else queueMicrotask(end);
    },
  });
}

test("he does not hear his own voice, and shows that he has heard hers before the words come", async ({
  page,
  player,
}) => {
  skipIf(NO_SPEECH);
  await page.addInitScript(lendVoices);
  await open(page, "maximus?seed=1");
  await switchOn(page, "microphone");
  await walkUp(page);
  await expect(page.locator("body")).toHaveAttribute("data-voice", "local");

  await page.evaluate(() => (document.body.dataset.isLong = ""));
  await page.getByRole("button", { name: "Smile" }).click();
  await step(page, 1000, 500);
  await expect(log(page)).toContainText(/smile back|good smile|catching/);
  await player.say("You are stupid.");
  await page.evaluate(() => dispatchEvent(new Event("enough")));

  const saying = player.say("Good morning, how are you today?");
  await expect(page.locator(".balloon")).toHaveText("Hm…");
  await saying;
  await expect(log(page)).toContainText("You: Good morning");
  await expect(log(page).getByText("You:")).toHaveCount(1);
  await step(page, 4000, 500);
  await expect(log(page)).toContainText("Straight out with it");
});

test("a failed download says so, and the model can come from a folder", async ({ page }) => {
  await page.route("**/*.onnx", (route) =>
    route.request().url().includes("silero") ? route.fallback() : route.abort(),
  );
  await open(page, "maximus?seed=1");
  await page.getByRole("switch", { name: "Microphone" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await page.locator("[webkitdirectory]").setInputFiles("src/pages/maximus");
  await expect(page.getByRole("alert")).toContainText("That folder lacks config.json");
  await page.locator("[webkitdirectory]").setInputFiles(await whisperFolder());
  await expect(page.getByText("Listening.")).toBeVisible({ timeout: 150_000 });
});

test("a refused permission says so, and leaves the buttons working", async ({ page, context }) => {
  await context.clearPermissions();
  await context.grantPermissions([]);
  await open(page, "maximus?seed=1");
  await page.getByRole("switch", { name: "Camera" }).click();
  await expect(page.getByRole("alert")).toContainText("not allowed to use the camera");
  await walkUp(page);
  await answers(page).getByRole("button", { name: "Good morning" }).click();
  await step(page, 4000, 500);
  await expect(log(page)).toContainText("Straight out with it");
});

test("with no camera or microphone, it says so", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotFoundError"));
  });
  await open(page, "maximus");
  for (const device of ["camera", "microphone"]) {
    await page.getByRole("switch", { name: device }).click();
    await expect(page.getByText(`No ${device} was found. Typing and buttons`)).toBeVisible();
  }
});
