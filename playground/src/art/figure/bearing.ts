import type { Posture } from "camarade";
import { clamp, mix, ramp } from "../maths";

/**
 * The body's joints. Arm angles are in degrees from hanging down, and grow away from the body. The
 * lead arm is on the side that she faces; the rear one holds her prop.
 */
export const AT_REST = {
  lean: 0,
  shift: 0,
  crouch: 0,
  /** How far apart her feet are, beyond the usual. */
  stance: 0,
  /** 1 when she sits on the ground. */
  sprawl: 0,
  leadUpper: 20,
  leadFore: 6,
  rearUpper: 20,
  rearFore: 6,
  /** Her hands are fists under 0.5. */
  open: 0.6,
  /** From upright, towards where she faces. */
  prop: -12,
  /** The light between her hands, and the streak behind a blow. */
  glow: 0,
  streak: 0,
};

export type Bearing = typeof AT_REST;

export function towards(from: Bearing, to: Partial<Bearing>, share: number): Bearing {
  const result = { ...from };
  for (const [joint, value] of Object.entries(to) as [keyof Bearing, number][]) {
    result[joint] = mix(from[joint], value, share);
  }
  return result;
}

export const arms = (
  rearUpper: number,
  rearFore: number,
  leadUpper = rearUpper,
  leadFore = rearFore,
) => ({
  rearUpper,
  rearFore,
  leadUpper,
  leadFore,
});

/** The engine says how wide and how tense the arms are. These say where that puts the hands. */
const HABITS: Record<string, [(posture: Posture) => number, Partial<Bearing>]> = {
  thrownUp: [
    (p) => (p.arms - Math.max(0, p.tension, -p.shoulders)) / 0.8,
    { ...arms(74, 140), open: 1 },
  ],
  limp: [
    (p) => Math.min(-p.spine / 0.9, -p.tension * 2, -p.arms * 2),
    { ...arms(0, -16), crouch: 5 },
  ],
  onHips: [
    (p) => Math.min(p.spine, -p.shoulders / 0.4) * 1.2,
    { ...arms(54, -46), open: 0, stance: 8 },
  ],
  onHeart: [
    (p) => Math.min(-p.tension / 0.9, -p.shoulders, p.head_up * 3) * 1.6,
    arms(16, -116, 14, 12),
  ],
  folded: [(p) => -p.head_right * 3.6, { ...arms(14, -98, 14, -80), open: 0 }],
  fists: [
    (p) => Math.min(p.lean / 0.8, p.tension, -p.head_up / 0.3),
    { ...arms(42, 4, 62, 168), open: -0.5, stance: 12, crouch: 5 },
  ],
  startled: [
    (p) => Math.min(p.arms * 2, p.shoulders / 0.6, -p.lean * 2) * 1.2,
    { ...arms(52, 168), open: 1, stance: 7 },
  ],
  clutched: [
    (p) => Math.min(-p.arms, p.shoulders, -p.spine * 2) * 1.3,
    { ...arms(8, -146), open: 0, stance: -6, crouch: 9 },
  ],
  warding: [(p) => p.head_right * 1.6, { ...arms(10, -104, 66, 136), open: 1 }],
};

export function bearingOf(posture: Posture, isArmed: boolean): Bearing {
  const bearing = { ...AT_REST, lean: 11 * posture.lean };
  const habits = Object.values(HABITS).map(([amount, joints]) => {
    const share = amount(posture);
    // Temperament alone moves the posture a little, and should not lift an arm.
    return { joints, weight: clamp(share * 1.25) * ramp(share, 0.1, 0.35) };
  });
  const total = Math.max(
    1,
    habits.reduce((sum, habit) => sum + habit.weight, 0),
  );
  for (const { joints, weight } of habits) {
    for (const [joint, value] of Object.entries(joints) as [keyof Bearing, number][]) {
      bearing[joint] += ((value - AT_REST[joint]) * weight) / total;
    }
  }
  return isArmed ? towards(bearing, { rearUpper: 30, rearFore: 62 }, 0.85) : bearing;
}
