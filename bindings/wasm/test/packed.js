// Tests what a user would install: packs pkg, installs it in an empty folder, and tests it there.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** The native program, whose hashes and saves the package must match. */
function buildProgram() {
  const messages = run("../..", "cargo", "build", "--bin", "camarade", "--message-format=json");
  const built = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return built.findLast((message) => message.executable).executable;
}

const home = fs.mkdtempSync(path.join(os.tmpdir(), "camarade-"));
try {
  const [{ filename }] = JSON.parse(run(home, "npm", "pack", "--json", path.resolve("pkg")));
  fs.writeFileSync(path.join(home, "package.json"), '{ "type": "module" }');
  run(home, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${filename}`);
  fs.cpSync("test", home, { recursive: true });
  const env = {
    ...process.env,
    CAMARADE_PROGRAM: process.env.CAMARADE_PROGRAM ?? buildProgram(),
    CAMARADE_ROOT: path.resolve("../.."),
  };
  const tests = fs.readdirSync("test").filter((name) => name.endsWith(".test.js"));
  execFileSync(process.execPath, ["--test", ...tests], { cwd: home, env, stdio: "inherit" });
} finally {
  fs.rmSync(home, { recursive: true });
}
