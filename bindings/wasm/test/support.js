import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export const inRepository = (file) => path.join(process.env.CAMARADE_ROOT, file);
export const PARTY = fs.readFileSync("party.toml", "utf8");

/** The last line of the native program's output. */
export function native(...args) {
  const output = execFileSync(process.env.CAMARADE_PROGRAM, [...args, "--json"], {
    encoding: "utf8",
  });
  return JSON.parse(output.trim().split("\n").at(-1));
}

/** What a fresh Node prints. */
export const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" }).trim();
