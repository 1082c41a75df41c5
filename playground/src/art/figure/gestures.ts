import { clamp, ramp } from "../maths";
import type { Act } from "../pose";
import { type Bearing, arms, towards } from "./bearing";

/** The joints at the end of `intend`, and at the outcome. Those left out follow her feelings. */
interface Keys {
  wound: Partial<Bearing>;
  struck: Partial<Bearing>;
  /** She gets there early in `commit` and holds it, as against arriving with the outcome. */
  held?: true;
  /** It leaves a streak. */
  blow?: true;
}

const GESTURES = {
  offer: {
    wound: { leadUpper: 8, leadFore: -100, lean: -4 },
    struck: { leadUpper: 66, leadFore: 96, lean: 9, shift: 10, open: 1 },
  },
  point: {
    wound: { leadUpper: 40, leadFore: 165, lean: -5, open: 0 },
    struck: { leadUpper: 92, leadFore: 96, lean: 10, stance: 8, open: 1 },
    held: true,
  },
  raise: {
    wound: { leadUpper: 50, leadFore: 130, open: 1 },
    struck: { leadUpper: 118, leadFore: 152, lean: -5, open: 1 },
    held: true,
  },
  cast: {
    wound: { ...arms(-4, -84, 28, -30), lean: -6, crouch: 8, stance: 8, glow: 0.6, open: 1 },
    struck: { ...arms(-62, -86, 72, 100), lean: 10, shift: 8, stance: 14, glow: 1, open: 1 },
    held: true,
  },
  balance: {
    wound: { ...arms(38, 52), crouch: 7, stance: 5 },
    struck: { ...arms(72, 96), crouch: 4, open: 1 },
    held: true,
  },
  overhead: {
    wound: { ...arms(112, 158, 60, 100), prop: -38, lean: -13, shift: -10, stance: 14, open: 0 },
    struck: {
      ...arms(-52, -74, 24, -20),
      prop: 100,
      lean: 19,
      shift: 46,
      crouch: 14,
      stance: 22,
      open: 0,
    },
    blow: true,
  },
  swing: {
    wound: { ...arms(76, 100, 30, -50), prop: -72, lean: -10, shift: -10, stance: 12, open: 0 },
    struck: {
      ...arms(-48, -66, 50, 30),
      prop: 112,
      lean: 22,
      shift: 24,
      crouch: 12,
      stance: 20,
      open: 0,
    },
    blow: true,
  },
  thrust: {
    wound: {
      ...arms(66, 10, 30, 50),
      prop: 92,
      lean: -10,
      shift: -18,
      crouch: 9,
      stance: 14,
      open: 0,
    },
    struck: {
      ...arms(-48, -84, 36, 50),
      prop: 72,
      lean: 15,
      shift: 40,
      crouch: 14,
      stance: 26,
      open: 0,
    },
  },
  block: {
    wound: { ...arms(-20, -60, 30, 90), prop: 56, crouch: 6, open: 0 },
    struck: {
      ...arms(-40, -70, 50, 120),
      prop: 46,
      lean: -8,
      shift: -8,
      crouch: 14,
      stance: 16,
      open: 0,
    },
    held: true,
  },
  dodge: {
    wound: { crouch: 10 },
    struck: { leadUpper: 70, leadFore: 120, lean: -19, shift: -62, crouch: 12, stance: 16 },
    held: true,
  },
  fall: {
    wound: { ...arms(80, 130), lean: -16 },
    struck: { ...arms(34, 26, 30, 44), prop: -78, lean: -17, shift: -34, sprawl: 1 },
  },
} satisfies Record<string, Keys>;

export type Gesture = keyof typeof GESTURES;
export const GESTURE_NAMES = Object.keys(GESTURES) as Gesture[];

/** Lays an action over the bearing that her feelings give her. */
export function perform(felt: Bearing, { gesture, stage, progress }: Act): Bearing {
  const keys: Keys = GESTURES[gesture];
  const wound = towards(felt, keys.wound, 1);
  const struck = towards(felt, keys.struck, 1);
  // She stays down for as long as the page says that she has fallen.
  if (gesture === "fall" && stage === "settle") {
    return towards(wound, struck, ramp(progress, 0, 0.16));
  }
  switch (stage) {
    case "intend":
      return towards(felt, wound, 1 - (1 - clamp(progress)) ** 3);
    case "commit": {
      const share = keys.held ? ramp(progress, 0, 0.2) : clamp(progress) ** 2;
      return { ...towards(wound, struck, share), streak: keys.blow ? share : 0 };
    }
    case "recover":
      return {
        ...towards(struck, felt, 0.3 * ramp(progress, 0.3, 1)),
        streak: keys.blow ? 1 - ramp(progress, 0, 0.25) : 0,
      };
    case "settle":
      return towards(struck, felt, 0.3 + 0.7 * ramp(progress, 0, 1));
    default:
      return felt;
  }
}
