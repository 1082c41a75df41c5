// The worker's jobs. A story is played as `camarade run` plays it, so that the hashes agree.

import { CamaradeError, type Diagnostic, type Options, Playthrough } from "camarade/yarn";
import { withCast } from "../text/edits";
import type { Jobs, Member, Reading, Recast, Run, Script, StoryLine } from "./jobs";
import { narrator } from "./narrator";

/** Lets other messages in. It throws if the job has been called off. */
export type Pause = () => Promise<void>;

const BEAT_MS = 1000;
const BUDGET_MS = 10_000;
const MOST = { people: 200, members: 8, lines: 2000, recording: 100 << 20 };

function open({ text, file, files, seed, length_ms }: Script, options?: Options) {
  const scenario = { toml: text, file, files };
  return Playthrough.open({ scenario, seed, endless: length_ms !== null, ...options });
}

function mistakesIn(error: unknown): Diagnostic[] {
  if (!(error instanceof CamaradeError)) throw error;
  if (error.diagnostics.length > 0) return [...error.diagnostics];
  const nowhere = { file: null, line: null, column: null, end_line: null, end_column: null };
  return [{ ...nowhere, severity: "error", message: error.message, help: null, replacement: null }];
}

export function read(script: Script): Reading {
  let play;
  try {
    const opened = (play = open(script));
    const keys = opened.characters();
    const people = keys.slice(0, MOST.people).map((key) => ({
      key,
      name: opened.name(key),
      traits: opened.personality(key),
      group: opened.groupsOf(key)[0],
    }));
    const company = { people, count: keys.length, groups: opened.groups().length };
    return { diagnostics: [...opened.diagnostics], company };
  } catch (error) {
    return { diagnostics: mistakesIn(error) };
  } finally {
    play?.free();
  }
}

/** Plays up to `end_ms` or the story's end, and calls `goOn` at each beat until it says no. */
async function playOut(play: Playthrough, end_ms: number, pause: Pause, goOn: () => boolean) {
  const { conversations = {} } = play.scenario();
  if (Object.keys(conversations).length > 0) play.input({ type: "simulate", on: true });
  while (goOn() && !play.isOver() && play.playedMs() < end_ms) {
    const left_ms = end_ms - play.playedMs();
    let { stop } = play.advance(play.isQuiet() ? left_ms : Math.min(BEAT_MS, left_ms));
    // Nobody answers requests here, so they take their defaults.
    while (stop !== "done") ({ stop } = play.advance(0));
    await pause();
  }
}

function membersOf(play: Playthrough, keys: string[], group: string | undefined): Member[] {
  const isRanked = group !== undefined && play.groupCounts(group).proposals > 0;
  const positions = isRanked ? play.positions(group) : [];
  const total = positions.reduce((sum, { position }) => sum + position, 0);
  return keys.map((key) => {
    const position = positions.find(({ who }) => who === key)?.position;
    const others = keys.filter((other) => other !== key);
    return {
      key,
      name: play.name(key),
      emotion: play.feeling(key).emotion,
      position: position === undefined || total <= 0 ? undefined : (100 * position) / total,
      attraction: new Map(others.map((other) => [other, play.bond(key, other).attraction])),
    };
  });
}

export async function run(script: Script, chosen: string | undefined, pause: Pause): Promise<Run> {
  const play = open(script);
  try {
    const groups = play.groups();
    const group = groups.find((key) => key === chosen) ?? groups[0];
    const followed = groups.length > 1 ? group : undefined;
    const groupName = followed === undefined ? undefined : play.groupName(followed);
    const company = followed === undefined ? play.characters() : play.members(followed);
    const teller = narrator(play, followed, company);

    const lines: StoryLine[] = [];
    let linesLeftOut = 0;
    const deadline = performance.now() + BUDGET_MS;
    const end_ms = script.length_ms ?? play.timeLimitMs();
    await playOut(play, end_ms, pause, () => {
      const told = teller(play.events());
      const room = MOST.lines - lines.length;
      lines.push(...told.slice(0, room));
      linesLeftOut += Math.max(0, told.length - room);
      return performance.now() < deadline;
    });

    const played_ms = play.playedMs();
    const shown = company.slice(0, MOST.members).filter((key) => play.exists(key));
    return {
      script,
      lines,
      linesLeftOut,
      groupName,
      members: membersOf(
        play,
        shown,
        play.groups().find((key) => key === group),
      ),
      membersLeftOut: Math.max(0, company.length - MOST.members),
      played_ms,
      isCutShort: !play.isOver() && played_ms < end_ms,
      hash: play.hash(),
    };
  } finally {
    play.free();
  }
}

export async function record(script: Script, played_ms: number, pause: Pause) {
  const play = open(script, { reasons: true });
  try {
    play.record();
    play.giveReasons(false);
    let text = "";
    await playOut(play, played_ms, pause, () => {
      play.events();
      text += play.takeRecording();
      if (text.length <= MOST.recording) return true;
      throw new Error("The recording would be over 100 MB. Choose a shorter length.");
    });
    play.record(false);
    return text + play.takeRecording();
  } finally {
    play.free();
  }
}

export function recast(script: Script, { file, bytes, scale }: Jobs["recast"]["ask"]): Recast {
  let play;
  try {
    play = open(script, { cast: { file, bytes, scale } });
    const { characters = {}, groups = {} } = play.scenario();
    const text = withCast(script.text, characters, groups);
    const names = Object.entries(characters).map(([key, { name }]) => name ?? key);
    return {
      result: { text, names, groups: Object.keys(groups).length },
      diagnostics: play.diagnostics.filter((found) => found.file !== script.file),
    };
  } catch (error) {
    return { diagnostics: mistakesIn(error) };
  } finally {
    play?.free();
  }
}
