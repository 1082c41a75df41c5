import { execFileSync } from "node:child_process";
import { AxeBuilder } from "@axe-core/playwright";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

export { expect };

/** A list that grows whenever the page throws or breaks its security policy. */
export function faultsOf(page: Page) {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  return faults;
}

/** Fails a test in which the page throws, breaks its security policy, or asks for anything outside the site. */
export const test = base.extend({
  page: async ({ page, baseURL }, run) => {
    const faults = faultsOf(page);
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(String(baseURL)) && !url.startsWith("blob:"))
        faults.push(`asked for ${url}`);
    });
    await run(page);
    expect(faults).toEqual([]);
  },
});

/** Opens `#/path` with the clock stopped, and waits until it has loaded. */
export async function open(page: Page, path: string) {
  await page.goto(`./?stepped#/${path}`);
  await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
  await expect(page.locator(".loading")).toHaveCount(0);
}

/** Lets `ms` go by in frames of `frame_ms`, and draws the last. */
export async function step(page: Page, ms: number, frame_ms = 50) {
  await page.evaluate(([ms, frame_ms]) => window.stepTime?.(ms, frame_ms), [ms, frame_ms] as const);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const notices = (page: Page) => page.getByRole("complementary", { name: "Notices" });

/** Presses that button, and gives the path of the file that comes. */
export async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = base.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

/** Writes a picture of part of the page to `docs/images/NAME.webp`. */
export async function keepPicture(part: Locator, name: string) {
  await part.screenshot({ path: `../docs/images/${name}.webp`, quality: 78 });
}

/** The program that `CAMARADE` names, or else the one in this workspace, with its arguments. */
export function command(words: string[]): [string, string[]] {
  const program = process.env.CAMARADE;
  return program ? [program, words] : ["cargo", ["run", "--quiet", "--", ...words]];
}

export function native(words: string[]) {
  return execFileSync(...command(words), { cwd: "..", encoding: "utf8" });
}
