import { ramp } from "../maths";
import { INK, PAPER, type Point, group, line, oval, pair, patch, set, shape, svg } from "../svg";
import type { Features } from "./features";

const [TONGUE, LIP, THROAT] = ["#f0808c", "#e8606f", "#5d1f35"];
const THIN = { "stroke-width": 2.4 };

interface Part {
  /** The point from which it grows. */
  at: Point;
  amount: (face: Features) => number;
  /** A path with no fill of its own takes the colour of her skin. */
  make: () => SVGElement;
}

const flesh = (d: string) => patch(d, "inherit");

/** Half a ball on the side of her face, with no line where it joins. */
const cheek = () =>
  group(
    flesh(oval(8, 0, 33, 29)),
    line("M8,-29A33,29 0 1 1 -8,25.4", 3.5),
    line("M-22,-2q-4,9 1,18", 2.2),
  );

const CHEEKS: Part[] = [
  {
    at: [0, 30],
    amount: (face) => Math.sqrt(face.ballooned),
    make: () => pair(() => moved(cheek(), 40)),
  },
  {
    at: [44, 34],
    amount: (face) => face.bulge,
    make: () => group(flesh(oval(10, 0, 21, 18)), line("M8,-18A21,18 0 1 1 -2,15", 3.5)),
  },
  {
    at: [0, 36],
    amount: (face) => face.hollow,
    make: () => pair(() => line("M40,-10Q20,-2 26,14", 2.6)),
  },
];

/** From the middle of her mouth. */
const MOUTH: Part[] = [
  {
    at: [0, 3],
    amount: (face) => face.kiss,
    make: () =>
      group(
        shape(
          "M0,-11C8,-19 21,-7 10,0C22,7 10,19 0,16C-10,19 -22,7 -10,0C-21,-7 -8,-19 0,-11Z",
          LIP,
          THIN,
        ),
        patch(oval(0, 0.5, 5, 4.4), THROAT),
        line("M-6,10q4,3 8,2", 2, "#ffc2c8"),
      ),
  },
  {
    at: [0, 4],
    amount: (face) => face.pinch,
    make: () => line("M-12,-7L12,7M-12,7L12,-7M0,-11V11M-14,0H14", 3),
  },
  {
    at: [0, 0],
    amount: (face) => face.buckTeeth,
    make: () =>
      group(
        shape("M-11,0V21Q-11,24 -8,24H8Q11,24 11,21V0ZM0,0V24", PAPER, THIN),
        flesh("M-20,-6Q-10,9 0,-2Q10,9 20,-6Z"),
        line("M-22,-6Q-11,10 0,-2Q11,10 22,-6M0,-2V-10", 3),
        pair(() => line("M30,-6l44,-9M31,0l46,2M30,6l42,13", 1.8)),
      ),
  },
  {
    at: [0, 4],
    amount: (face) => face.underbite,
    make: () =>
      group(
        shape("M-23,0l3,-19l9,-1l3,14ZM8,-6l3,-12l9,1l3,17Z", PAPER, THIN),
        shape("M-33,14C-32,-12 32,-12 33,14C22,3 -22,3 -33,14Z", LIP, THIN),
        line("M-9,16q9,-5 18,0", 2.2),
      ),
  },
  {
    at: [0, 2],
    amount: (face) => face.poke,
    make: () =>
      group(
        shape("M-13,0C-21,50 23,50 13,0Q0,-4 -13,0Z", TONGUE, THIN),
        line("M0,3q2,10 1,20", 2.2),
      ),
  },
  {
    at: [4, 3],
    amount: (face) => face.lick,
    make: () =>
      group(
        shape("M-6,2C2,-8 14,-4 19,-16C23,-28 38,-24 35,-11C30,8 8,8 -6,2Z", TONGUE, THIN),
        line("M8,0Q22,-2 26,-13", 2),
      ),
  },
  {
    at: [0, 22],
    amount: (face) => face.spray,
    make: () =>
      pair(() =>
        group(
          line("M24,-4l9,-2M25,6l9,4M21,16l6,8", 2.4),
          shape(oval(48, 16, 4.5) + oval(38, 34, 3.4) + oval(64, 30, 3), "#8fd8ff", {
            "stroke-width": 1.6,
          }),
        ),
      ),
  },
];

const SNOUT: Part[] = [
  {
    at: [0, 20],
    amount: (face) => face.snout,
    make: () =>
      group(
        shape(oval(0, 0, 19, 13.5), "#f7a1a4", THIN),
        patch(oval(-7, 0, 3.6, 6) + oval(7, 0, 3.6, 6), INK),
        line("M-7,-18q7,-4 14,0", 2),
      ),
  },
];

function moved(element: SVGElement, x: number) {
  set(element, { transform: svg`translate(${x} 0)` });
  return element;
}

/** What only a pulled face has. A part is made when it is first needed, since most faces need none. */
export function makeGrimace() {
  const layers = { cheeks: group(), mouth: group(), snout: group() };
  const lists = [
    [layers.cheeks, CHEEKS],
    [layers.mouth, MOUTH],
    [layers.snout, SNOUT],
  ] as const;
  const made = new Map<Part, SVGElement>();

  function draw(face: Features, skin: string) {
    for (const [layer, parts] of lists) {
      for (const part of parts) {
        const amount = part.amount(face);
        if (amount > 0 && !made.has(part)) made.set(part, layer.appendChild(group(part.make())));
        const element = made.get(part);
        if (!element) continue;
        const transform = svg`translate(${part.at[0]} ${part.at[1]}) scale(${amount})`;
        set(element, { transform, fill: skin, opacity: ramp(amount, 0.2, 0.45) });
      }
    }
  }

  return { ...layers, draw };
}
