import type { Expression } from "camarade";
import { clamp, ramp } from "../maths";
import type { Pulled } from "../pose";

/** A cartoon overstates: a faint movement is drawn at about half of the largest. */
const bold = (amount: number) => 1 - (1 - clamp(amount / 0.85)) ** 1.6;

/** The engine's action units as the amounts that a drawing needs, each from 0 to 1. */
export function featuresOf(expression: Expression, pulled?: Pulled, side?: "L" | "R") {
  const own = (name: string) =>
    clamp((pulled?.units[name] ?? 0) + (pulled?.units[name + (side ?? "-")] ?? 0));
  const unit = { ...expression.action_units };
  for (const name of pulled ? (Object.keys(unit) as (keyof typeof unit)[]) : []) {
    // A pulled face has cheeks of its own, far larger than a sigh's.
    unit[name] = clamp(
      unit[name] * (1 - (pulled?.weight ?? 0)) + (name === "AU34" ? 0 : own(name)),
    );
  }
  return {
    innerBrow: bold(unit.AU1),
    outerBrow: bold(unit.AU2),
    knit: bold(unit.AU4),
    wide: bold(unit.AU5),
    cheeks: bold(unit.AU6 / 0.8),
    squint: bold(unit.AU7),
    wrinkle: bold(unit.AU9),
    sneer: bold(unit.AU10 / 0.8),
    smile: bold(unit.AU12),
    smirk: bold(unit.AU14 - 0.6 * unit.AU15),
    frown: bold(unit.AU15),
    tongue: bold(unit.AU16 / 0.3),
    pout: bold(unit.AU17),
    round: clamp(2.2 * unit.AU22 + unit.AU18),
    stretch: bold(unit.AU20),
    tight: bold(unit.AU23 / 0.8),
    pressed: bold(unit.AU24),
    parted: bold(unit.AU25),
    jaw: bold(unit.AU26),
    puff: bold(unit.AU34 / 0.3),
    droop: bold(unit.AU43 / 0.6),
    shut: Math.max(unit.AU45, own("AU46"), ramp(unit.AU43, 0.33, 0.44), ramp(unit.AU6, 0.53, 0.6)),
    // Speech damps the lips' units, so what has to outlast a line is read from brows and corners.
    glare: bold(
      (unit.AU4 - unit.AU7 - 0.35 * unit.AU20 - 0.45 * unit.AU15 - 0.65 * unit.AU43) / 0.3,
    ),
    grief: bold(Math.min(unit.AU1, unit.AU15 / 0.9) * 1.3 - 0.45 * unit.AU4 - 0.5 * unit.AU14),
    sulk: bold(Math.min(unit.AU14 / 0.3, unit.AU43 / 0.35, unit.AU15 / 0.5)),
    start: bold(1.6 * unit.AU2 - 0.6 * unit.AU1 - unit.AU20),

    // No feeling moves the rest.
    kiss: ramp(own("AU18"), 0.4, 0.9),
    poke: own("AU19"),
    yawn: own("AU27"),
    pinch: own("AU28"),
    underbite: own("AU29"),
    skew: own("AU30"),
    buckTeeth: own("AU32"),
    spray: own("AU33"),
    ballooned: own("AU34"),
    hollow: own("AU35"),
    bulge: own("AU36"),
    lick: own("AU37"),
    snout: own("AU38"),
    goggle: own("AU5"),
    /** Her head: to her left, up, and leaning to her left. */
    turn: own("AU51") - own("AU52"),
    lift: own("AU53") - own("AU54"),
    tilt: own("AU55") - own("AU56"),
    /** Her eyes: to her left, up, and apart. */
    aside: own("AU61") - own("AU62"),
    upward: own("AU63") - own("AU64"),
    walleye: own("AU65") - own("AU66"),
    flush: pulled?.flush ?? 0,
  };
}

export type Features = ReturnType<typeof featuresOf>;

/** The whole face; each eye, from her right to her left; and what is left to see of her feelings. */
export function facesOf(expression: Expression, pulled: Pulled | undefined) {
  const whole = featuresOf(expression, pulled);
  if (!pulled) return { whole, eyes: [whole, whole], felt: whole };
  const eyes = (["R", "L"] as const).map((side) => featuresOf(expression, pulled, side));
  return { whole, eyes, felt: featuresOf(expression, { units: {}, weight: pulled.weight }) };
}

export type Faces = ReturnType<typeof facesOf>;
