export const clamp = (value: number, least = 0, most = 1) => Math.min(most, Math.max(least, value));

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;

/** 0 at `from` and 1 at `to`, with a gentle start and end. */
export function ramp(value: number, from: number, to: number) {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** A number from 0 up to 1 that depends on its arguments alone. For art, never for a story. */
export function scatter(...parts: (string | number)[]) {
  let hash = 2166136261;
  for (const letter of parts.join("/")) {
    hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** A longer gap between two frames is a cut, as is a step back. */
const CUT_MS = 250;

/** How much of the way to its goal a smoothed value moves in `elapsed_ms`; all of it, across a cut. */
export const easing = (elapsed_ms: number, lag_ms: number) =>
  elapsed_ms >= 0 && elapsed_ms < CUT_MS ? 1 - Math.exp(-elapsed_ms / lag_ms) : 1;
