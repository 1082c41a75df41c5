import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import * as games from "camarade/games";
import * as yarn from "camarade/yarn";

import { native } from "./support.js";

for (const [entry, { Playthrough }] of Object.entries({ games, yarn })) {
  test(`every story in ${entry} has its native hash`, () => {
    const { bundled } = Playthrough.about();
    assert.ok(bundled.includes("perfect-circle"));
    for (const name of bundled) {
      const play = Playthrough.bundled(name, 5);
      play.input({ type: "simulate", on: true });
      play.advance(20_000);
      assert.equal(play.hash(), native("run", name, "--seed=5", "--for=20s", "--quiet").hash, name);
    }
  });
}

test("a cast in an old encoding plays as it does natively", () => {
  const bytes = Uint8Array.from(
    "name;O;C;E;A;N\r\nIn\xeas;4,2;3;5;2;1\r\nRui;2;4;1;5;3\r\n",
    (letter) => letter.charCodeAt(0),
  );
  fs.writeFileSync("cast.csv", bytes);
  const play = games.Playthrough.bundled("perfect-circle", 1, { cast: { bytes, scale: "1..5" } });
  play.advance(30_000);
  assert.deepEqual(
    play.characters().map((who) => play.name(who)),
    ["Inês", "Rui"],
  );
  assert.ok(play.diagnostics.some(({ message }) => message.includes("Windows-1252")));
  const { hash } = native("run", "--cast=cast.csv", "--scale=1..5", "--for=30s", "--quiet");
  assert.equal(play.hash(), hash);
});

test("a step on offer can be proposed as it comes", () => {
  const play = games.Playthrough.bundled("perfect-circle");
  const [group] = play.groups();
  const { action, subject, text, helps } = play.steps(group)[0];
  const who = play.members(group).find((member) => play.skill(member, action) > 0);
  play.submit({ type: "propose", who, group, choice: { action, subject } });
  const open = play.proposal(group);
  assert.deepEqual([open.by, play.stepText(open.action, open.subject), helps], [who, text, true]);
});

test("a long native recording opens, seeks and explains as it does natively", () => {
  native("run", "--for=40m", "--record=long.recording", "--quiet");
  const text = fs.readFileSync("long.recording", "utf8");
  assert.ok(text.length > 4 << 20, "it must be long enough to go in pieces");
  const past = games.Playthrough.fromRecording(text);
  const [of, towards] = past.characters();
  const { value } = native("why", "long.recording", "--of", of, "--towards", towards);
  assert.equal(past.why({ of, towards }).value, value);
  past.seek(20_000);
  assert.equal(past.hash(), native("run", "--for=20s", "--quiet").hash);
});

test("a conversation offers options, and takes one across a save", () => {
  let play = yarn.Playthrough.bundled("maximus");
  let offer;
  for (let second = 0; second < 120 && !offer; second++) {
    play.advance(1000);
    offer = play.events().find(({ type }) => type === "offered");
  }
  play = yarn.Playthrough.load(play.save());
  play.input({ type: "choose", option: offer.options[0].id });
  assert.ok(play.events().some(({ type }) => type === "chose"));
  assert.ok(!games.Playthrough.about().bundled.includes("maximus"));
});
