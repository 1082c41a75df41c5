import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { filesOfPage } from "./page-files.ts";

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
    let bytes = 0;
    for (const name of ["index.html", ...filesOfPage(bundle, "the first page", ON_DEMAND)]) {
      const file = bundle[name];
      if (file) bytes += gzipSync(file.type === "chunk" ? file.code : file.source).length;
    }
    const kilobytes = Math.ceil(bytes / 1000);
    const verdict = `The first page is ${kilobytes} KB gzipped; the limit is ${LIMIT_KB} KB.`;
    if (kilobytes <= LIMIT_KB) console.log(verdict);
    else if (process.env.PLAYGROUND_RELEASE) this.error(verdict);
    else this.warn(verdict);
  },
};
