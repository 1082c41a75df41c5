// Prints the engine's time a frame in Adfectus, on the built site: node tests/adfectus.bench.mjs

import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const SEEDS = [1, 2, 3];
const FRAME_MS = 1000 / 60;

const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? ["/usr/bin/chromium"].find(existsSync),
});
try {
  const page = await browser.newPage({ viewport: { width: 740, height: 560 } });
  for (const seed of SEEDS) {
    const query = `mode=watch&stats&seed=${seed}`;
    await page.goto(`${server.resolvedUrls.local[0]}?stepped#/adfectus?${query}`);
    await page.getByRole("button", { name: "Start", exact: true }).click();
    // Only the last frame of each step is drawn, so that drawing does not compete for the processor.
    while (!(await page.getByRole("region", { name: "The result" }).isVisible())) {
      await page.evaluate((frame_ms) => window.stepTime(30_000, frame_ms), FRAME_MS);
    }
    console.log(`Seed ${seed}: ${await page.locator(".duel-stats").innerText()}`);
  }
} finally {
  await browser.close();
  await server.close();
}
