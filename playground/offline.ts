import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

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
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const roots = ON_DEMAND.map(
      (module) =>
        chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith(module))) ??
        this.error(`the coach no longer loads ${module}`),
    );
    const names = new Set([
      ...[...chunks.filter((chunk) => chunk.isEntry), ...roots].map((chunk) => chunk.fileName),
      ...Object.keys(bundle).filter((name) => name.endsWith(".woff2")),
    ]);
    for (const name of names) {
      const file = bundle[name];
      if (file?.type !== "chunk") continue;
      const { importedAssets = [], importedCss = [] } = file.viteMetadata ?? {};
      for (const next of [...file.imports, ...importedAssets, ...importedCss]) names.add(next);
    }
    const files = JSON.stringify([...names, ...PUBLIC].sort());
    const version = createHash("sha256").update(files).digest("hex").slice(0, 16);
    const worker = readFileSync("src/pages/coach/worker.js", "utf8");
    const source = `const FILES = ${files};\nconst VERSION = "${version}";\n\n${worker}`;
    this.emitFile({ type: "asset", fileName: "coach-worker.js", source });
  },
};
