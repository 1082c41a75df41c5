// A real `camarade serve --study`, and ways to take part through the page alone.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Page, test as base } from "@playwright/test";
import { button, command, expect, faultsOf, native } from "./fixtures";

function openLab() {
  const folder = mkdtempSync(join(tmpdir(), "camarade-study-"));
  const file = join(folder, "trial.toml");
  let server: ChildProcess | undefined;
  let told = { url: "", port: 0, researcher: "" };

  /** On the same port as before, if it has run. */
  async function start() {
    const words = ["serve", "--study", file, "--port", String(told.port), "--json"];
    const started = spawn(...command(words), { cwd: "..", stdio: ["ignore", "pipe", "ignore"] });
    server = started;
    const [line] = (await once(started.stdout, "data")) as [Buffer];
    told = JSON.parse(line.toString()) as typeof told;
  }

  async function kill() {
    if (server?.kill("SIGKILL")) await once(server, "exit");
  }

  return {
    start,
    kill,
    folder,
    /** Serves a copy of a ready study, with these changes to its text. */
    async serve(name: string, changes: Record<string, string> = {}) {
      native(["study", name, "--copy", file]);
      let text = readFileSync(file, "utf8");
      for (const [from, to] of Object.entries(changes)) {
        expect(text).toContain(from);
        text = text.replaceAll(from, to);
      }
      writeFileSync(file, text);
      await start();
    },
    /** The participants' link, with the clock stopped. */
    link: (query = "") => `${told.url}?stepped&${query}`,
    researcher: () => told.researcher,
    /** Exports the data, and reads tables in which no cell has a comma. */
    export() {
      const out = join(mkdtempSync(join(folder, "export-")), "data");
      native(["study", file, "--export", out]);
      function rows(name: string) {
        const lines = readFileSync(join(out, name), "utf8").trim().split("\r\n");
        const [header = [], ...rest] = lines.map((line) => line.split(","));
        return rest.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]])));
      }
      return { folder: out, responses: rows("responses.csv"), trials: rows("trials.csv") };
    },
  };
}

export const test = base.extend<{ lab: ReturnType<typeof openLab> }>({
  lab: async ({ page }, run) => {
    const [lab, faults] = [openLab(), faultsOf(page)];
    await run(lab);
    await lab.kill();
    rmSync(lab.folder, { recursive: true });
    expect(faults).toEqual([]);
  },
});

export const expectTitle = (page: Page, title: string) =>
  expect(page.getByRole("heading", { level: 1 })).toHaveText(title);

/** Picks the second answer to every question that has some, and goes on. */
export async function fillIn(page: Page, title: string) {
  await expectTitle(page, title);
  for (const question of await page.getByRole("radiogroup").all()) {
    await question.getByRole("radio").nth(1).check();
  }
  await button(page, /^(Continue|Finish)$/).click();
}

export async function enrol(page: Page, link: string, age = "30") {
  await page.goto(link);
  await button(page, "I agree to take part").click();
  await page.getByLabel("How old").fill(age);
  await fillIn(page, "About you");
}
