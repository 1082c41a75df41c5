// What differs between two runs.

import { signed } from "../../engine/words";
import type { Run, StoryLine } from "./runner/jobs";
import { clock } from "./words";

const wording = ({ who, text, quote }: StoryLine) => JSON.stringify([who, text, quote]);

/** How many lines both stories open with. */
export function sharedOpening(lines: StoryLine[], others: StoryLine[]) {
  const parting = lines.findIndex((line, index) => {
    const other = others[index];
    return !other || wording(other) !== wording(line);
  });
  return parting < 0 ? lines.length : parting;
}

/** The same words further apart than this are about something else. */
const SAME_MOMENT_MS = 2000;

/** Those of `lines` that `others` lack at that point of the story. */
export function onlyIn(lines: StoryLine[], others: StoryLine[]) {
  const shared = sharedOpening(lines, others);
  const unmatched = new Map<string, number[]>();
  for (const other of others.slice(shared)) {
    unmatched.set(wording(other), [...(unmatched.get(wording(other)) ?? []), other.time_ms]);
  }
  return new Set(
    lines.slice(shared).filter((line) => {
      const times = unmatched.get(wording(line)) ?? [];
      const match = times.findIndex((time) => Math.abs(time - line.time_ms) <= SAME_MOMENT_MS);
      if (match >= 0) times.splice(match, 1);
      return match < 0;
    }),
  );
}

function largestShift(before: Run, now: Run) {
  const shifts = now.members.flatMap((member) =>
    now.members.flatMap((other) => {
      const was = before.members.find(({ key }) => key === member.key)?.attraction.get(other.key);
      const is = member.attraction.get(other.key);
      if (was === undefined || is === undefined) return [];
      const words = `${member.name}'s liking for ${other.name} ends at ${signed(is)}, not ${signed(was)}.`;
      return [{ size: Math.abs(Math.round(is) - Math.round(was)), words }];
    }),
  );
  return shifts.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size)[0]?.words;
}

/** The difference in a sentence or two. */
export function headline(before: Run, now: Run) {
  const shared = sharedOpening(now.lines, before.lines);
  const partings = [now, before].flatMap(({ lines }) => lines[shared]?.time_ms ?? []);
  const story =
    partings.length > 0
      ? `The stories part at ${clock(Math.min(...partings))}.`
      : "The same things happen.";
  return [story, largestShift(before, now)].join(" ").trim();
}
