import { BUILDS, type Look } from "../look";
import { clamp, easing, mix, radians } from "../maths";
import type { Pose } from "../pose";
import { INK, PAPER, type Point, group, node, oval, patch, set, sparkle, svg } from "../svg";
import { type Bearing, bearingOf, towards } from "./bearing";
import { facesOf } from "./features";
import { perform } from "./gestures";
import { makeHead } from "./head";
import { makeArm, makeLeg } from "./limbs";
import { TORSO, makeOutfit, makeProp } from "./outfit";

export interface Rig {
  /** An SVG group about 290 units tall, with her feet at its origin. */
  element: SVGElement;
  /** Redraws her, and returns the middle of her face. */
  draw: (pose: Pose) => Point;
}

const EASING_MS = 45;

/** The one rig. Its nodes are made once; a frame rewrites only attributes that have changed. */
export function makeRig(look: Look): Rig {
  const build = BUILDS[look.build];
  const [head, outfit, prop] = [makeHead(look), makeOutfit(look), makeProp(look)];
  const [rear, lead] = [makeArm(look, -1), makeArm(look, 1)];
  const legs = [makeLeg(look, -1), makeLeg(look, 1)];
  const shadow = patch(oval(0, 0, build.hem + 26, 9), "#1a0f24", 0.28);
  const streak = patch("M10,-250Q190,-220 196,-30Q150,-190 10,-250Z", PAPER);
  const glow = group(
    patch(oval(0, 0, 34), "#7fe3d0", 0.3),
    patch(oval(0, 0, 21), "#7fe3d0", 0.7),
    patch(sparkle(0, 0, 28), PAPER),
  );
  const behind = group(outfit.back, head.back);
  const upper = group(
    ...[streak, outfit.front, lead.sleeve, rear.sleeve, head.front],
    ...[prop, lead.hand, rear.hand, glow],
  );
  const element = node(
    "g",
    { stroke: INK, "stroke-width": 3.5, "stroke-linejoin": "round", "stroke-linecap": "round" },
    ...[shadow, behind, ...legs.map((leg) => leg.element), upper],
  );
  let last: { bearing: Bearing; time_ms: number } | undefined;

  function eased(wanted: Bearing, time_ms = NaN) {
    const bearing = last
      ? towards(last.bearing, wanted, easing(time_ms - last.time_ms, EASING_MS))
      : wanted;
    last = { bearing, time_ms };
    return bearing;
  }

  function draw(pose: Pose): Point {
    const { posture, gaze } = pose.expression;
    const facing = pose.facing ?? 1;
    const felt = bearingOf(posture, look.holds !== "nothing");
    const bearing = eased(pose.act ? perform(felt, pose.act) : felt, pose.time_ms);
    set(element, { transform: svg`scale(${facing} 1)` });

    const bob = pose.walk
      ? pose.walk.stride * 4 * Math.abs(Math.sin((pose.walk.distance * Math.PI) / 60))
      : 0;
    const hips: Point = [
      bearing.shift,
      mix(bearing.crouch + bob - build.legs, -16, bearing.sprawl),
    ];
    for (const leg of legs) leg.draw(hips, bearing, pose.walk);
    set(shadow, { transform: svg`translate(${bearing.shift * 0.8} 0)` });
    const transform = svg`translate(${hips[0]} ${hips[1]}) rotate(${bearing.lean})`;
    for (const part of [behind, upper]) set(part, { transform });

    const stretch = 1 + 0.09 * posture.spine + 0.035 * posture.breath;
    for (const part of [outfit.front, outfit.back])
      set(part, { transform: svg`scale(1 ${stretch})` });
    const shoulderY = (19 - TORSO) * stretch - 6 * posture.shoulders;
    const reach = build.shoulder + 2 * posture.spine;
    const grip = rear.draw(
      [-reach, shoulderY],
      bearing.rearUpper,
      bearing.rearFore,
      look.holds === "nothing" ? bearing.open : 0,
    );
    const palm = lead.draw([reach, shoulderY], bearing.leadUpper, bearing.leadFore, bearing.open);
    set(prop, {
      transform: svg`translate(${grip[0]} ${grip[1]}) rotate(${bearing.prop - bearing.lean * 0.6})`,
    });
    set(glow, {
      transform: svg`translate(${palm[0] + 8 * bearing.glow} ${palm[1]}) scale(${bearing.glow})`,
    });
    set(streak, { opacity: 0.75 * bearing.streak });

    // Drawn facing right, her own right is the screen's left. Facing left, she is a mirror image.
    const attended = mix(0.2, (pose.towards ?? facing * 0.6) * facing, gaze.weight);
    const faces = facesOf(pose.expression, pose.pulled);
    const turn = clamp(attended - 1.3 * posture.head_right + faces.whole.turn, -1, 1);
    const glance: Point = [
      clamp(0.8 * attended - 1.6 * gaze.right, -1, 1),
      clamp(1.3 * gaze.up, -1, 1),
    ];
    head.draw(faces, turn, posture.head_up * 1.3 + 1.5 * faces.whole.lift, glance);
    const headY =
      -TORSO * stretch -
      48 +
      6 * Math.max(0, posture.shoulders) -
      7 * (posture.head_up + faces.whole.lift);
    const tilt =
      -9 * posture.head_up - 10 * posture.head_right - 0.35 * bearing.lean + 18 * faces.whole.tilt;
    const neck = svg`translate(${-5 * posture.head_up} ${headY}) rotate(${tilt} 0 44)`;
    for (const part of [head.front, head.back]) set(part, { transform: neck });

    const lean = radians(bearing.lean);
    return [facing * (hips[0] - headY * Math.sin(lean)), hips[1] + headY * Math.cos(lean)];
  }

  return { element, draw };
}
