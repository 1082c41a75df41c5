// What differs between two runs.

import type { Run, StoryLine } from "./runner/jobs";
import { clock, signed } from "./words";

const wording = ({ who, text, quote }: StoryLine) => JSON.stringify([who, text, quote]);

/** How many lines both stories open with. */
export function sharedOpening(lines: StoryLine[], others: StoryLine[]) {
  const parting = lines.findIndex((line, index) => {
    const other = others[index];
    return !other || wording(other) !== wording(line);
  });
  return parting < 0 ? lines.length : parting;
}

/** Those of `lines` that `others` lack, or have fewer times. */
export function onlyIn(lines: StoryLine[], others: StoryLine[]) {
  const left = new Map<string, number>();
  for (const words of others.map(wording)) left.set(words, (left.get(words) ?? 0) + 1);
  return new Set(
    lines.filter((line) => {
      const count = left.get(wording(line)) ?? 0;
      left.set(wording(line), count - 1);
      return count <= 0;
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
