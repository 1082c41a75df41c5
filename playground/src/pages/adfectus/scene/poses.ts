// What a duelist's body does in each stage of each move, and what her feelings add to it.

import type { Doing, Weapon } from "camarade";
import { type Fighter, attackOf } from "../match/moment";
import { clamp, lerp } from "./model";

/** Metres and degrees. Each hand is `Out` to its own side, `Up` and `Fore` from the hips. */
// prettier-ignore
export const GUARD = {
  shift: 0, drop: 0.07, hop: 0, lean: 6, twist: 0, nod: 0, tumble: 0, stance: 0.24, shrug: 0, swell: 1,
  handOut: 0.42, handUp: 0.2, handFore: 0.36, pitch: 36, yaw: 4,
  shieldOut: 0.36, shieldUp: 0.24, shieldFore: 0.3, shieldTurn: 35,
};

export type Pose = typeof GUARD;
const PARTS = Object.keys(GUARD) as (keyof Pose)[];
const pose = (changes: Partial<Pose>, from = GUARD): Pose => ({ ...from, ...changes });

export function blend(from: Pose, to: Pose, share: number) {
  const between = { ...from };
  for (const part of PARTS) between[part] = lerp(from[part], to[part], share);
  return between;
}

/** The end of the wind-up, the instant of the outcome, and how she is left open after it. */
type Move = [ready: Pose, peak: Pose, spent: Pose];

function move(ready: Partial<Pose>, peak: Partial<Pose>, spent: Partial<Pose>): Move {
  return [pose(ready), pose(peak), pose(spent, pose(peak))];
}

const FLUNG = { shieldOut: 0.55, shieldUp: 0.3, shieldFore: -0.25, shieldTurn: 110 };

// prettier-ignore
const ATTACKS = {
  slash: move(
    { shift: -0.14, drop: 0.14, lean: -6, twist: -55, stance: 0.34, handOut: 0.5, handUp: 0.45, handFore: -0.5, pitch: 32, yaw: 155, shieldOut: 0.1, shieldFore: 0.45, swell: 1.12 },
    { shift: 0.25, drop: 0.18, lean: 22, twist: 40, stance: 0.46, handOut: -0.05, handUp: 0.36, handFore: 0.75, pitch: 2, yaw: -28, swell: 1.2, ...FLUNG },
    { handOut: -0.2, handUp: 0.1, handFore: 0.55, pitch: -18, yaw: -60, swell: 1 },
  ),
  overhead: move(
    { shift: -0.25, drop: 0.03, lean: -24, twist: -25, nod: 14, stance: 0.42, handOut: 0.22, handUp: 1.12, handFore: -0.78, pitch: 138, yaw: 0, shieldOut: 0.3, shieldUp: 0.55, shieldFore: 0.4, swell: 1.35 },
    { shift: 0.3, drop: 0.27, lean: 38, twist: 22, nod: -18, stance: 0.55, handOut: 0.16, handUp: 0.28, handFore: 0.8, pitch: -4, yaw: 0, swell: 1.35, ...FLUNG },
    { lean: 48, nod: 0, handUp: -0.02, handFore: 0.7, pitch: -24, swell: 1 },
  ),
  jab: move(
    { shift: -0.18, drop: 0.14, lean: -8, twist: -45, stance: 0.36, handOut: 0.45, handUp: 0.3, handFore: -0.55, pitch: 4, yaw: -4, shieldOut: 0.15, shieldFore: 0.45, swell: 1.08 },
    { shift: 0.2, drop: 0.18, lean: 20, twist: 35, stance: 0.48, handOut: 0.18, handUp: 0.38, handFore: 0.75, pitch: 2, yaw: -4, swell: 1.1, ...FLUNG },
    { handUp: 0.15, handFore: 0.55, pitch: -14, swell: 1 },
  ),
  lunge: move(
    { shift: -0.3, drop: 0.12, lean: -24, twist: -55, nod: 14, stance: 0.5, handOut: 0.5, handUp: 1.0, handFore: -0.7, pitch: -8, yaw: -6, shieldOut: 0.15, shieldUp: 0.6, shieldFore: 0.45, swell: 1.25 },
    { shift: 0.4, drop: 0.33, lean: 40, twist: 40, nod: -22, stance: 0.66, handOut: 0.14, handUp: 0.45, handFore: 0.9, pitch: 0, yaw: -3, swell: 1.25, ...FLUNG },
    { lean: 48, nod: 0, handUp: 0.1, handFore: 0.7, pitch: -16, swell: 1 },
  ),
};

