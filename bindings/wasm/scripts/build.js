// Makes pkg from the modules in ts/wasm. `cargo xtask wasm` puts them there, and runs this.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";

import { format } from "prettier";

import { generate } from "./generate.js";

const ENTRIES = { ".": "engine", "./games": "games", "./yarn": "yarn" };
/** The engine's aim, which a build warns of missing, and the size at which a build fails. */
const ENGINE_KB = { aim: 500, most: 950 };
/** Like functions side by side compress best. `-Oz` takes minutes, and gzips no smaller. */
const PASSES = ["--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
/** The package is made here and then moved, so that a failed build leaves the last one whole. */
const DRAFT = "node_modules/.draft";

const { values: options } = parseArgs({
  options: { version: { type: "string" }, schema: { type: "string" }, dev: { type: "boolean" } },
});
const entries = Object.values(ENTRIES);
const tool = (path, ...args) =>
  execFileSync(process.execPath, [`node_modules/${path}`, ...args], { stdio: "inherit" });

function fresh(folder) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
}

async function compileTypeScript() {
  fresh("ts/generated");
  const files = await generate(JSON.parse(fs.readFileSync(options.schema, "utf8")), entries);
  for (const [name, text] of Object.entries(files)) {
    const tidy = await format(text, { parser: "typescript", printWidth: 100 });
    fs.writeFileSync(`ts/generated/${name}`, tidy);
  }
  tool("typescript/bin/tsc", "--outDir", DRAFT);
}

function addModule(entry) {
  const [from, to] = [`ts/wasm/${entry}_bg.wasm`, `${DRAFT}/wasm/${entry}.wasm`];
  fs.copyFileSync(`ts/wasm/${entry}.js`, `${DRAFT}/wasm/${entry}.js`);
  if (options.dev) fs.copyFileSync(from, to);
  else tool("binaryen/bin/wasm-opt", ...PASSES, from, "-o", to);
}

function manifest() {
  const conditions = (entry) => ({
    types: `./${entry}.d.ts`,
    node: `./generated/${entry}-node.js`,
    default: `./${entry}.js`,
  });
  return {
    name: "camarade",
    version: options.version,
    description: "A deterministic engine that gives game characters a social life",
    license: "MIT OR Apache-2.0",
    type: "module",
    engines: { node: "^20.19 || >=22.12" },
    main: conditions("engine").node,
    types: conditions("engine").types,
    exports: {
      ...Object.fromEntries(Object.entries(ENTRIES).map(([at, name]) => [at, conditions(name)])),
      ...Object.fromEntries(entries.map((name) => [`./${name}.wasm`, `./wasm/${name}.wasm`])),
      "./protocol.schema.json": "./protocol.schema.json",
      "./package.json": "./package.json",
    },
  };
}

/** What a browser fetches for an entry point: its module, and each script that it imports. */
function gzippedKb(entry) {
  const files = new Set([`${entry}.js`, `wasm/${entry}.wasm`]);
  let bytes = 0;
  for (const file of files) {
    const contents = fs.readFileSync(`pkg/${file}`);
    bytes += gzipSync(contents, { level: 9 }).length;
    const imports = file.endsWith(".js") ? contents.toString().matchAll(/ from "(\..*)";/g) : [];
    for (const [, path] of imports) files.add(new URL(path, `file:///${file}`).pathname.slice(1));
  }
  return Math.ceil(bytes / 1000);
}

fresh(DRAFT);
await compileTypeScript();
fresh(`${DRAFT}/wasm`);
entries.forEach(addModule);
fs.writeFileSync(`${DRAFT}/package.json`, JSON.stringify(manifest(), null, 2) + "\n");
fs.copyFileSync(options.schema, `${DRAFT}/protocol.schema.json`);
fs.copyFileSync("README.md", `${DRAFT}/README.md`);
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  fs.copyFileSync(`../../${licence}`, `${DRAFT}/${licence}`);
}

fs.rmSync("pkg", { recursive: true, force: true });
fs.renameSync(DRAFT, "pkg");

for (const entry of entries) console.log(`${entry.padEnd(6)} ${gzippedKb(entry)} KB gzipped`);
const engineKb = options.dev ? 0 : gzippedKb("engine");
if (engineKb > ENGINE_KB.most) {
  console.error(`error: the engine has grown past ${ENGINE_KB.most} KB gzipped`);
  process.exitCode = 1;
} else if (engineKb >= ENGINE_KB.aim) {
  console.error(`warning: the engine is over its aim of ${ENGINE_KB.aim} KB gzipped`);
}
