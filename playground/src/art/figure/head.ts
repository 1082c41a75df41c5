import { BUILDS, type Look, coloursOf } from "../look";
import { GOLD, INK, type Point } from "../svg";
import { blend, clipped, group, line, oval, pair, patch, set, shade, shape, svg } from "../svg";
import { makeEye } from "./eye";
import type { Faces, Features } from "./features";
import { makeGrimace } from "./grimace";
import { makeHair } from "./hair";
import { makeMarks } from "./marks";
import { makeMouth } from "./mouth";

/** A head, centred on its own origin. `back` goes behind the body. */
export function makeHead(look: Look) {
  const colours = coloursOf(look);
  const hair = makeHair(look);
  const brow = blend(colours.hair, INK, 0.82);
  const eyes = [makeEye(-1, colours.eyes, brow), makeEye(1, colours.eyes, brow)];
  const [mouth, marks] = [makeMouth(), makeMarks()];
  const grimace = makeGrimace();
  const jaws = group(mouth.element, grimace.mouth);
  const detail = (name: Look["detail"], make: () => SVGElement) =>
    look.detail === name ? [make()] : [];

  const ears = pair(() =>
    group(
      shape(oval(62, 10, 10, 12), colours.skin),
      line("M65,5q4,5 0,10", 2, shade(colours.skin, 0.4)),
      ...detail("earrings", () => line(oval(66, 28, 7), 3.4, GOLD)),
    ),
  );
  const [skull, outline] = [patch("", colours.skin), line("", 3.5)];
  const inside = clipped("", hair.shadow);
  const beard = detail("beard", () =>
    shape(
      "M-62,4Q-56,34 -36,37Q-28,55 0,55Q28,55 36,37Q56,34 62,4C74,44 54,72 30,82L18,79L0,94L-18,79L-30,82C-54,72 -74,44 -62,4Z",
      colours.hair,
    ),
  );
  const blush = patch(oval(-40, 26, 11, 6.5) + oval(40, 26, 11, 6.5), "#f2506a");
  const nose = line("", 2.6, shade(colours.skin, 0.5));
  const wrinkles = line("M-6,6q6,-4 12,0M-5,11q5,-3 10,0", 2);
  const features = group(
    grimace.cheeks,
    blush,
    ...detail("freckles", () =>
      pair(() =>
        patch(oval(33, 25, 1.6) + oval(41, 23, 1.6) + oval(39, 30, 1.6), shade(colours.skin, 0.45)),
      ),
    ),
    ...detail("plaster", () =>
      shape("M-50,24l18,6l-3,9l-18,-6Z", "#fdf0d5", { "stroke-width": 1.8 }),
    ),
    wrinkles,
    nose,
    jaws,
    grimace.snout,
    marks.onCheeks,
  );
  const sight = group(
    ...detail("glasses", () =>
      line(oval(-26, 7, 20.5) + oval(26, 7, 20.5) + "M-6,4q6,-4 12,0", 2.6, "#8a4b1f"),
    ),
    ...eyes.map((eye) => eye.element),
  );
  const front = group(
    ears,
    skull,
    inside.element,
    outline,
    ...beard,
    features,
    hair.front,
    sight,
    marks.around,
  );

  /** `turn` and `pitch` run from -1 to 1, as do both parts of `glance`. */
  function draw(faces: Faces, turn: number, pitch: number, glance: Point) {
    const face = faces.whole;
    const jaw =
      BUILDS[look.build].jaw * (1 - 0.5 * face.hollow) + 8 * face.puff + 12 * face.underbite;
    const chin = 57 + 7 * face.jaw + 34 * face.yawn + 9 * face.underbite + 6 * face.hollow;
    const cheek = 62 + 5 * face.puff + 2 * face.cheeks - 14 * face.hollow;
    const tip = 5 * turn + 14 * face.skew;
    const skin = complexion(colours.skin, face);
    const d = svg`M-62,-4C-62,-46 -36,-66 0,-66C36,-66 62,-46 62,-4C${cheek + 2},36 ${jaw + tip},${chin} ${tip},${chin}C${tip - jaw},${chin} ${-cheek - 2},36 -62,-4Z`;
    set(skull, { d, fill: skin });
    for (const part of [outline, inside.window]) set(part, { d });

    const transform = svg`translate(${12 * turn} ${-6 * pitch}) scale(${1 - 0.06 * Math.abs(turn)} 1)`;
    for (const part of [features, sight]) set(part, { transform });
    for (const part of beard)
      set(part, { transform: svg`translate(${3 * turn} ${6 * face.jaw - 3 * pitch})` });
    set(ears, { transform: svg`translate(${-4 * turn} ${2 * pitch})` });
    set(hair.back, { transform: svg`translate(${-4 * turn} 0)` });
    set(blush, { opacity: 0.2 + 0.35 * face.cheeks - 0.2 * Math.max(face.stretch, face.wrinkle) });
    set(nose, { d: svg`M${3 * turn - 4},${20 - 3 * face.wrinkle}q4,4 8,0` });
    set(wrinkles, { opacity: 0.7 * face.wrinkle });
    set(jaws, {
      transform: svg`translate(${13 * face.skew - 9 * face.bulge} 35) rotate(${-12 * face.skew - 14 * face.bulge})`,
    });
    eyes.forEach((eye, index) => eye.draw(faces.eyes[index] ?? face, glance));
    mouth.draw(face);
    grimace.draw(face, skin);
    marks.draw(face, faces.felt);
  }

  return { back: group(hair.back), front, draw };
}

function complexion(skin: string, face: Features) {
  const flushed = blend(skin, "#f0402f", 0.4 * Math.max(face.glare ** 2, face.flush));
  const queasy = blend(flushed, "#9cc24a", 0.36 * face.wrinkle ** 2);
  return blend(queasy, "#c9c4f0", 0.35 * face.stretch ** 2);
}
