import { clamp } from "../maths";
import { type Point, svg } from "../svg";
import { type BalloonView, type Line, makeBalloon } from "./view";

/** A line, and the top of its speaker's head in ems from the layer's corner. */
export interface Speech {
  line: Line;
  head: Point;
}

interface Shown {
  view: BalloonView;
  /** From the speaker's head. Chosen once, so that a balloon is not jostled while it is read. */
  offset: Point;
  centre: Point;
}

const TAIL = 1;
const MARGIN = 0.3;
/** Places to try, in the balloon's own half-sizes, best first. */
const PLACES = [0, -1, -2.1].flatMap((y) =>
  [0, -0.5, 0.5, -1, 1, -1.4, 1.4].map((x): Point => [x, y]),
);

/** Keeps the balloons in `layer` over their speakers, inside its edges and clear of each other. */
export function makeBalloonLayer(layer: HTMLElement) {
  const shown = new Map<Line, Shown>();

  return function draw(time_ms: number, speeches: Speech[], [width, height]: Point) {
    const current = speeches.filter(
      ({ line }) => line.start_ms <= time_ms && time_ms < line.end_ms,
    );
    for (const [line, { view }] of shown) {
      if (current.some((speech) => speech.line === line)) continue;
      view.element.remove();
      shown.delete(line);
    }

    const centreOf = (
      { halfWidth, halfHeight }: BalloonView,
      head: Point,
      offset: Point,
    ): Point => [
      clamp(head[0] + offset[0], halfWidth + MARGIN, width - halfWidth - MARGIN),
      clamp(head[1] + offset[1], halfHeight + MARGIN, height - halfHeight),
    ];
    const overlap = (view: BalloonView, [x, y]: Point) =>
      [...shown.values()].reduce((sum, other) => {
        const across = view.halfWidth + other.view.halfWidth - Math.abs(x - other.centre[0]);
        const down = view.halfHeight + other.view.halfHeight - Math.abs(y - other.centre[1]);
        return sum + Math.max(0, across) * Math.max(0, down);
      }, 0);

    function open({ line, head }: Speech): Shown {
      const view = makeBalloon(line);
      const places = PLACES.map(([x, y]) => {
        const offset: Point = [x * view.halfWidth, (y - 1) * view.halfHeight - TAIL];
        return { view, offset, centre: centreOf(view, head, offset) };
      });
      const best = places.reduce((one, other) =>
        overlap(view, other.centre) < overlap(view, one.centre) ? other : one,
      );
      // A later balloon goes underneath, so that its tail crosses nobody's words.
      layer.prepend(view.element);
      shown.set(line, best);
      return best;
    }

    for (const speech of current.toSorted((a, b) => a.line.start_ms - b.line.start_ms)) {
      const balloon = shown.get(speech.line) ?? open(speech);
      const [x, y] = (balloon.centre = centreOf(balloon.view, speech.head, balloon.offset));
      balloon.view.element.style.transform = svg`translate(${x}em, ${y}em)`;
      const tipY = Math.max(speech.head[1] - y, balloon.view.halfHeight + 0.4);
      balloon.view.draw(time_ms, [speech.head[0] - x, tipY]);
    }
  };
}
