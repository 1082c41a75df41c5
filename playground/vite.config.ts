import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Plugin, defineConfig } from "vite";
import { firstPageLimit } from "./first-page.ts";import { offlineCoach } from "./offline.ts";


/** The npm package, as `cargo xtask wasm` builds it. */
const PACKAGE = fileURLToPath(new URL("../bindings/wasm/pkg", import.meta.url));

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
    "manifest-src 'self'",
"base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page, so that it holds on any static host. The dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n<title>`,
    ),
};

/** Vite lists the licences of bundled code, and the fonts' must travel with them too. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    for (const font of ["fraunces", "nunito"]) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licence-${font}.txt`, source });
    }
  },
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, fontLicences, firstPageLimit, offlineCoach],
  resolve: {
    alias: [
      { find: /^camarade$/, replacement: `${PACKAGE}/engine.js` },
      { find: /^camarade\/(\w+)$/, replacement: `${PACKAGE}/$1.js` },
    ],
  },
  build: {
    target: "es2023",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licences.md" },
  },
  server: {
    host: "127.0.0.1",
    fs: { allow: [".", PACKAGE, "../crates/camarade-games/scenarios", "../schema"] },
  },
  preview: { host: "127.0.0.1" },
});
