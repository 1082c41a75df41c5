// Plays a script of `cargo xtask conformance` through the package: conform.js SCRIPT OUT

import fs from "node:fs";
import path from "node:path";
import { performance } from "node:perf_hooks";

import { CamaradeError, Playthrough } from "../pkg/generated/yarn-node.js";

const [script, out] = process.argv.slice(2);
const [written, answers] = [[], new Map()];
let play;

const halves = (text) => [text.split(" ", 1)[0], text.replace(/^\S* ?/, "")];

function attempt(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof CamaradeError)) throw error;
    written.push({ refused: error.kind });
  }
}

const steps = {
  open(rest) {
    const [seed, file] = halves(rest);
    const read = (name) => [name, fs.readFileSync(path.join(path.dirname(file), name), "utf8")];
    const files = Object.fromEntries(fs.readdirSync(path.dirname(file)).map(read));
    const scenario = { toml: files[path.basename(file)], files };
    play = Playthrough.open({ scenario, seed: BigInt(seed) });
  },
  load: (file) => (play = Playthrough.load(fs.readFileSync(file))),
  save: (file) => fs.writeFileSync(file, play.save()),
  submit: (json) => play.submit(JSON.parse(json)),
  input: (json) => play.input(JSON.parse(json)),
  answer: (rest) => answers.set(halves(rest)[0], JSON.parse(halves(rest)[1])),
  advance(ms) {
    for (let { request } = play.advance(Number(ms)); request; { request } = play.advance(0)) {
      const answer = answers.get(request.type);
      if (answer) attempt(() => play.submit({ ...answer, request: request.id }));
      written.push({ request });
    }
    for (const event of play.events()) written.push({ event });
  },
  query: (json) => written.push({ answer: play.query(JSON.parse(json)) }),
  expressions: (keys) => written.push({ rows: [...play.expressions(play.ids(keys.split(" ")))] }),
  hash: () => written.push({ hash: play.hash() }),
  time(frames) {
    const ids = play.ids(play.characters());
    const [rows, start] = [play.expressions(ids), performance.now()];
    for (let frame = 0; frame < Number(frames); frame++) {
      play.advance(16);
      play.events();
      play.expressions(ids, rows);
    }
    written.push({ frame_us: ((performance.now() - start) * 1000) / Number(frames) });
  },
};

for (const [step, rest] of fs.readFileSync(script, "utf8").trim().split("\n").map(halves)) {
  attempt(() => steps[step](rest));
}
fs.writeFileSync(out, written.map((line) => JSON.stringify(line) + "\n").join(""));
