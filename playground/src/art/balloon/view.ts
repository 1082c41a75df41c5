import type { Balloon } from "camarade";
import { prefersStillness } from "../../engine/frames";
import { clamp } from "../maths";
import { INK, type Point, node, set, svg } from "../svg";
import { LETTERS, MOTIONS } from "./motion";
import { outlineOf } from "./outline";
import { typeset } from "./typeset";

/** Something said, in the style that the engine gave when it began. */
export interface Line {
  text: string;
  style: Balloon;
  start_ms: number;
  end_ms: number;
}

/** A line that stays up for long enough to be read. */
export const lineOf = (text: string, style: Balloon, start_ms: number): Line => ({
  text,
  style,
  start_ms,
  end_ms: start_ms + Math.min(9000, 1700 + 55 * text.length),
});

const ENTRANCE_MS = 700;
const EXIT_MS = 350;
const ROW_HEIGHT = 1.15;

function html(tag: string, className: string, ...children: (Node | string)[]) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A balloon, centred on its element's origin. Sizes are in ems, so a font size scales it. */
export function makeBalloon({ text, style, start_ms, end_ms }: Line) {
  const { rows, width } = typeset(text);
  const outline = outlineOf(style.shape, width * 5, rows.length * ROW_HEIGHT * 5);
  const [halfWidth, halfHeight] = [outline.halfWidth / 10, outline.halfHeight / 10];

  // Both are stroked and then both filled, so that no edge runs between body and tail.
  const [edge, fill] = [{ stroke: INK, "stroke-width": 3.6 }, { fill: style.colour }];
  const tails = [node("path", edge), node("path", fill)] as const;
  const drawing = node(
    "svg",
    { viewBox: "0 0 10 10", "stroke-linejoin": "round" },
    ...[node("path", { d: outline.d, ...edge }), ...tails, node("path", { d: outline.d, ...fill })],
  );
  const pieces = rows.map((row) => row.map((piece) => html("span", "", piece)));
  const words = html("div", "balloon-words", ...pieces.map((row) => html("div", "", ...row)));
  words.style.color = style.text_colour;
  const body = html("div", "balloon-body", drawing, words);
  const element = html("div", "balloon", body);
  element.dataset.shape = style.shape;
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", text);
  const letters = pieces.flat();

  /** It is a function of the story's time, so it pauses and rewinds with the story. */
  function draw(time_ms: number, [tipX, tipY]: Point) {
    const [rootX, x, y] = [
      clamp(tipX * 0.6, -halfWidth / 2, halfWidth / 2) * 10,
      tipX * 10,
      tipY * 10,
    ];
    for (const tail of tails) {
      set(tail, {
        d: svg`M${rootX - 9},0Q${rootX - 6},${y * 0.7} ${x},${y}Q${rootX + 4},${y * 0.6} ${rootX + 10},0Z`,
      });
    }
    const entered = clamp(((time_ms - start_ms) * style.speed) / ENTRANCE_MS);
    const staying = clamp(((end_ms - time_ms) * style.speed) / EXIT_MS);
    const isStill = prefersStillness();
    const [motion, shown] = staying < 1 ? [style.exit, staying] : [style.entrance, entered];
    body.style.opacity = svg`${clamp(shown * (motion === "drift" ? 1.8 : 6))}`;
    body.style.transformOrigin = svg`${tipX}em ${tipY}em`;
    body.style.transform = isStill ? "" : MOTIONS[motion](shown);
    const seconds = ((time_ms - start_ms) * style.speed) / 1000;
    letters.forEach((letter, index) => {
      const { opacity = 1, transform = "" } = isStill
        ? {}
        : LETTERS[style.text_animation](seconds, index);
      letter.style.opacity = svg`${opacity}`;
      letter.style.transform = transform;
    });
  }

  return { element, halfWidth, halfHeight, draw };
}

export type BalloonView = ReturnType<typeof makeBalloon>;
