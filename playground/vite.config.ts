import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Plugin, defineConfig } from "vite";
import { firstPageLimit } from "./first-page.ts";
import { offlineCoach } from "./offline.ts";
import { WHISPER_ON_HUB } from "./src/senses/hearing/whisper.ts";

/** The npm package, as `cargo xtask wasm` builds it. */
const PACKAGE = fileURLToPath(new URL("../bindings/wasm/pkg", import.meta.url));

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob:",
  // Whisper's folder on the model hub, and the hosts to which the hub sends large files on.
  `connect-src 'self' ${WHISPER_ON_HUB} https://*.huggingface.co https://*.hf.co`,
  // A worker that starts from a blob inherits this policy.
  "worker-src 'self' blob:",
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

/** Vite lists the licences of the page's code. Those of fonts, models and workers go with them too. */
const otherLicences: Plugin = {
  name: "other-licences",
  generateBundle() {
    for (const font of ["fraunces", "nunito"]) {
      const source = readFileSync(`node_modules/@fontsource-variable/${font}/LICENSE`);
      this.emitFile({ type: "asset", fileName: `licence-${font}.txt`, source });
    }
    const source = readFileSync("src/senses/licences.md");
    this.emitFile({ type: "asset", fileName: "licences-senses.md", source });
  },
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, otherLicences, firstPageLimit, offlineCoach],
  resolve: {
    alias: [
      { find: /^camarade$/, replacement: `${PACKAGE}/engine.js` },
      { find: /^camarade\/(\w+)$/, replacement: `${PACKAGE}/$1.js` },
      // Whisper runs on the processor, so it can share the runtime that is half the size.
      { find: "onnxruntime-web/webgpu", replacement: "onnxruntime-web/wasm" },
    ],
  },
  // Found late, these would make the dev server reload the page as a device is switched on.
  optimizeDeps: { entries: ["index.html", "src/**/*.worker.ts"] },
  worker: { format: "es" },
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
