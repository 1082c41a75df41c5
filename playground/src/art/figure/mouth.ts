import { clamp, mix, ramp } from "../maths";
import { ACROSS, PAPER, type Point } from "../svg";
import { clipped, curve, group, lens, line, oval, patch, set, shape, svg } from "../svg";
import type { Features } from "./features";

export function makeMouth() {
  const hollow = patch("", "#5d1f35");
  const [tongue, teeth] = [patch("", "#f0808c"), patch("", PAPER)];
  const gaps = line("", 1.4);
  const inside = clipped("", tongue, teeth, gaps);
  const [lips, dimple, chin] = [line("", 3), line("", 2.4), line("", 2.2)];
  const stuckOut = shape("M-7,0C-9,17 9,17 7,0Q0,-3 -7,0ZM0,1V7", "#f0808c", {
    "stroke-width": 2.2,
  });
  const element = group(hollow, inside.element, lips, stuckOut, dimple, chin);

  function draw(face: Features) {
    const gritted = ramp(face.tight, 0.7, 0.92);
    const grin = ramp(face.smirk, 0.75, 0.92);
    const spread = 3 * grin + 11 * face.smile + 11 * face.stretch + 5 * face.sneer + 9 * gritted;
    const pulledWide = 6 * face.yawn + 5 * face.poke + 6 * face.lick - 6 * face.ballooned;
    const half =
      (11 + spread + pulledWide + 3 * face.pressed + 3 * face.frown) * (1 - 0.52 * face.round);
    const sag =
      11 * face.frown * (1 - 0.62 * face.sulk) +
      6 * face.sulk ** 4 +
      8 * face.glare +
      7 * face.stretch;
    const bow =
      (2.5 * (1 - face.parted) + 8 * face.smile - sag - 2 * face.pressed) * (1 - face.round * 0.6);
    const gape =
      face.parted * (6 + 19 * face.cheeks) +
      18 * face.jaw +
      46 * face.yawn +
      5 * face.sneer +
      12 * gritted +
      9 * grin;
    const open = gape * ramp(gape, 1, 5);
    const squareness = 2 + 3 * Math.max(gritted, face.stretch, face.sneer);
    const upward = mix(0.38, 0.02, face.smile) * (1 - 0.6 * face.yawn);

    const top: Point[] = [];
    const bottom: Point[] = [];
    for (const across of ACROSS) {
      const tilt = -7 * face.smirk * Math.max(0, across) ** 2 + 3 * face.sulk * across;
      const quiver = (2.2 * face.stretch + 1.6 * face.grief ** 3) * Math.cos(across * 9.4);
      const middle = bow * (0.55 - across * across) + tilt + quiver;
      const depth = open * Math.sqrt(1 - Math.abs(across) ** squareness);
      const curl = face.sneer * 0.62 * across * depth;
      const x = across * half + 5 * face.smirk - 5 * face.sulk;
      top.push([x, middle - depth * upward - curl]);
      bottom.push([x, middle + depth * (1 - upward)]);
    }
    const d = lens(top, bottom);
    for (const part of [hollow, inside.window, lips]) set(part, { d });

    const floor = bow * 0.55 + open * (1 - upward);
    const shown =
      5 * face.cheeks +
      5 * face.stretch +
      5 * face.sneer +
      3 * face.glare +
      22 * gritted +
      9 * grin;
    const biting = top.map(([x, y]): Point => [x, y + shown]);
    set(teeth, { d: lens(top, biting) });
    set(tongue, { d: oval(1, floor + 1, half * 0.62, open * 0.4) });
    set(gaps, { d: "M-24,5Q0,-8 24,5M-10,-14V16M0,-14V16M10,-14V16", opacity: gritted });
    set(stuckOut, {
      transform: svg`translate(3 ${floor - 3}) rotate(-8) scale(${ramp(face.tongue, 0.66, 0.92)})`,
    });

    const [x, y] = top.at(-1) ?? [0, 0];
    set(dimple, {
      d:
        "M" +
        curve([
          [x - 2, y - 4],
          [x + 3, y - 2],
          [x + 4, y + 3],
        ]),
      opacity: clamp(face.smirk * 2),
    });
    set(chin, {
      d: svg`M-5,${floor + 8}q5,-3 10,0`,
      opacity: 0.6 * clamp(face.pout * 2.5) * (1 - face.smirk),
    });
    const replaced = Math.max(face.kiss, face.pinch, face.underbite, face.buckTeeth);
    set(element, { opacity: 1 - ramp(replaced, 0.2, 0.6) });
  }

  return { element, draw };
}
