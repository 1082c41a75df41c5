import { clamp, mix } from "../maths";
import { ACROSS, INK, PAPER, type Point } from "../svg";
import { clipped, curve, group, lens, line, node, oval, patch, set, svg } from "../svg";
import type { Features } from "./features";

/** One eye with its brow. `side` is 1 for the one on the side that she faces. */
export function makeEye(side: 1 | -1, irisColour: string, browColour: string) {
  const white = patch("", PAPER);
  const iris = group(
    patch(oval(0, 0, 10, 11), irisColour),
    patch(oval(0, -1, 7, 7.8), INK),
    patch(oval(-3.4, -4.4, 3.3) + oval(4, 4, 1.5), "#fff"),
  );
  const pool = patch(oval(0, 16, 18, 7), "#8fd8ff");
  const inside = clipped("", iris, pool);
  const [rim, lash] = [line("", 1.6), line("", 4)];
  const brow = node("path", { fill: browColour, stroke: browColour, "stroke-width": 3 });
  const element = node(
    "g",
    { transform: svg`translate(${26 * side} 6)` },
    ...[white, inside.element, rim, lash, brow],
  );

  function draw(face: Features, [right, up]: Point) {
    const staring = face.wide * (1 - face.glare);
    const [rx, ry] = [13 + 2.5 * staring + 4 * face.goggle, 14.5 + 4.5 * staring + 2 * face.goggle];
    const wince = face.wrinkle * (side === 1 ? 0.2 : 0.04);
    const lowered =
      0.05 + 0.5 * face.droop + 0.3 * face.glare + 0.3 * face.smirk + 0.16 * face.squint + wince;
    const cover = clamp(lowered - 0.25 * staring - 0.2 * face.grief + 0.14 * face.sulk, -0.1, 0.56);
    const slant = 8 * face.grief + 3 * face.stretch + 2 * face.puff - 9 * face.glare;
    const raised = 0.14 * face.squint * (1 - staring) + 0.3 * face.cheeks + wince;
    const shutArch = mix(5, -9, clamp(face.cheeks * 1.5));

    const top: Point[] = [];
    const bottom: Point[] = [];
    for (const across of ACROSS) {
      const [arch, edge] = [1 - across * across, ry * Math.sqrt(1 - across * across)];
      const lid = ry * (2 * cover - 1) + slant * across * side + 2 * (1 - arch);
      const cheek = ry * (1 - 2 * raised) + 7 * face.cheeks * (1 - arch);
      const upper = clamp(lid, -edge, edge);
      const lower = Math.max(upper, Math.min(edge, cheek));
      const shut = 2 + shutArch * arch;
      top.push([across * rx, mix(upper, shut, face.shut)]);
      bottom.push([across * rx, mix(lower, shut, face.shut)]);
    }
    const d = lens(top, bottom);
    for (const part of [white, inside.window, rim]) set(part, { d });
    set(lash, { d: "M" + curve(top) });

    const size = 1 - 0.3 * staring - 0.26 * face.stretch - 0.3 * face.glare + 0.08 * face.grief;
    const held = Math.min(1, Math.hypot(face.aside, face.upward, face.walleye));
    const x = right * 6 * (1 - held) - side + 7 * face.aside + 12 * face.walleye * side;
    // Eyes that part go one up and one down.
    const y =
      1 - up * 6 * (1 - held) - 11 * face.upward - 8 * Math.max(0, face.walleye) ** 3 * side;
    set(iris, { transform: svg`translate(${x} ${y}) scale(${size})` });
    set(pool, { opacity: clamp(face.grief * 1.5, 0, 0.85) });
    set(brow, { d: browPath(face, side) });
  }

  return { element, draw };
}

function browPath(face: Features, side: 1 | -1) {
  const worry = face.innerBrow * (1 - face.start) + 0.4 * face.sulk ** 3;
  const scowl = face.knit * (1 - face.innerBrow) * (1 - face.sulk);
  const cocked = side === 1 ? 6 * face.wrinkle - 9 * face.smirk : 2 * face.smirk - 7 * face.wrinkle;
  const level =
    -24 -
    10 * face.start -
    4 * face.cheeks -
    4 * face.stretch +
    7 * face.sulk +
    cocked -
    2 * face.goggle;
  const inner = level - 10 * worry + 10 * scowl + 6 * face.glare;
  const outer = level + 2 + 6 * worry - 3 * scowl;
  const arch = 6 + 6 * face.start - 11 * worry - 7 * face.glare - 3 * face.sulk;
  const middle = (inner + outer) / 2 - arch;
  const [near, far] = [(-12 - 4 * face.knit) * side, 14 * side];
  return svg`M${near},${inner - 1.4}Q0,${middle - 2} ${far},${outer}Q0,${middle + 2} ${near},${inner + 1.4}Z`;
}
