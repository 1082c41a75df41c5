import { clamp, ramp } from "../maths";
import { GOLD, INK, PAPER, type Point } from "../svg";
import { group, line, oval, pair, patch, scallops, set, shape, sparkle, svg } from "../svg";
import type { Features } from "./features";

const WATER = "#8fd8ff";
const THIN = { "stroke-width": 2 };

const drop = (x: number, y: number, size: number) =>
  svg`M${x},${y - 1.7 * size}C${x + 2 * size},${y + 1.2 * size} ${x - 2 * size},${y + 1.2 * size} ${x},${y - 1.7 * size}Z`;

/** A stroke with an ink edge, which reads on any backdrop. */
const edged = (d: string, colour: string, width = 4) =>
  group(line(d, width + 3.6, INK), line(d, width, colour));

interface Mark {
  at: Point;
  amount: (face: Features) => number;
  make: () => SVGElement;
}

/** A comic's signs round the head. They keep faint feelings apart when the face is small. */
const MARKS: Mark[] = [
  {
    at: [50, -54],
    amount: (face) => face.glare,
    make: () =>
      edged("M-15,-5Q-5,-5 -5,-15M5,-15Q5,-5 15,-5M15,5Q5,5 5,15M-5,15Q-5,5 -15,5", "#ff4d42", 4.6),
  },
  {
    at: [58, -30],
    amount: (face) => face.stretch,
    make: () => shape(drop(0, 0, 13) + drop(21, -20, 8), WATER, THIN),
  },
  {
    at: [-82, 0],
    amount: (face) => face.stretch,
    make: () => edged("M2,-22l-6,7l6,7l-6,7l6,7l-6,7M-11,-12l-5,6l5,6l-5,6", "#d9b8ff", 2.6),
  },
  {
    at: [62, -66],
    amount: (face) => face.start,
    make: () => edged("M-17,-8L-16,-31M0,0L16,-22M8,16L31,9", GOLD, 5.5),
  },
  {
    at: [80, -26],
    amount: (face) => face.smirk,
    make: () => shape(sparkle(0, 0, 22) + sparkle(12, -27, 11), "#ffe98f", THIN),
  },
  {
    at: [58, 42],
    amount: (face) => face.puff,
    make: () =>
      group(
        edged("M-22,-4L-8,-3M-20,4L-8,8", PAPER, 2),
        shape(
          `M${scallops([
            [2, -4],
            [16, -10],
            [30, 0],
            [24, 15],
            [7, 14],
            [2, -4],
          ])}Z`,
          PAPER,
          THIN,
        ),
      ),
  },
  {
    at: [64, -58],
    amount: (face) => ramp(face.sulk, 0.6, 0.9),
    make: () => edged("M-12,0l-3,11M2,4l-3,13M16,0l-3,11", WATER, 2.8),
  },
  {
    at: [64, -76],
    amount: (face) => face.sulk,
    make: () =>
      group(
        shape(
          `M${scallops([
            [-20, 9],
            [-15, -7],
            [8, -10],
            [22, -1],
            [20, 9],
          ])}Z`,
          "#9a9fb8",
          THIN,
        ),
        patch(oval(-9, 1, 2.2) + oval(0, 1, 2.2) + oval(9, 1, 2.2), INK),
      ),
  },
  {
    at: [86, 6],
    amount: (face) => face.wrinkle,
    make: () => edged("M-6,16q-8,-8 0,-16t0,-16M9,10q-8,-8 0,-16t0,-16", "#b5d137", 3.4),
  },
  {
    at: [80, -44],
    amount: (face) => face.cheeks,
    make: () => shape("M-3,8V-17Q8,-16 13,-6Q7,-10 1,-9V9A7,6 0 1 1 -3,4Z", "#ffe24d", THIN),
  },
];

export function makeMarks() {
  const marks = MARKS.map((mark) => ({ ...mark, element: group(mark.make()) }));
  const tear = shape(drop(0, 0, 8), WATER, THIN);
  const streams = pair(() =>
    patch("M23,19Q30,22 37,17Q43,32 38,45Q33,51 27,50Q31,34 23,19Z", WATER, 0.9),
  );

  /** The signs round her head tell what she feels, and so pass over a face that is only pulled. */
  function draw(face: Features, felt: Features) {
    for (const { at, amount, element } of marks) pop(element, at, amount(felt));
    pop(tear, [-36, 30], face.grief * (1 - ramp(face.grief, 0.72, 0.84)) * 1.6);
    set(streams, { opacity: ramp(face.grief, 0.72, 0.84) });
  }

  return {
    around: group(...marks.map((mark) => mark.element)),
    onCheeks: group(streams, tear),
    draw,
  };
}

/** The faintest feelings earn no mark. */
function pop(element: SVGElement, [x, y]: Point, amount: number) {
  const size = ramp(amount, 0.36, 0.5) * (0.3 + 0.85 * clamp(amount));
  set(element, { transform: svg`translate(${x} ${y}) scale(${size})` });
}
