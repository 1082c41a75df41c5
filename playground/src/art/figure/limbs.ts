import { BUILDS, type Look, coloursOf } from "../look";
import { mix, radians } from "../maths";
import type { Pose } from "../pose";
import { LEATHER, type Point, blend, group, line, oval, set, shade, shape, svg } from "../svg";
import type { Bearing } from "./bearing";

const OPEN_HAND =
  "M-7,-4C-12,-2 -17,5 -13,8Q-10,9 -8,6C-9,20 9,21 9.5,6C10,-2 6,-7 0,-7Q-5,-7 -7,-4Z";
const FIST = oval(0, 3, 10.5);

/** A thick line with an ink edge. */
function makeTube(width: number, colour: string) {
  const strokes = [line("", width + 7), line("", width, colour)];
  const draw = (d: string) => {
    for (const stroke of strokes) set(stroke, { d });
  };
  return { strokes, draw };
}

export function makeArm(look: Look, side: 1 | -1) {
  const { cloth, skin } = coloursOf(look);
  const sleeve = makeTube(BUILDS[look.build].limb - 1, side === 1 ? cloth : shade(cloth, 0.1));
  const hand = shape("", skin, { "stroke-width": 3 });

  /** Returns where the hand is. */
  function draw([x, y]: Point, upper: number, fore: number, open: number): Point {
    const step = (angle: number, length: number): Point => [
      side * length * Math.sin(radians(angle)),
      length * Math.cos(radians(angle)),
    ];
    const [[ax, ay], [bx, by]] = [step(upper, 33), step(fore, 30)];
    const [elbowX, elbowY] = [x + ax, y + ay];
    sleeve.draw(
      svg`M${x},${y}l${ax * 0.55},${ay * 0.55}Q${elbowX},${elbowY} ${elbowX + bx * 0.45},${elbowY + by * 0.45}l${bx * 0.3},${by * 0.3}`,
    );
    set(hand, {
      d: open < 0.5 ? FIST : OPEN_HAND,
      transform: svg`translate(${elbowX + bx} ${elbowY + by}) scale(${side} 1) rotate(${-fore})`,
    });
    return [elbowX + bx * 1.1, elbowY + by * 1.1];
  }

  return { sleeve: group(...sleeve.strokes), hand, draw };
}

/** The length of two steps. */
const GAIT = 120;

export function makeLeg(look: Look, side: 1 | -1) {
  const { legs, limb, hem } = BUILDS[look.build];
  const trouser = makeTube(limb, blend(coloursOf(look).trim, "#3d3050", 0.72));
  const boot = shape("M-11,-22H10L11,-13Q23,-11 22,0H-12Q-14,-10 -11,-22Z", LEATHER);

  function draw([hipX, hipY]: Point, bearing: Bearing, walk: Pose["walk"]) {
    const phase = ((walk?.distance ?? 0) / GAIT + (side === 1 ? 0 : 0.5)) * 2 * Math.PI;
    const stride = walk?.stride ?? 0;
    const top = hipX + side * hem * 0.42;
    const standing =
      bearing.shift * 0.8 +
      side * (hem * 0.46 + bearing.stance) * (1 - 0.5 * stride) +
      stride * 24 * Math.sin(phase);
    const x = mix(standing, top + legs * 0.9, bearing.sprawl);
    const y = -stride * 11 * Math.max(0, Math.cos(phase)) - 10 * bearing.sprawl;
    const knee = bearing.crouch * (bearing.stance < 0 ? -side : 1);
    trouser.draw(
      svg`M${top},${hipY}Q${(top + x) / 2 + knee},${(hipY + y - 16) / 2} ${x - 14 * bearing.sprawl},${y - 16 * (1 - bearing.sprawl)}`,
    );
    const pointsBack = side === -1 && stride < 0.3 && bearing.sprawl < 0.3;
    set(boot, {
      transform: svg`translate(${x} ${y}) rotate(${-75 * bearing.sprawl}) scale(${pointsBack ? -0.92 : 1} 1)`,
    });
  }

  return { element: group(...trouser.strokes, boot), draw };
}
