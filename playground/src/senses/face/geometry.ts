import type { ActionUnit } from "../types";
import type { Point } from "./reading";

export const clamp = (value: number) => Math.min(Math.max(value, 0), 1);

/**
 * Lengths on the face, with the head set upright, in units of the distance between the outer
 * corners of the eyes. `roll` is the head's tilt, in degrees.
 */
export function measure(landmarks: readonly Point[]) {
  const at = (index: number) => landmarks[index] ?? [0, 0];
  const [[left, top], [right, bottom]] = [at(36), at(45)];
  const [dx, dy] = [right - left, bottom - top];
  const squared = dx * dx + dy * dy || 1;
  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length / squared;
  const across = (...points: number[]) =>
    mean(points.map(at).map(([x, y]) => (x - left) * dx + (y - top) * dy));
  const down = (...points: number[]) =>
    mean(points.map(at).map(([x, y]) => (y - top) * dx - (x - left) * dy));
  return {
    roll: (Math.atan2(dy, dx) * 180) / Math.PI,
    shape: {
      innerBrow: -down(20, 21, 22, 23),
      outerBrow: -down(17, 18, 25, 26),
      eyes: down(40, 41, 46, 47) - down(37, 38, 43, 44),
      mouthWidth: across(54) - across(48),
      corners: down(51, 62) - down(48, 54),
      lipGap: down(65, 66, 67) - down(61, 62, 63),
    },
  };
}

export type Shape = ReturnType<typeof measure>["shape"];

/** Each unit is 0 within the landmarks' jitter, and 1 at a movement that is plain to see. */
export function unitsOf(now: Shape, rest: Shape): Record<ActionUnit, number> {
  const moved = (part: keyof Shape, from: number, to: number) =>
    clamp((now[part] - rest[part] - from) / (to - from));
  return {
    1: moved("innerBrow", 0.02, 0.08),
    2: moved("outerBrow", 0.02, 0.08),
    4: moved("innerBrow", -0.02, -0.07),
    5: moved("eyes", 0.01, 0.04),
    7: moved("eyes", -0.01, -0.04),
    12: moved("mouthWidth", 0.02, 0.14),
    15: moved("corners", -0.02, -0.07),
    18: moved("mouthWidth", -0.03, -0.11),
    25: moved("lipGap", 0.02, 0.08),
    26: moved("lipGap", 0.1, 0.28),
  };
}
