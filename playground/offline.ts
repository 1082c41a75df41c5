import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { filesOfPage } from "./page-files.ts";

/** The modules that the coach's page loads on demand. */
const ON_DEMAND = ["src/pages/coach/index.tsx", "pkg/yarn.js"];
const PUBLIC = ["icon.svg", "coach-manifest.json", "coach-192.png", "coach-512.png"];

/** Writes the coach's service worker, with the list of all that its page needs to work offline. */
export const offlineCoach: Plugin = {
  name: "offline-coach",
  apply: "build",
  // After Vite has dropped the chunks that held only styles.
  enforce: "post",
  generateBundle(_, bundle) {
    const names = filesOfPage(bundle, "the coach", ON_DEMAND);
    const files = JSON.stringify([...names, ...PUBLIC].sort());
    const version = createHash("sha256").update(files).digest("hex").slice(0, 16);
    const worker = readFileSync("src/pages/coach/worker.js", "utf8");
    const source = `const FILES = ${files};\nconst VERSION = "${version}";\n\n${worker}`;
    this.emitFile({ type: "asset", fileName: "coach-worker.js", source });
  },
};
