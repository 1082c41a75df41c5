import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { inRepository, node } from "./support.js";

test("a strict consumer compiles, for Node and for a bundler", () => {
  const tsc = inRepository("bindings/wasm/node_modules/typescript/bin/tsc");
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    assert.doesNotThrow(() => node(tsc, ...flags, "consumer.ts"));
  }
});

for (const page of ["node_modules/camarade/README.md", inRepository("docs/javascript.md")]) {
  test(`the examples in ${page.split("/").at(-1)} run`, () => {
    const examples = [...fs.readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    assert.ok(examples.length > 0);
    for (const [, code] of examples) assert.ok(node("--input-type=module", "-e", code), code);
  });
}