// prettier-ignore
const STANCES = {
  behindShield: pose({ shift: -0.08, drop: 0.24, lean: 12, twist: -30, nod: 8, stance: 0.42, handOut: 0.45, handUp: 0.05, handFore: -0.25, pitch: 15, yaw: 150, shieldOut: -0.12, shieldUp: 0.5, shieldFore: 0.72, shieldTurn: -28 }),
  armsWide: pose({ lean: -12, nod: -8, stance: 0.15, handOut: 0.75, handUp: 0.1, handFore: -0.1, pitch: -25, yaw: 60, ...FLUNG }),
  tucked: pose({ drop: 0.3, hop: 0.34, lean: 45, nod: 25, stance: 0.1, handUp: 0.1, pitch: 10, yaw: 120 }),
  landed: pose({ drop: 0.38, lean: 40, stance: 0.42, handOut: 0.6, handUp: -0.1, pitch: -8, yaw: 60, ...FLUNG }),
  reaching: pose({ drop: 0.2, lean: 25, handUp: 0.3, handFore: 0.75, pitch: 85 }),
  aloft: pose({ drop: 0, lean: -12, nod: -18, stance: 0.16, handOut: 0.58, handUp: 1.15, handFore: 0.05, pitch: 84, yaw: 60, shieldOut: 0.68, shieldUp: 1.0, shieldFore: 0, shieldTurn: 30, swell: 1.15 }),
  beckoning: pose({ shift: 0.1, lean: 26, nod: -24, twist: -20, handOut: 0.55, handUp: 0, handFore: -0.2, pitch: -35, yaw: 140, shieldOut: 0.15, shieldUp: 0.45, shieldFore: 0.75, shieldTurn: 80 }),
  reeling: pose({ shift: -0.2, hop: 0.1, lean: -36, nod: -22, tumble: -12, stance: 0.36, handOut: 0.6, handUp: 0.1, handFore: -0.5, pitch: 10, yaw: 150, shieldOut: 0.7, shieldUp: 0.6, shieldFore: 0.1, shieldTurn: 90 }),
  felled: pose({ drop: 0, lean: -4, nod: 6, tumble: -86, hop: 0.26, stance: 0.08, handOut: 0.85, handUp: 0.6, handFore: -0.05, pitch: 20, yaw: 90, shieldOut: 0.85, shieldUp: 0.55, shieldFore: -0.05, shieldTurn: 0 }),
  /** Her blow has rung off a shield. */
  jarred: pose({ shift: -0.15, drop: 0.12, lean: -20, twist: -15, stance: 0.42, handOut: 0.5, handUp: 0.7, handFore: 0.45, pitch: 62, ...FLUNG }),
  /** Just after a feint: the weapon down, and the body well out of it. */
  sly: pose({ shift: -0.3, drop: 0.16, lean: -14, twist: -20, nod: 10, stance: 0.36, handOut: 0.55, handUp: 0, handFore: -0.25, pitch: -22, yaw: 150 }),
};

export const { sly: SLY, jarred: JARRED } = STANCES;

const OTHERS: Record<string, Move> = {
  block: [STANCES.behindShield, STANCES.behindShield, STANCES.armsWide],
  dodge: [STANCES.landed, STANCES.tucked, STANCES.landed],
  pick_up: [STANCES.reaching, STANCES.reaching, STANCES.aloft],
  boast: [STANCES.aloft, STANCES.aloft, STANCES.aloft],
  taunt: [STANCES.beckoning, STANCES.beckoning, STANCES.beckoning],
};

export function attackWith(weapon: Weapon, isHeavy: boolean) {
  if (weapon === "spear") return isHeavy ? ATTACKS.lunge : ATTACKS.jab;
  return isHeavy ? ATTACKS.overhead : ATTACKS.slash;
}

const smooth = (share: number) => share * share * (3 - 2 * share);
const quickly = (share: number) => 1 - (1 - share) ** 3;

