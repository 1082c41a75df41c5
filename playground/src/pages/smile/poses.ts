import type { Expression } from "camarade";
import type { Gesture, Pose, Pulled } from "../../art";
import { clamp, ramp } from "../../art/maths";
import { prefersStillness } from "../../engine/frames";
import type { Showing } from "./bml/realizer";

/** The arms for each gesture in the game's BML. Any other is an open hand. */
const GESTURES: Partial<Record<string, Gesture>> = {
  ask_name: "raise",
  welcome: "raise",
  greet: "raise",
  goodbye: "raise",
  forget: "raise",
  won: "raise",
  lost: "balance",
  tease: "point",
  saw_a_twitch: "point",
  count_in: "point",
  accept: "point",
};

interface Moment {
  expression: Expression;
  showing: Showing;
  time_ms: number;
  /** In a round: how near she is to losing it, from 0 to 1. */
  strain: number | undefined;
  habit?: Pulled | undefined;
}

/** Her feelings, with what her realizer shows laid over them. */
export function poseOf({ expression, showing, time_ms, strain, habit }: Moment): Pose {
  const units = { ...showing.units };
  const raise = (name: string, amount: number) =>
    (units[name] = clamp((units[name] ?? 0) + amount));
  const free = 1 - showing.weight;
  const isTalking = showing.talking_ms !== undefined;
  const hidden = strain === undefined ? (habit?.weight ?? 0) : 1;
  const boldest = Math.max(strain ?? 0, ...Object.values(showing.units).map(Number));
  for (const [name, amount = 0] of Object.entries(habit?.units ?? {}))
    raise(name, amount * (1 - boldest));
  raise("AU45", expression.action_units.AU45 * free * hidden);
  if (strain !== undefined) {
    // A straight face, which gets harder to hold.
    const held = ramp(strain, 0.25, 1) * free;
    const tremble = prefersStillness() ? 0 : 0.12 * held * Math.sin(time_ms / 45);
    raise("AU24", isTalking ? 0 : 0.6 * free);
    raise("AU12", isTalking ? 0 : 0.3 * held + tremble);
    raise("AU1", 0.6 * held);
    raise("AU5", 0.5 * held);
  }
  if (showing.talking_ms !== undefined) {
    const beat = showing.talking_ms / 1000;
    const open = clamp(0.5 + 0.35 * Math.sin(beat * 27) + 0.3 * Math.sin(beat * 17 + 1));
    for (const closed of ["AU24", "AU34", "AU17"]) units[closed] = 0.2 * (units[closed] ?? 0);
    raise("AU25", 0.15 + 0.45 * open);
    raise("AU26", 0.4 * open);
  }
  raise("AU54", 0.9 * showing.nod);

  const { gesture } = showing;
  const arms = gesture && (GESTURES[gesture.name] ?? "offer");
  return {
    expression: {
      ...expression,
      gaze: { ...expression.gaze, weight: 1, right: expression.gaze.right * (1 - showing.gaze) },
    },
    time_ms,
    towards: 0,
    act: arms && { ...gesture, gesture: arms },
    pulled: { units, weight: showing.weight + free * hidden, flush: ramp(strain ?? 0, 0.3, 1) },
  };
}
