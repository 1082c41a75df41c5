import { FUNNY_FACES, type Face, type FunnyFace, type Sight } from "../types";
import { type Shape, clamp, measure, unitsOf } from "./geometry";
import type { Reading } from "./reading";

/** A smile is so many times her own `happiness` at rest, within these bounds. */
const SMILE = { times: 10, least: 0.02, most: 0.1 };
/** A look counts once it has lasted this long, and so for two pictures at least. */
const HOLD_MS = 400;
/** Her face at rest is the median of her latest calm pictures, once there are enough. */
const REST = { fewest: 3, most: 60 };
/** After this long with no one face in view, the next may be someone else's. */
const AWAY_MS = 1000;
/** Lips that open and close by `gap` this often, within the window, are talking. */
const LIPS = { gap: 0.03, turns: 2, window_ms: 1500 };

type Measures = Shape & { happiness: number };

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

function restOf(calm: Measures[]) {
  const [first] = calm;
  if (!first || calm.length < REST.fewest) return undefined;
  const parts = Object.keys(first) as (keyof Measures)[];
  const medians = parts.map((part) => [part, median(calm.map((shape) => shape[part]))]);
  return Object.fromEntries(medians) as Measures;
}

/** How often the lips changed direction. A smile parts them once, and keeps them so. */
function turnsIn(gaps: number[]) {
  const moves = gaps
    .slice(1)
    .map((gap, index) => gap - (gaps[index] ?? gap))
    .filter((move) => Math.abs(move) > LIPS.gap);
  return moves.filter((move, index) => move * (moves[index - 1] ?? 0) < 0).length;
}

/** From 0 to 1, with 0.5 where a smile begins. */
function smileOf(happiness: number, atRest: number) {
  const bar = Math.min(Math.max(atRest * SMILE.times, SMILE.least), SMILE.most);
  return happiness < bar ? happiness / bar / 2 : 0.5 + (happiness - bar) / (1 - bar) / 2;
}

function funnyOf({ units, expressions }: Pick<Face, "units" | "expressions">, roll: number) {
  const strengths: Record<FunnyFace, number> = {
    gape: units[26],
    pucker: units[18],
    brows: (units[1] + units[2]) / 2,
    scowl: Math.max(units[4], (expressions.anger + expressions.disgust) * units[4] * 2),
    pout: units[15],
    tilt: (Math.abs(roll) - 10) / 20,
  };
  const face = FUNNY_FACES.reduce((best, next) =>
    strengths[next] > strengths[best] ? next : best,
  );
  return strengths[face] >= 0.5 ? { face, strength: clamp(strengths[face]) } : undefined;
}

/** Makes a function that turns each reading, in order, into a sight. It learns her face at rest. */
export function followFace() {
  let calm: Measures[] = [];
  let lips: { time_ms: number; gap: number }[] = [];
  let held: { look: string | undefined; since_ms: number } | undefined;
  let lastSeen_ms = -Infinity;

  return (reading: Reading, time_ms: number, isVoiceHeard = false): Sight => {
    if (reading.state !== "face") {
      held = undefined;
      lips = [];
      if (reading.state === "several" || time_ms - lastSeen_ms >= AWAY_MS) calm = [];
      return { state: reading.state };
    }
    lastSeen_ms = time_ms;
    const { box, expressions } = reading;
    const { shape, roll } = measure(reading.landmarks);
    lips = lips.filter((then) => time_ms - then.time_ms < LIPS.window_ms);
    lips.push({ time_ms, gap: shape.lipGap });
    const isTalking = isVoiceHeard || turnsIn(lips.map(({ gap }) => gap)) >= LIPS.turns;

    const now = { ...shape, happiness: expressions.happiness };
    const rest = restOf(calm) ?? now;
    const units = unitsOf(shape, rest);
    const smile = isTalking ? 0 : smileOf(now.happiness, rest.happiness);
    const funny = isTalking || smile >= 0.5 ? undefined : funnyOf({ units, expressions }, roll);
    if (!isTalking && smile < 0.5) calm = [...calm, now].slice(-REST.most);

    const look = smile >= 0.5 ? "smile" : funny?.face;
    if (!held || held.look !== look) held = { look, since_ms: time_ms };
    const hasLasted = time_ms - held.since_ms >= HOLD_MS;
    const isSmiling = hasLasted && look === "smile";
    return {
      state: "face",
      face: {
        box,
        smile,
        isSmiling,
        isTalking,
        expressions,
        units,
        funny: hasLasted ? funny : undefined,
      },
    };
  };
}