/** How far a blow has swung. It lands on the tick before its stage would end. */
export const swingOf = ({ stage, progress }: Doing) =>
  stage === "intend" ? 0 : stage === "commit" ? Math.min(1, progress / 0.8) ** 1.5 : 1;

/** How much an emotion shows. Those of a duel are mostly mild, and must still be seen from the stands. */
export const showing = (intensity: number) =>
  intensity < 0.08 ? 0 : Math.min(1, Math.sqrt(intensity) * 1.4);

// prettier-ignore
const BEARINGS: Partial<Record<string, Pose>> = {
  confidence: pose({ drop: 0.01, lean: -9, nod: -10, stance: 0.2, handOut: 0.45, handUp: 0.42, handFore: 0.55, pitch: 58, yaw: 0, shieldOut: 0.56, shieldUp: 0.12, shieldFore: 0.05, shieldTurn: 70 }),
  fear: pose({ shift: -0.2, drop: 0.26, lean: -12, nod: 4, shrug: 0.04, stance: 0.12, handOut: 0.3, handUp: 0.1, handFore: 0.32, pitch: 25, shieldOut: 0.1, shieldUp: 0.36, shieldFore: 0.42, shieldTurn: 10 }),
  relief: pose({ drop: 0.1, lean: -8, nod: -20, shrug: -0.05, handOut: 0.5, handUp: -0.08, handFore: 0.12, pitch: -22, shieldOut: 0.5, shieldUp: -0.02, shieldFore: 0, shieldTurn: 80 }),
  anger: pose({ shift: 0.1, drop: 0.2, lean: 28, nod: -14, shrug: 0.08, stance: 0.38, handOut: 0.62, handUp: 0.25, handFore: 0.38, pitch: 22, shieldOut: 0.6, shieldFore: 0.3 }),
};

/** Her guard, as her feelings bend it: the emotion's own stance, and the engine's posture over it. */
function atRest({ feeling, posture }: Fighter) {
  const rest = blend(GUARD, BEARINGS[feeling.emotion] ?? GUARD, showing(feeling.intensity));
  rest.lean += posture.lean * 14 - posture.spine * 18;
  rest.nod -= posture.head_up * 22;
  rest.shrug += posture.shoulders * 0.07 + posture.breath * 0.02;
  rest.drop += 0.025 * (1 - posture.breath);
  rest.handOut += posture.arms * 0.14;
  rest.shieldOut += posture.arms * 0.14;
  rest.pitch += Math.min(0, posture.tension) * 90;
  return rest;
}

/** `won_ms` is the time since the match was won, if it has been. */
export function poseOf(fighter: Fighter, time_ms: number, won_ms?: number): Pose {
  const { doing, weapon } = fighter;
  const rest = atRest(fighter);
  if (doing?.action === "fall") {
    const share = clamp((won_ms ?? Infinity) / 620, 0, 1);
    const falling = blend(STANCES.reeling, STANCES.felled, share);
    return pose({ hop: falling.hop + Math.sin(share * Math.PI) * 0.85, shift: 0 }, falling);
  }
  if (doing?.action === "triumph") {
    return pose({ hop: Math.abs(Math.sin(time_ms / 210)) * 0.22 }, STANCES.aloft);
  }
  if (fighter.is_reeling) return STANCES.reeling;
  const attack = attackOf(doing?.action);
  const stages = attack ? attackWith(weapon, attack === "heavy") : OTHERS[doing?.action ?? ""];
  if (!doing || !stages) return rest;
  const [ready, peak, spent] = stages;
  const { stage, progress, action } = doing;
  if (stage === "intend") return blend(rest, ready, quickly(Math.min(1, progress * 1.4)));
  if (stage === "commit") {
    const beat = Math.sin(progress * Math.PI * 4);
    if (action === "boast") return pose({ hop: Math.abs(beat) * 0.16 }, peak);
    if (action === "taunt") return pose({ shieldFore: 0.6 + beat * 0.18, twist: beat * 14 }, peak);
    if (action === "dodge") return pose({ hop: Math.sin(progress * Math.PI) * 0.6 }, peak);
    return blend(ready, peak, swingOf(doing));
  }
  if (stage !== "recover") return rest;
  if (progress < 0.6) return blend(peak, spent, smooth(Math.min(1, progress / 0.4)));
  return blend(spent, rest, smooth((progress - 0.6) / 0.4));
}
