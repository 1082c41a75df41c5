import { type Look, coloursOf } from "../look";
import { radians, times } from "../maths";
import { GOLD, LEATHER, PAPER, type Point } from "../svg";
import { group, line, node, oval, pair, patch, scallops, shade, shape, tint } from "../svg";

/** Points on an oval round the head, clockwise from one angle to another; 0 is straight up. */
const arc = (count: number, from: number, to: number, rx: number, ry: number, y: number) =>
  times(count, (index): Point => {
    const angle = radians(from + ((to - from) * index) / (count - 1));
    return [rx * Math.sin(angle), y - ry * Math.cos(angle)];
  });

const PARTED =
  "M-64,4C-76,-48 -44,-79 0,-77C44,-79 76,-48 64,4C57,-4 54,-18 52,-30C32,-34 10,-43 0,-57C-10,-43 -32,-34 -52,-30C-54,-18 -57,-4 -64,4Z";
const SWEPT =
  "M-65,12C-80,-50 -44,-81 0,-79C44,-81 80,-50 65,12C56,0 54,-20 51,-35C28,-35 -2,-42 -20,-56C-27,-45 -39,-37 -51,-33C-54,-16 -56,0 -65,12Z";

/** Each hairline stays above the brows, which do most of the acting. */
const STYLES: Record<Look["hair"], { front?: string; back?: string; ties?: string }> = {
  tousled: {
    front:
      "M-63,2C-76,-28 -68,-60 -42,-71L-48,-81C-32,-85 -18,-82 -10,-78L-6,-92C10,-90 20,-84 24,-78C62,-76 78,-40 63,2C57,-6 54,-20 52,-35C40,-35 28,-40 20,-49C14,-42 4,-39 -8,-39L-4,-48C-18,-39 -36,-36 -51,-36C-54,-20 -57,-6 -63,2Z",
  },
  bob: {
    front: SWEPT,
    back: "M-68,-24C-68,-92 68,-92 68,-24C72,6 88,30 74,48C54,62 -54,62 -74,48C-88,30 -72,6 -68,-24Z",
  },
  long: {
    front: PARTED,
    back: "M-67,-24C-66,-92 66,-92 67,-24C80,8 68,30 78,58C88,88 66,110 48,104C30,114 -30,114 -48,104C-66,110 -88,88 -78,58C-68,30 -80,8 -67,-24Z",
  },
  bun: { front: PARTED, back: oval(0, -86, 27, 23), ties: oval(0, -76, 22, 8) },
  curls: {
    front: `M${scallops([...arc(9, -98, 98, 66, 72, -8), [54, -26], [35, -43], [11, -49], [-13, -49], [-36, -43], [-54, -26], [-65, 2]], 0.62)}Z`,
    back: `M${scallops(arc(14, -140, 140, 82, 74, -18))}Z`,
  },
  ponytail: {
    front: SWEPT,
    back: "M-36,-68C-58,-104 -104,-80 -98,-30C-95,-2 -100,14 -110,26C-76,34 -58,4 -58,-30Z",
    ties: oval(-49, -65, 11, 12),
  },
  braids: {
    front: PARTED,
    back: [-1, 1]
      .flatMap((side) =>
        times(4, (knot) => oval(side * (66 - knot * 2), 86 - knot * 20, 9 + knot * 1.5, 13)),
      )
      .join(""),
    ties: oval(-65, 77, 9, 4.5) + oval(65, 77, 9, 4.5),
  },
  spiky: {
    front:
      "M-63,2L-76,-26L-68,-30L-82,-56L-60,-58L-62,-84L-36,-75L-24,-100L-4,-80L18,-102L28,-77L56,-88L54,-62L80,-60L68,-34L76,-28L63,2L52,-34L36,-44L28,-38L14,-49L0,-39L-14,-49L-28,-39L-37,-44L-52,-34Z",
  },
  bald: {},
};

export function makeHair(look: Look) {
  const { hair, trim } = coloursOf(look);
  const { front, back, ties } = STYLES[look.hair];
  const gleam = "M-44,-55Q-36,-65 -24,-68M14,-68Q32,-66 43,-55";
  return {
    back: group(shape(back ?? "", shade(hair, 0.22)), shape(ties ?? "", trim)),
    shadow: node("g", { transform: "translate(0 5)" }, patch(front ?? "", "#7a2a45", 0.18)),
    front: group(
      shape(front ?? "", hair),
      front ? line(gleam, 4, tint(hair, 0.35)) : line("M-38,-46Q-30,-55 -18,-57", 5, PAPER, 0.45),
      ...HEADWEAR[look.headwear](trim),
    ),
  };
}

const HEADWEAR: Record<Look["headwear"], (trim: string) => SVGElement[]> = {
  none: () => [],
  goggles: () => [
    shape("M-64,-42Q0,-72 64,-42L60,-54Q0,-84 -60,-54Z", LEATHER),
    pair(() =>
      group(
        shape(oval(19, -66, 17, 15), GOLD),
        shape(oval(19, -66, 10.5, 9), "#a8e6e2", { "stroke-width": 2 }),
      ),
    ),
  ],
  hat: (trim) => [
    shape(
      "M-50,-62C-40,-92 -26,-122 6,-128C26,-130 44,-120 52,-104C40,-110 32,-108 28,-104C36,-90 46,-76 50,-62Z",
      trim,
    ),
    shape("M-49,-64L-43,-79Q0,-88 42,-79L49,-64Z", GOLD),
    shape(
      "M-88,-46C-70,-78 70,-78 88,-46C60,-46 40,-56 0,-56C-40,-56 -60,-46 -88,-46Z",
      shade(trim, 0.15),
    ),
  ],
  circlet: (trim) => [
    shape("M-62,-42Q0,-68 62,-42L60,-49Q0,-75 -60,-49Z", GOLD, { "stroke-width": 2.4 }),
    shape("M0,-71L9,-59L0,-48L-9,-59Z", trim, { "stroke-width": 2.4 }),
  ],
  flower: (trim) => [
    node(
      "g",
      { transform: "translate(-49 -50)", "stroke-width": 2.4 },
      shape(`M${scallops(arc(6, 0, 360, 11, 11, 0), 0.5)}Z`, tint(trim)),
      shape(oval(0, 0, 5), GOLD),
    ),
  ],
  helmet: (trim) => [
    shape("M-12,-84Q-22,-112 6,-112Q34,-112 40,-88Q24,-98 12,-84Z", trim),
    shape("M-66,-40C-64,-104 64,-104 66,-40Z", "#b9c3d9"),
    line("M-42,-62Q-32,-76 -16,-79", 5, PAPER, 0.6),
    shape("M-78,-32Q0,-52 78,-32L68,-48Q0,-64 -68,-48Z", "#939fbd"),
  ],
  headband: (trim) => [
    shape(
      "M-62,-42Q-84,-44 -92,-26Q-74,-26 -64,-38Q-82,-22 -78,-6Q-64,-18 -62,-42Z",
      shade(trim, 0.15),
    ),
    shape("M-66,-34Q0,-62 66,-34L62,-48Q0,-76 -62,-48Z", trim),
  ],
};
