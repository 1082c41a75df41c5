import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { CHANNELS, CamaradeError, World } from "camarade";

import { PARTY, native, node } from "./support.js";

const run = (...args) => native("run", "party.toml", "--quiet", ...args);
const EXPECTED = run("--seed", "7", "--for", "10s").hash;

test("the hash is the native one, at any frame rate", () => {
  for (const frames of [1, 600, 1440]) {
    const world = World.fromToml(PARTY, 7);
    for (let frame = 0; frame < frames; frame++) world.advance(10_000 / frames);
    assert.equal(world.hash(), EXPECTED);
  }
});

test("require works as import does, by name and by folder", () => {
  for (const name of ["camarade", "./node_modules/camarade"]) {
    const script = `const world = require("${name}").World.fromToml(process.argv[1], 7);
      world.advance(10000); console.log(world.hash());`;
    assert.equal(node("--input-type=commonjs", "-e", script, PARTY), EXPECTED);
  }
});

test("the browser's entry point says to load first, and tries again after a failure", () => {
  const script = `
    import fs from "node:fs";
    import { init, World } from "./node_modules/camarade/engine.js";
    try { World.about(); } catch (error) { console.log(error.message); }
    await init(new Uint8Array(4)).catch(() => console.log("refused"));
    const bytes = fs.readFileSync(new URL(import.meta.resolve("camarade/engine.wasm")));
    await Promise.all([init(bytes), init(bytes)]);
    const world = World.fromToml(process.argv[1], 7);
    world.advance(10000); console.log(world.hash());`;
  const [first, ...rest] = node("--input-type=module", "-e", script, PARTY).split("\n");
  assert.match(first, /await init\(\)/);
  assert.deepEqual(rest, ["refused", EXPECTED]);
});

test("a seed keeps all its 64 bits, and a rounded one is refused", () => {
  const world = World.fromToml(PARTY, 2n ** 64n - 1n);
  world.advance(10_000);
  assert.equal(world.hash(), run("--seed", world.seed(), "--for", "10s").hash);
  assert.equal(world.seed(), "18446744073709551615");
  assert.throws(() => World.fromToml(PARTY, 2 ** 60), /a seed is a whole number/);
});

test("saves go to the native program and come from it", () => {
  run("--seed", "7", "--for", "2500ms", "--save", "native.save");
  const world = World.load(fs.readFileSync("native.save"));
  world.advance(500);
  fs.writeFileSync("wasm.save", world.save());
  assert.equal(native("run", "--resume", "wasm.save", "--for", "7s", "--quiet").hash, EXPECTED);
  assert.throws(() => World.load(world.save().slice(0, 99)), { kind: "bad_save" });
});

test("events go by key, and a line has its text and its arguments", () => {
  const world = World.fromToml(PARTY);
  world.advance(10_000);
  const { who, line, text, arguments: slots } = world.events().find(({ type }) => type === "said");
  assert.deepEqual([who, line, text], ["tom", "thanks", "Thank you, Mára 🦊."]);
  assert.deepEqual(slots, { other: world.name("mara") });
});

test("an accent is the same however it was typed", () => {
  const world = World.fromToml('format = 1\n[characters."Ine\u0302s"]');
  assert.deepEqual(world.characters(), ["In\u00eas"]);
});

test("a batch gives what the methods give", () => {
  const world = World.fromToml(PARTY);
  world.advance(3_200);
  const asked = [
    { type: "expression", who: "tom" },
    { type: "bond", who: "tom", towards: "mara" },
  ];
  assert.deepEqual(world.batch(asked), [world.expression("tom"), world.bond("tom", "mara")]);
  assert.notDeepEqual(world.bond("tom", "mara"), world.bond("mara", "tom"));
  assert.throws(() => world.batch([{ type: "name", who: "nobody" }]), { kind: "unknown_name" });
});

test("a refusal is a typed error, and changes nothing", () => {
  const world = World.fromToml(PARTY);
  const before = world.hash();
  const act = { type: "act", who: "you", action: "share_food" };
  assert.throws(() => world.submit({ ...act, to: "tomm" }), CamaradeError);
  assert.throws(() => world.submit({ ...act, size: NaN }), { kind: "bad_value" });
  assert.throws(() => world.submit({ ...act, too: "tom" }), { kind: "bad_call" });
  assert.throws(() => world.advance(-1), { kind: "bad_value" });
  assert.equal(world.hash(), before);
});

test("mistakes come with their places, thrown or checked", () => {
  const text = "format = 1\n[charcters.mara]";
  const { ok, diagnostics } = World.check(text);
  assert.deepEqual([ok, diagnostics[0].line, diagnostics[0].replacement], [false, 2, "characters"]);
  assert.throws(() => World.fromToml(text), { kind: "bad_scenario", diagnostics });
});

test("a freed world says so, and may be freed again", () => {
  const world = World.fromToml(PARTY);
  world[Symbol.dispose]();
  assert.throws(() => world.hash(), { kind: "nothing_open" });
  world.free();
});

test("a panic poisons that world alone", () => {
  const [world, other] = [World.fromToml(PARTY, 7), World.fromToml(PARTY, 7)];
  assert.throws(() => world.call({ type: "poison" }), { kind: "poisoned" });
  assert.throws(() => world.hash(), { kind: "poisoned" });
  other.advance(10_000);
  assert.equal(other.hash(), EXPECTED);
});

test("many expressions come in one array, by the names of the channels", () => {
  const world = World.fromToml(PARTY);
  world.advance(3_200);
  const [ids, { channels }] = [world.ids(["mara", "tom"]), World.about()];
  const rows = world.expressions(ids);
  const smile = rows[CHANNELS + channels.indexOf("mouthSmileLeft")];
  assert.equal(channels.length, CHANNELS);
  assert.ok(smile > 0);
  assert.equal(smile, Math.fround(world.expression("tom").blendshapes.mouthSmileLeft));
  assert.equal(world.expressions(ids, rows), rows);

  assert.throws(() => world.ids(["tomm"]), { kind: "unknown_name" });
  assert.throws(() => world.expressions(["tom"]), { kind: "bad_value" });
  assert.throws(() => world.expressions(ids, new Float32Array(9)), { kind: "bad_value" });
  world.submit({ type: "remove_character", who: "tom" });
  assert.throws(() => world.expressions(ids), { kind: "stale_id" });
  assert.equal(world.expressions(ids.subarray(0, 1)).length, CHANNELS);
});
