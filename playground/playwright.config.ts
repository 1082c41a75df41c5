import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

const port = process.env.PLAYGROUND_PORT ?? "4317";
// Every test runs from a sub-path, as on a project's pages.
const base = "/some/sub/path/";
const baseURL = `http://127.0.0.1:${port}${base}`;

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL,
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      // Without either, Playwright uses its own: `npx playwright install chromium`.
      executablePath: process.env.CHROMIUM ?? ["/usr/bin/chromium"].find(existsSync),
    },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "screenshots", testMatch: "*.shots.ts" },
    { name: "stored", testMatch: "stored.make.ts" },
    { name: "accuracy", testMatch: "*.accuracy.ts", timeout: 900_000 },
  ],
  webServer: {
    command: `npx vite preview --strictPort --port ${port} --base ${base}`,
    url: baseURL,
    timeout: 180_000,
  },
});
