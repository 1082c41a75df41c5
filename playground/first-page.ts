import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const LIMIT_KB = 1500;
/** The modules that the first page loads on demand. */
const ON_DEMAND = ["src/pages/home/index.tsx", "pkg/engine.js"];

/**
 * Weighs all that the first page fetches. Too much fails `cargo xtask playground`, which builds the
 * package for release. Otherwise it is a warning, since the package may be an unoptimised one.
 */
export const firstPageLimit: Plugin = {
  name: "first-page-limit",
  writeBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const roots = ON_DEMAND.map(
      (module) =>
        chunks.find((chunk) => chunk.moduleIds.some((id) => id.endsWith(module))) ??
        this.error(`the first page no longer loads ${module}`),
    );
    const names = new Set([
      ...[...chunks.filter((chunk) => chunk.isEntry), ...roots].map((chunk) => chunk.fileName),
      ...Object.keys(bundle).filter((name) => /\.(html|woff2)$/.test(name)),
    ]);
    let bytes = 0;
    for (const name of names) {
      const file = bundle[name];
      if (!file) continue;
      bytes += gzipSync(file.type === "chunk" ? file.code : file.source).length;
      if (file.type !== "chunk") continue;
      const { importedAssets = [], importedCss = [] } = file.viteMetadata ?? {};
      for (const next of [...file.imports, ...importedAssets, ...importedCss]) names.add(next);
    }
    const kilobytes = Math.ceil(bytes / 1000);
    const verdict = `The first page is ${kilobytes} KB gzipped; the limit is ${LIMIT_KB} KB.`;
    if (kilobytes <= LIMIT_KB) console.log(verdict);
    else if (process.env.PLAYGROUND_RELEASE) this.error(verdict);
    else this.warn(verdict);
  },
};
