// A browser whose camera and microphone are files that a test can change as it goes.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Page, test as base, expect } from "@playwright/test";
import { WHISPER_ON_HUB } from "../src/senses/hearing/whisper";
import { faultsOf } from "./fixtures";
import { type Scene, jpegOf, wavOf, whisperFolder } from "./senses-media";

export { NO_FACES, NO_SPEECH, sitters, whisperFolder } from "./senses-media";
export { expect };

declare global {
  interface Window {
    playMicrophone?: (ms: number) => Promise<void>;
  }
}

const FRAME_BYTES = 256 * 1024;

/** Chromium maps the file into memory, so a frame of the same length shows at once. */
async function writeFrame(path: string, scene: Scene, flag: "w" | "r+") {
  const jpeg = await jpegOf(scene);
  const padding = Buffer.alloc(FRAME_BYTES - jpeg.length);
  writeFileSync(path, Buffer.concat([jpeg.subarray(0, -2), padding, jpeg.subarray(-2)]), { flag });
}

/**
 * Chromium plays its sound file from the moment that the microphone opens. So the page gets a line
 * that stays open, and the fake microphone is opened into that line afresh for each saying.
 */
function patchMicrophone() {
  if (!("mediaDevices" in navigator)) return;
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  const close = (stream: MediaStream) => stream.getTracks().forEach((track) => track.stop());
  navigator.mediaDevices.getUserMedia = async (wants) => {
    if (!wants?.audio) return open(wants);
    close(await open(wants));
    const context = new AudioContext();
    const line = context.createMediaStreamDestination();
    window.playMicrophone = async (ms) => {
      const stream = await open(wants);
      const source = context.createMediaStreamSource(stream);
      source.connect(line);
      await new Promise((resolve) => setTimeout(resolve, ms));
      source.disconnect();
      close(stream);
    };
    return line.stream;
  };
}

interface Player {
  /** Changes what the camera shows. It starts at "nobody". */
  show(scene: Scene): Promise<void>;
  /** Says it into the microphone, and resolves about when the page hears her stop. */
  say(text: string): Promise<void>;
}

/** Like the `test` of `fixtures`, with a `player`, and with the model hub served from a cache. */
export const test = base.extend<{ player: Player }, { devices: { video: string; audio: string } }>({
  devices: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, run) => {
      const folder = mkdtempSync(join(tmpdir(), "camarade-devices-"));
      const files = { video: join(folder, "camera.mjpeg"), audio: join(folder, "microphone.wav") };
      await writeFrame(files.video, "nobody", "w");
      await run(files);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],

  launchOptions: [
    async ({ launchOptions, devices }, run) => {
      const args = [
        "--use-fake-device-for-media-stream",
        `--use-file-for-fake-video-capture=${devices.video}`,
        `--use-file-for-fake-audio-capture=${devices.audio}%noloop`,
      ];
      await run({ ...launchOptions, args });
    },
    { scope: "worker" },
  ],

  page: async ({ page, context, baseURL }, run) => {
    const faults = faultsOf(page);
    context.on("request", (request) => {
      const url = request.url();
      const isOurs = [String(baseURL), "blob:", WHISPER_ON_HUB].some((ok) => url.startsWith(ok));
      if (!isOurs || request.method() !== "GET") faults.push(`${request.method()} ${url}`);
    });
    await context.route(`${WHISPER_ON_HUB}**`, async (route) => {
      const path = join(await whisperFolder(), route.request().url().slice(WHISPER_ON_HUB.length));
      await route.fulfill({ path, headers: { "access-control-allow-origin": "*" } });
    });
    await context.grantPermissions(["camera", "microphone"]);
    await context.addInitScript(patchMicrophone);
    await run(page);
    expect(faults).toEqual([]);
  },

  player: async ({ page, devices }, run) => {
    await writeFrame(devices.video, "nobody", "r+");
    await run({
      show: (scene) => writeFrame(devices.video, scene, "r+"),
      async say(text) {
        const { wav, ms } = wavOf(text);
        writeFileSync(devices.audio, wav);
        await page.evaluate((ms) => window.playMicrophone?.(ms), ms);
      },
    });
  },
});

/** Skips the test, and says why, if there is a reason such as `NO_FACES`. */
export function skipIf(reason: string) {
  if (reason) console.warn(`Skipped. ${reason}`);
  test.skip(reason !== "", reason);
}

/** Clicks a switch of the `SensesPanel`, and waits until the models are running. */
export async function switchOn(page: Page, device: "camera" | "microphone") {
  const part = page.locator(`[data-device=${device}]`);
  await part.getByRole("switch").click();
  await expect(part).toHaveAttribute("data-state", /^(on|failed)$/, { timeout: 150_000 });
  expect(await part.getByRole("alert").allTextContents()).toEqual([]);
}
